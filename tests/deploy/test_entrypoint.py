"""The image's entry point, beside a `klondike` that only says what it was given."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"
EVERY_LEVEL = "x86-64-v4 x86-64-v3 x86-64-v2"


def script(path, line):
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(
    ("built_for", "machine_runs", "chosen"),
    [
        (EVERY_LEVEL, EVERY_LEVEL, "x86-64-v4"),
        (EVERY_LEVEL, "x86-64-v2", "x86-64-v2"),
        ("x86-64-v3 x86-64-v2", EVERY_LEVEL, "x86-64-v3"),
        ("generic", "generic", "generic"),
    ],
)
def test_the_fastest_solver_that_was_built_and_can_run_is_used(tmp_path, built_for, machine_runs, chosen):
    programs = tmp_path / "bin"
    programs.mkdir()
    shutil.copy(DEPLOY / "entrypoint.sh", programs / "entrypoint")
    script(programs / "cpu-levels", f"echo {machine_runs}")
    script(programs / "klondike", 'echo "$NUMBA_CPU_NAME" $(ls "$NUMBA_CACHE_DIR") "$@"')
    for level in built_for.split():
        (tmp_path / "compiled" / level).mkdir(parents=True)
        (tmp_path / "compiled" / level / f"for-{level}").touch()
    environment = {"PATH": f"{programs}:{os.defpath}", "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    said = subprocess.check_output(["entrypoint", "serve"], env=environment, text=True)
    assert said.split() == [chosen, f"for-{chosen}", "serve"]


def test_every_machine_can_run_a_baseline():
    assert subprocess.check_output([DEPLOY / "cpu-levels.sh"], text=True).split()[-1] in ("x86-64-v2", "generic")
