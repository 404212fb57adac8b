"""The error for bad input."""


class InvalidRequest(ValueError):
    """A request that is malformed, or that cannot occur in a real game.

    Attributes:
        reason: A stable code, such as `UNKNOWN_TILE`. The protos list them all at `Error`.
        field: The path of the field that is wrong, such as `layout.groups[2].tiles`.
        message: What is wrong, and what would be accepted, in English.
    """

    def __init__(self, reason: str, field: str, message: str) -> None:
        super().__init__(reason, field, message)
        self.reason = reason
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return self.message
