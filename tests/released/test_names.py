"""Programs and scripts that were written for the release still run. Optional inputs may be added."""

from typing import Any

import pytest

from rummy_solver import InvalidRequest
from tests.released.snapshot import commands, generated_names, python_api, released
from tests.support.terminal import run

# Defaults that were changed on purpose. With no objective, a command that worked before still plays for net points.
NEW_DEFAULTS: dict[str, dict[str, Any]] = {
    "hint": {"--objective": None},
    "review": {"--objective": None},
    "train": {"--generations": 200, "--rounds": 2000},
}


def assert_compatible(old: dict[str, Any], new: dict[str, Any]) -> None:
    assert {name: new.get(name) for name in old} == old
    assert [name for name in new if name not in old and new[name]["required"]] == []


@pytest.mark.parametrize("name", released("python"))
def test_a_python_name_keeps_its_parameters(name: str) -> None:
    old, new = released("python")[name], python_api()[name]
    assert (old is None) == (new is None), "a property and a method cannot replace each other"
    assert_compatible(old or {}, new or {})


def test_invalid_request_keeps_its_base_and_attributes() -> None:
    error = InvalidRequest("UNKNOWN_TILE", "tiles", "text")
    assert isinstance(error, ValueError)
    assert (error.reason, error.field, error.message, str(error)) == ("UNKNOWN_TILE", "tiles", "text", "text")


@pytest.mark.parametrize("module", released("generated"))
def test_a_generated_module_keeps_its_names(module: str) -> None:
    assert set(released("generated")[module]) <= set(generated_names()[module])


@pytest.mark.parametrize("command", released("commands"))
def test_a_command_keeps_its_arguments_flags_defaults_and_variables(command: str) -> None:
    old, new = released("commands")[command], commands()[command]
    for name in old.keys() & new.keys():
        if old[name]["variable"] is None:  # A flag may gain a variable.
            new[name]["variable"] = None
    for name, default in NEW_DEFAULTS.get(command, {}).items():
        old[name]["default"] = default
    assert_compatible(old, new)


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_both_help_flags_work(flag: str) -> None:
    assert run(f"check {flag}").exit_code == 0
