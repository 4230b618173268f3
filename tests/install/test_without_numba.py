"""Where numba has no wheel, only the compiled solver is lost."""

import pytest

from course_lib.solvers.jit import NO_NUMBA
from tests.install.environments import Environment, dependencies, outputs

INTEL_MAC = {"sys_platform": "darwin", "platform_machine": "x86_64", "python_version": "3.14"}
KORF_79 = "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15"


@pytest.mark.slow
def test_the_course_without_numba(wheel, tmp_path, monkeypatch):
    monkeypatch.setenv("SEARCH_COURSE_CACHE", str(tmp_path / "cache"))
    environment = Environment(tmp_path / "env", *dependencies(**INTEL_MAC))
    environment.install("--no-deps", wheel)
    assert not [line for line in environment.versions() if line.startswith("numba")]

    def command(*words, **more):
        return environment.run("search-course", *words, cwd=tmp_path, **more).stdout

    command("start", "course", "--copy-only")
    command("check", "course/solutions")
    goal = " ".join(map(str, range(16)))
    assert command("solve", "tiles", "--goal", goal, text=KORF_79) == "42\n"
    assert command("solve", "tiles", text="867254301") == "31\n"

    # The tests of the lessons show that no other one loads numba.
    lesson = environment.execute(next(tmp_path.glob("course/notebooks/07_*.ipynb")))
    assert {error.evalue for error in outputs(lesson, "error")} == {str(NO_NUMBA)}
