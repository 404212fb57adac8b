"""The manual's examples run, and print what it says they print."""

import doctest
import re
from pathlib import Path

import pytest

from tests.support.terminal import lines, run
from tests.web.calling import call

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", "docs/api.md", "docs/cli.md", "docs/rounds.md", "docs/integration.md"]


def found(pattern):
    return [match for page in PAGES for match in re.findall(pattern, (ROOT / page).read_text(encoding="utf-8"))]


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/glossary.md", "docs/reasons.md", "docs/rounds.md"])
def test_python_examples(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(("arguments", "output"), found(r"```console\n\$ rummy-solver (.*)\n((?s:.*?))```"))
def test_transcripts(arguments, output):
    assert lines(run(arguments).output) == lines(output)


@pytest.mark.parametrize("arguments", found(r"(?m)^rummy-solver ((?:check|arrange|hint) .*)"))
def test_commands(arguments):
    result = run(arguments)
    assert result.exit_code == 0, result.output


def test_the_record_file(tmp_path):
    (record,) = found(r'```json\n({\s+"format"(?s:.*?))```')
    (tmp_path / "round.json").write_text(record)
    assert "over 2 moves" in run(f"review '{tmp_path / 'round.json'}'").output


def test_the_audit():
    page = (ROOT / "docs/audit.md").read_text(encoding="utf-8")
    log, judged, summary = re.findall(r"```(?:csv|text)\n((?s:.*?))```", page)
    result = run(f"audit - {re.search(r'audit shows.csv (.*) >', page)[1]}", input=log)
    assert (result.stdout, result.stderr) == (judged, summary)


def test_the_connect_call(server):
    ((name, request),) = found(r"curl \S+/(\w+) .*\n +-d '(.*)'")
    (group,) = call(server.web_port, name, request.encode()).json["arrangement"]["groups"]
    assert group["kind"] == "MELD_KIND_IMPURE_SEQUENCE"


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
