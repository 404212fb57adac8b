"""The methods with protobuf's JSON in place of its bytes."""

from dataclasses import replace

from google.protobuf import json_format

from rummy_solver._methods import Method, Pace
from rummy_solver._native import Stop
from rummy_solver.errors import InvalidRequest

# JSON is parsed in Python, value by value, and a call that took long over it would hold up the others.
MOST_VALUES = 5_000
MOST_BATCH_VALUES = 100_000
_LONGEST_COMPLAINT = 300


def in_json(method: Method) -> Method:
    def answer(request: bytes, stop: Stop | None) -> bytes:
        response = method.response.FromString(method.answer(_binary(method, request), stop))
        # A missing `valid` is easily mistaken for a fault, so `false` and `0` are written out.
        return json_format.MessageToJson(response, indent=None, always_print_fields_with_no_presence=True).encode()

    return replace(method, _answer=answer)


def _binary(method: Method, request: bytes) -> bytes:
    most = MOST_BATCH_VALUES if method.pace is Pace.BATCH else MOST_VALUES
    if request.count(b",") >= most:
        raise InvalidRequest("TOO_LARGE", "", f"the JSON has more than {most:,} values")
    try:
        text = request.decode("utf-8-sig")
        if not text.lstrip().startswith("{"):
            raise json_format.ParseError("send an object, in braces")
        # An unknown field is refused: a misspelt rule would otherwise be ignored, and a show misjudged.
        return json_format.Parse(text, method.request()).SerializeToString()
    except (json_format.ParseError, UnicodeError) as error:
        cause = str(error).partition("\n")[0].encode(errors="replace").decode()[:_LONGEST_COMPLAINT]
        raise InvalidRequest("MALFORMED_REQUEST", "", f"the JSON is no {method.request.__name__}: {cause}") from None
