"""Compares each verdict with the one that the log expects, and keeps a few examples of each kind of difference."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rummy_solver.cli.auditing.columns import EXPECT_POINTS, EXPECT_VALID, SHOW_FIELDS, Named
from rummy_solver.cli.auditing.log import Row, Verdict, quoted
from rummy_solver.cli.auditing.shows import plain

_EXAMPLES = 3
_TRUTHS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1", "valid"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0", "invalid"], False),
}


class Summary:
    def __init__(self, named: Named) -> None:
        self.expected = {field: name for field, name in named.items() if field not in SHOW_FIELDS}
        self.rows = self._agreed = self._disagreed = self._regrouped = 0
        self._verdicts: Counter[bool | None] = Counter()
        self._findings: Counter[tuple[bool, str]] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)

    @property
    def has_failed(self) -> bool:
        return bool(self.expected) and self._agreed < self.rows

    def add(self, row: Row, verdict: Verdict) -> None:
        found = list(self._differences(row, verdict))
        self.rows += 1
        self._verdicts[verdict.valid] += 1
        self._regrouped += verdict.valid is not None and "layout" not in row.fields
        self._agreed += not found
        self._disagreed += any(disagrees for disagrees, _ in found)
        for finding in found:
            self._findings[finding] += 1
            if self._findings[finding] <= _EXAMPLES:
                self._examples[finding[1]] += self._example(row, verdict)

    def lines(self) -> Iterator[str]:
        valid, wrong, bad = (self._verdicts[verdict] for verdict in (True, False, None))
        yield f"Rows: {self.rows:,}. Valid shows: {valid:,}. Wrong shows: {wrong:,}. Not judged: {bad:,}."
        if self._regrouped:
            yield f"Rows with no layout, whose tiles were regrouped at their best: {self._regrouped:,}."
        if self.expected:
            others = self.rows - self._agreed - self._disagreed
            yield f"Agree: {self._agreed:,}. Disagree: {self._disagreed:,}. Not compared: {others:,}."
        for (_, kind), count in sorted(self._findings.items(), reverse=True):
            yield from ("", f"{kind}: {count:,}", *self._examples[kind])

    def _differences(self, row: Row, verdict: Verdict) -> Iterator[tuple[bool, str]]:
        """Each way in which a row fails to agree: whether it could be compared, and the name of its kind."""
        if verdict.points is None:
            yield False, "Not judged"
            return
        if EXPECT_VALID in self.expected:
            valid = _TRUTHS.get(plain(row.fields.get(EXPECT_VALID, "")).lower())
            if valid is None:
                yield False, "Expected verdict is empty, or is not true or false"
            elif valid != verdict.valid:
                yield True, "Wrong show, but valid in the log" if valid else "Valid show, but wrong in the log"
        if EXPECT_POINTS in self.expected:
            points = plain(row.fields.get(EXPECT_POINTS, ""))
            if len(points) > 10 or not points.removeprefix("-").isdecimal():
                yield False, "Expected points are empty, or are not a whole number"
            elif int(points) != verdict.points:
                yield True, f"{'More' if verdict.points > int(points) else 'Fewer'} points than in the log"

    def _example(self, row: Row, verdict: Verdict) -> list[str]:
        if verdict.valid is None:
            return [f"  line {row.line}: {verdict.error}"]
        show = ", ".join(f"{field} {quoted(row.fields[field])}" for field in SHOW_FIELDS if field in row.fields)
        logged = ", ".join(f"{name} {quoted(row.fields.get(option, ''))}" for option, name in self.expected.items())
        found = ", ".join(["valid" if verdict.valid else "wrong", f"points {verdict.points}", *verdict.faults])
        return [f"  line {row.line}: {show}", f"    log:    {logged}", f"    solver: {found}"]
