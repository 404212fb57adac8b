"""A client that was generated from the released protos still works."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.released.snapshot import DATA
from tests.support.serving import ROOT

BUF = Path(sysconfig.get_path("scripts"), "buf")


def breaking_changes(project: Path) -> subprocess.CompletedProcess[str]:
    # A file, not a git reference, because a shallow clone does not have the released commit.
    command = [BUF, "breaking", "--against", DATA / "protos.binpb"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def edited_copy(folder: Path, old: str, new: str) -> Path:
    shutil.copy(ROOT / "buf.yaml", folder)
    file = shutil.copytree(ROOT / "protos", folder / "protos") / "rummy_solver/v1/round.proto"
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder


def test_the_protos_have_no_breaking_change() -> None:
    result = breaking_changes(ROOT)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("changed", ["uint32 move_index = 99;", "string move_index = 1;", "uint32 index = 1;", ""])
def test_a_changed_or_deleted_field_is_caught(tmp_path: Path, changed: str) -> None:
    result = breaking_changes(edited_copy(tmp_path, "uint32 move_index = 1;", changed))
    assert result.returncode != 0
    assert 'message "Decision"' in result.stdout


def test_a_new_field_is_allowed(tmp_path: Path) -> None:
    result = breaking_changes(edited_copy(tmp_path, "message Move {", "message Move {\n  string note = 99;"))
    assert result.returncode == 0, result.stdout + result.stderr
