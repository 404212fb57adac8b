"""How each objective's values are written: as points, or as a chance."""

from typing import NamedTuple


class Unit(NamedTuple):
    """A number format, and the words that follow an amount."""

    form: str
    words: str

    def value(self, value: float) -> str:
        """What a move is worth. Points may be below 0, and a chance may not."""
        return self.amount(value) if self.form.endswith("%") else self.change(value)

    def amount(self, amount: float) -> str:
        return f"{amount:{self.form}}"

    def change(self, change: float) -> str:
        return f"{change:+{self.form}}"


# One move changes the chance of winning a match far less than that of winning a round.
_CHANCES = {"win": Unit(".1%", "in win chance"), "match": Unit(".2%", "in the chance of winning the match")}


def unit_of(objective: str) -> Unit:
    """The unit of an objective, given as its word."""
    return _CHANCES.get(objective, Unit(".2f", "points"))
