"""The page's style sheets. A browser silently drops a rule whose variable is missing."""

import re
from pathlib import Path

import rummy_solver

PAGE = Path(rummy_solver.__file__).parent / "page"


def names(pattern, files):
    return {name for file in PAGE.rglob(files) for name in re.findall(pattern, file.read_text(encoding="utf-8"))}


def test_the_variables_that_are_read_are_those_that_are_set():
    read = names(r"var\((--[\w-]+)", "*.css")
    assert "--felt" in read
    assert read == names(r"(--[\w-]+):", "*.css") | names(r'setProperty\("(--[\w-]+)"', "*.js")
