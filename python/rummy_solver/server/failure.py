"""How a call fails, on either port."""

from rummy_solver.errors import InvalidRequest


class Failure(Exception):
    """A call that ends with a gRPC status other than OK, named by `code`. The message is safe to send back."""

    def __init__(self, code: str, message: str, refusal: InvalidRequest | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.refusal = refusal


def forget_frames(error: Exception) -> None:
    """A handled error often ends in a cycle, whose frames would keep megabytes of request until the next collection."""
    error.__traceback__ = error.__context__ = error.__cause__ = None
