"""Describes the public interface, so that tests can compare it with the release (commit 0f5aa8e).

The files in `data/` are promises to users: never change one to make a test pass. To add the promises of a new
release, run these at its commit:

    python -m tests.released.snapshot
    buf build --exclude-source-info --output tests/released/data/protos.binpb
"""

import inspect
import json
import pkgutil
from collections.abc import Callable
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import Any

import typer.main

import rummy_solver.v1
from rummy_solver import Round
from rummy_solver.cli.app import app

DATA = Path(__file__).with_name("data")

_SPECIAL_METHODS = ("__init__", "__enter__", "__exit__")
_TABLES: dict[str, dict[str, Any]] = {
    "tiles, two players": {"rules": "tiles", "players": 2, "seed": 0},
    "tiles, four players": {"rules": "tiles", "players": 4, "seed": 7},
    "cards13, two players": {"rules": "cards13", "players": 2, "seed": 1},
    "cards13, the largest seed": {"rules": "cards13", "players": 6, "seed": 2**64 - 1},
    "cards13, one deck": {"rules": {"preset": "cards13", "decks": 1, "printed_jokers": 0}, "players": 2, "seed": 42},
}
# More than any closed pile holds, so that every deal is reshuffled.
_DRAWS = 100


def released(name: str) -> Any:
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def python_api() -> dict[str, Any]:
    """The parameters of each public function and method. Any other attribute has None."""
    found = {}
    for name in rummy_solver.__all__:
        value = getattr(rummy_solver, name)
        if not inspect.isclass(value):
            found[name] = parameters(value)
            continue
        for member_name, member in inspect.getmembers(value):
            if member_name.startswith("_") and member_name not in _SPECIAL_METHODS:
                continue
            if inspect.isfunction(member):
                found[f"{name}.{member_name}"] = parameters(member)
            elif isinstance(member, property):
                found[f"{name}.{member_name}"] = None
    return found


def parameters(function: Callable[..., Any]) -> dict[str, Any]:
    """Each parameter's position (or its kind, if it has no position) and default."""
    return {
        name: {
            "place": f"{each.kind.name} {index}" if each.kind < each.VAR_POSITIONAL else each.kind.name,
            "required": each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD),
            "default": None if each.default is each.empty else repr(each.default),
        }
        for index, (name, each) in enumerate(inspect.signature(function).parameters.items())
    }


def generated_names() -> dict[str, list[str]]:
    """The messages, enums, enum values and stubs in each module of `rummy_solver.v1`."""
    modules = (import_module(f"rummy_solver.v1.{each.name}") for each in pkgutil.iter_modules(rummy_solver.v1.__path__))
    return {
        module.__name__: [
            name for name in dir(module) if (name[0].isupper() or name.startswith("add_")) and "GRPC_" not in name
        ]
        for module in modules
    }


def commands() -> dict[str, Any]:
    """Each command's arguments by position, and its options under each of their flags."""
    program: Any = typer.main.get_command(app)
    return {name: _inputs(command) for name, command in {"rummy-solver": program, **program.commands}.items()}


def _inputs(command: Any) -> dict[str, Any]:
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each.param_type_name == "option"]
    by_position = {f"argument {index}": _input(each) for index, each in enumerate(arguments, 1)}
    return by_position | {flag: _input(each) for each in options for flag in (*each.opts, *each.secondary_opts)}


def _input(parameter: Any) -> dict[str, Any]:
    is_flag = getattr(parameter, "is_flag", False)
    return {
        "values": "none" if is_flag else "many" if parameter.multiple or parameter.nargs != 1 else "one",
        "required": parameter.required,
        "default": parameter.default.value if isinstance(parameter.default, Enum) else parameter.default,
        "variable": parameter.envvar,
    }


def deal(table: dict[str, Any]) -> dict[str, Any]:
    """What a seed deals, and the closed draws when every player discards the tile just drawn."""
    round = Round(**table)
    view = round.view()
    dealt = {
        "table": table,
        "dealer": round.dealer,
        "wild": view["wild"],
        "open_tile": view["table"].open_pile[-1],
        "hands": [" ".join(round.view(seat)["tiles"]) for seat in range(table["players"])],
    }
    draws = [round.discard(round.draw_closed().tile).tile for _ in range(_DRAWS)]
    return dealt | {"closed_count": view["table"].closed_count, "draws": " ".join(draws)}


def _write(name: str, entries: dict[str, Any]) -> None:
    """One line for each item of each entry, so that a diff shows what a release added."""

    def block(value: Any) -> str:
        if not isinstance(value, dict):
            return json.dumps(value)
        return "{\n" + ",\n".join(f"    {json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()) + "\n  }"

    lines = ",\n".join(f"  {json.dumps(key)}: {block(value)}" for key, value in entries.items())
    (DATA / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    _write("python", python_api())
    _write("generated", generated_names())
    _write("commands", commands())
    _write("deals", {name: deal(table) for name, table in _TABLES.items()})
