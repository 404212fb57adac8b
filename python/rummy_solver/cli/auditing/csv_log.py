"""A log in CSV."""

import csv
from collections.abc import Iterable, Iterator, Mapping

from rummy_solver.cli.auditing.cells import as_text
from rummy_solver.cli.auditing.columns import Columns, require
from rummy_solver.cli.auditing.csv_records import Dialect, records
from rummy_solver.cli.auditing.log import BadLog, Row, Verdict, quoted
from rummy_solver.cli.auditing.source import Line

_WORDS = {True: "true", False: "false", None: ""}


class _Echo:
    """A file that makes `writerow` return its text."""

    def write(self, text: str) -> str:
        return text


class CsvLog:
    """The first of `lines` is the header."""

    def __init__(self, lines: Iterator[Line], dialect: Dialect, expected: Mapping[str, str]) -> None:
        self._records = records(lines, dialect)
        self._names = next(self._records).kept
        require(self._names, expected)
        self._columns = Columns(self._names, expected)
        if self._columns.repeated:
            raise BadLog(f"has more than one column {quoted(self._columns.repeated)}: rename the others")
        self._delimiter = dialect.delimiter
        self._writer = csv.writer(_Echo(), delimiter=dialect.delimiter)

    def rows(self) -> Iterator[Row]:
        width = len(self._names)
        for line, characters, _, cells, error in self._records:
            if not error and not any(map(str.strip, cells)):
                continue
            if any(map(str.strip, cells[width:])):
                error = error or (
                    f"the row has {len(cells)} cells, but the header has {width}: "
                    f"put quotes around a cell that holds {self._delimiter!r}"
                )
                # The extra cells join the last one, so that the added columns stay under their names.
                cells[width - 1 :] = [self._delimiter.join(cells[width - 1 :])]
            cells = cells[:width] + [""] * (width - len(cells))
            yield Row(line, characters, {} if error else self._columns.fields(cells), cells, error)

    def header(self) -> str:
        names = [self._columns.renamed.get(place, name) for place, name in enumerate(self._names)]
        return self._line([*names, *Verdict._fields])

    def written(self, row: Row, verdict: Verdict) -> str:
        valid, points, faults, error = verdict
        return self._line(
            [*row.kept, _WORDS[valid], "" if points is None else str(points), " ".join(faults), error or ""]
        )

    def _line(self, cells: Iterable[str]) -> str:
        # The writer keeps its CRLF, because some versions quote only the line breaks that are in their own ending.
        text: str = self._writer.writerow(map(as_text, cells))
        return text.removesuffix("\r\n")
