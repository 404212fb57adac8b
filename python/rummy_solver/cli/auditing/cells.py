"""Keeps text from acting as a formula in a spreadsheet."""

import re

# Spreadsheets also take the full-width forms of these signs.
_FORMULA = re.compile(r"\s*[-+=@\uff0d\uff0b\uff1d\uff20]")
# A signed number or amount, or the dashes that mean "no value".
_HARMLESS = re.compile(r"\s*(?:[-+][₹$€£]?\.?\d[\d.,]*(?:[eE][-+]?\d+)?%?|-+)\s*")


def as_text(cell: str) -> str:
    """The cell, after an apostrophe if a spreadsheet would run it."""
    return f"'{cell}" if _FORMULA.match(cell) and not _HARMLESS.fullmatch(cell) else cell
