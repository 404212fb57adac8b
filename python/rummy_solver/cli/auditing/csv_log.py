"""A log in CSV."""

import csv
from collections.abc import Iterable, Iterator
from types import SimpleNamespace

from rummy_solver.cli.auditing.cells import formula_guard
from rummy_solver.cli.auditing.columns import Columns, Named
from rummy_solver.cli.auditing.log import BadLog, Row, Verdict, quoted

DELIMITERS = ",;\t"
_WORDS = {True: "true", False: "false", None: ""}


class CsvLog:
    """`is_declared` says that the log names its delimiter in a line such as `sep=;`."""

    def __init__(self, names: list[str], body: Iterator[Row], delimiter: str, is_declared: bool, named: Named) -> None:
        self._body, self._width, self._delimiter = body, len(names), delimiter
        self._columns = Columns(names, named)
        if self._columns.repeated:
            raise BadLog(f"has more than one column {quoted(self._columns.repeated)}: rename the others")
        # A spreadsheet that is not told the delimiter may use another, and then it does not see our quotes either.
        self._as_text = formula_guard("" if is_declared else DELIMITERS.replace(delimiter, "") + "\r\n")
        # With this file, `writerow` returns its text.
        self._writer = csv.writer(SimpleNamespace(write=str), delimiter=delimiter)
        names = [self._columns.renamed.get(place, name) for place, name in enumerate(names)]
        self.header = [f"sep={delimiter}"] * is_declared + [self._line([*names, *Verdict._fields])]

    def rows(self) -> Iterator[Row]:
        width = self._width
        for line, characters, _, cells, error in self._body:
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
            yield Row(line, characters + width, {} if error else self._columns.fields(cells), cells, error)

    def written(self, row: Row, verdict: Verdict) -> str:
        valid, points, faults, error = verdict
        return self._line(
            [*row.kept, _WORDS[valid], "" if points is None else str(points), " ".join(faults), error or ""]
        )

    def _line(self, cells: Iterable[str]) -> str:
        # The writer keeps its CRLF, because some versions quote only the line breaks that are in their own ending.
        text: str = self._writer.writerow(map(self._as_text, cells))
        return text.removesuffix("\r\n")
