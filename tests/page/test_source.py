"""What a browser would drop in silence: a style whose variable is missing, and what Chrome 100 or Safari 16.4 lacks."""

import re
from pathlib import Path

import rummy_solver

PAGE = Path(rummy_solver.__file__).parent / "page"


def names(pattern, files):
    return {name for file in PAGE.rglob(files) for name in re.findall(pattern, file.read_text(encoding="utf-8"))}


def test_the_variables_that_are_read_are_those_that_are_set():
    read = names(r"var\((--[\w-]+)", "*.css")
    assert "--felt" in read
    assert read == names(r"(--[\w-]+):", "*.css") | names(r'"(--[\w-]+)":', "*.js")


def test_the_styles_use_nothing_that_the_oldest_browsers_lack():
    newer = r"(?m):has\(|^\s*&|^\s*(?:translate|rotate|scale):|@media[^{]*[<>]|@container|color-mix|oklch|\" / \""
    assert names(newer, "*.css") == set()
    assert names(r"(?m)^.*\d[dsl]v[hw].*", "*.css") == {"@supports (height: 1dvh) {", "    max-height: 94dvh;"}


def test_the_scripts_use_nothing_that_the_oldest_browsers_lack():
    """The type check keeps to ES2022, but it knows every browser interface."""
    newer = r"AbortSignal\.(?:any|timeout)|\.inert|checkVisibility|[pP]opover|ViewTransition|URL\.(?:canParse|parse)"
    assert names(newer, "*.js") == set()
