"""Checks the web port's flags before any worker starts. A bad flag raises `ValueError` for the operator."""

import re
from importlib.util import find_spec

_EXTRA = ("connectrpc", "starlette", "uvicorn")
_ORIGIN = re.compile(r"(?P<scheme>[a-z][a-z\d+.-]*)://(?P<host>[\w.-]+|\[[\da-f:]+\])(:(?P<port>\d{1,5}))?/?", re.ASCII)
_USUAL_PORTS = {"http": "80", "https": "443"}


def check_installed() -> None:
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        advice = "on Python 3.11 or later, install the web extra, with pip install '.[web]'"
        raise ValueError(f"--web-port needs {', '.join(missing)}: {advice}")


def read_origin(text: str) -> str:
    """An origin spelled as browsers spell it, since any other spelling would never match."""
    if text == "*":
        return text
    if not (origin := _ORIGIN.fullmatch(text.lower())):
        wanted = "write a scheme, a host and an optional port, as in https://game.example:8443"
        raise ValueError(f"{text!r} is not a valid origin: {wanted}")
    scheme, host, port = origin.group("scheme", "host", "port")
    return f"{scheme}://{host}" if port in (None, _USUAL_PORTS.get(scheme)) else f"{scheme}://{host}:{port}"
