"""Asks the solver about a batch of rows."""

from collections.abc import Sequence

from rummy_solver._calls import Calls
from rummy_solver.cli.auditing.log import BadRow, Row, Verdict
from rummy_solver.cli.auditing.shows import request_for
from rummy_solver.errors import InvalidRequest
from rummy_solver.v1.hand_pb2 import FaultCode
from rummy_solver.v1.rules_pb2 import Rules
from rummy_solver.v1.solver_pb2 import CheckDeclarationRequest, CheckDeclarationResult

_FAULTS = {code: name.removeprefix("FAULT_CODE_") for name, code in FaultCode.items()}


def judged(solver: Calls, rules: Rules, rows: Sequence[Row]) -> list[Verdict]:
    """A verdict for each row, in order."""
    asked = [_request_or_error(row, rules) for row in rows]
    answers = iter(_answers(solver, [each for each in asked if not isinstance(each, str)]))
    return [Verdict(error=each) if isinstance(each, str) else next(answers) for each in asked]


def _request_or_error(row: Row, rules: Rules) -> CheckDeclarationRequest | str:
    try:
        return request_for(row, rules)
    except BadRow as error:
        return str(error)
    except InvalidRequest as error:
        return error.message
    except UnicodeError:
        return "the row has a \\u escape that is only half of a character"


def _answers(solver: Calls, requests: list[CheckDeclarationRequest]) -> list[Verdict]:
    try:
        return [_verdict(result) for result in solver.batch_check_declarations(requests=requests).results]
    except InvalidRequest as error:
        if error.reason != "TOO_LARGE":
            raise
        if len(requests) == 1:
            return [Verdict(error=error.message)]
    # Only the solver knows how large its reply will be, so a batch is halved until it fits.
    half = len(requests) // 2
    return _answers(solver, requests[:half]) + _answers(solver, requests[half:])


def _verdict(result: CheckDeclarationResult) -> Verdict:
    if result.HasField("error"):
        return Verdict(error=result.error.message)
    shown = result.response.arrangement
    if result.response.valid:
        return Verdict(True, shown.points)
    # A slice of a repeated field is quicker to loop over than the field itself.
    codes = [fault.code for fault in shown.faults[:]]
    codes += [fault.code for group in shown.groups[:] for fault in group.faults[:]]
    # A newer server may send a code that has no name here.
    return Verdict(False, shown.points, [_FAULTS.get(code) or str(code) for code in dict.fromkeys(codes)])
