"""Keeps text from acting as a formula in a spreadsheet."""

import re
from collections.abc import Callable

# Spreadsheets also take the full-width forms of these signs.
_SIGN = r"[-+=@\uff0d\uff0b\uff1d\uff20]"
# A signed number or amount, or the dashes that mean "no value".
_HARMLESS = r"(?:[-+][₹$€£]?\.?\d[\d.,]*(?:[eE][-+]?\d+)?%?|-+)"


def formula_guard(breaks: str) -> Callable[[str], str]:
    """Puts an apostrophe before a formula that starts a cell, or that follows one of `breaks` in it."""
    at_start = rf"^(?=\s*{_SIGN})(?!\s*{_HARMLESS}\s*\Z)"
    blank = rf'(?:[^\S{breaks}]|")*'
    within = rf'|(?<=[{breaks}])(?={blank}{_SIGN})(?!{blank}{_HARMLESS}[ "\]}})]*(?:[{breaks}]|\Z))'
    sign, formula = re.compile(_SIGN), re.compile(at_start + within if breaks else at_start)
    return lambda cell: formula.sub("'", cell) if sign.search(cell) else cell
