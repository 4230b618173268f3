"""run.py, in a copy of the project, with no environment activated."""

import shutil
import subprocess
import sys

import pytest

from tests.install.environments import ROOT


@pytest.mark.slow
def test_a_learner_runs_pytest_on_their_exercises(tmp_path):
    for name in ("course_lib", "docs", "exercises", "notebooks", "solutions"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("pyproject.toml", "README.md", "run.py"):
        shutil.copy(ROOT / name, tmp_path)

    def run(*words):
        command = [sys.executable, "run.py", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    started = run("start", "--copy-only")
    assert started.returncode == 0, started.stderr
    assert "6 failed" in run("pytest", "my-course/exercises/03_ida_star.ipynb").stdout
    assert "6 passed" in run("pytest", "my-course/solutions/03_ida_star.ipynb").stdout
    assert [folder.name for folder in tmp_path.glob(".venv*")] == [".venv"]
