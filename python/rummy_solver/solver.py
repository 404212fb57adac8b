"""The solver, in process."""

from rummy_solver._calls import Calls
from rummy_solver._methods import Method
from rummy_solver._native import Stop

__all__ = ["Solver"]


class Solver(Calls):
    """Answers in this process, exactly as the service would. It holds no state, and releases the GIL while it works.

    >>> Solver().check_groups(layout=["3H 4H 5H", "2C 9D"], wild="none").arrangement.points
    11
    """

    def close(self) -> None:
        """Do nothing. It is here so that a `Solver` can replace a `Client`."""

    def _send(self, method: Method, request: bytes, timeout: float | None) -> bytes:
        return method.answer(request, None if timeout is None else Stop(timeout))
