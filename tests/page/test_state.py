"""Runs the tests in state/, which use the page's store and views in Node, with the solver in WebAssembly."""

import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.toolchains


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("state/*.test.mjs")), ids=lambda file: file.name)
def test_in_node(file):
    # The page has no package.json to say that its files are modules.
    command = ["node", "--experimental-detect-module", "--test-reporter=spec", file]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
