"""Counts what an audit finds, and keeps a few examples of each kind."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from rummy_solver.cli.auditing.columns import SHOW_FIELDS
from rummy_solver.cli.auditing.comparing import DISAGREEMENTS, Finding, findings
from rummy_solver.cli.auditing.log import Row, Verdict, quoted

_EXAMPLES = 3


class Summary:
    """`expected` gives the column that each `--expect-` option names."""

    def __init__(self, expected: Mapping[str, str]) -> None:
        self._expected = expected
        self._verdicts: Counter[bool | None] = Counter()
        self._findings: Counter[Finding] = Counter()
        self._examples: defaultdict[Finding, list[str]] = defaultdict(list)
        self._agreed = 0
        self._disagreed = 0

    @property
    def rows(self) -> int:
        return self._verdicts.total()

    @property
    def has_failed(self) -> bool:
        """Whether there was a comparison, and some row did not pass it."""
        return bool(self._expected) and self._agreed < self.rows

    def add(self, row: Row, verdict: Verdict) -> None:
        self._verdicts[verdict.valid] += 1
        found = list(findings(row, verdict, self._expected))
        self._agreed += not found
        self._disagreed += not DISAGREEMENTS.isdisjoint(found)
        for finding in found:
            self._findings[finding] += 1
            if self._findings[finding] <= _EXAMPLES:
                self._examples[finding] += self._example(row, verdict)

    def lines(self) -> Iterator[str]:
        valid, wrong, bad = (self._verdicts[verdict] for verdict in (True, False, None))
        yield f"Rows: {self.rows:,}. Valid shows: {valid:,}. Wrong shows: {wrong:,}. Not judged: {bad:,}."
        if self._expected:
            others = self.rows - self._agreed - self._disagreed
            yield f"Agree: {self._agreed:,}. Disagree: {self._disagreed:,}. Not compared: {others:,}."
        for finding in Finding:
            if count := self._findings[finding]:
                yield from ("", f"{finding.value}: {count:,}", *self._examples[finding])

    def _example(self, row: Row, verdict: Verdict) -> list[str]:
        if verdict.valid is None:
            return [f"  line {row.line}: {verdict.error}"]
        show = ", ".join(f"{field} {quoted(row.fields[field])}" for field in SHOW_FIELDS if field in row.fields)
        logged = ", ".join(f"{name} {quoted(row.fields.get(option, ''))}" for option, name in self._expected.items())
        found = ", ".join(["valid" if verdict.valid else "wrong", f"points {verdict.points}", *verdict.faults])
        return [f"  line {row.line}: {show}", f"    log:    {logged}", f"    solver: {found}"]
