"""Every command, from a new environment that cannot see the checkout."""

import csv
import json
import sys

import pytest

from tests.install.environments import ROOT, Environment


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_the_installed_course(source, request, tmp_path):
    use_every_command(Environment(tmp_path / "env", request.getfixturevalue(source)), tmp_path)


@pytest.fixture
def git_url():
    return f"search-course @ git+{ROOT.as_uri()}"


def use_every_command(environment, folder):
    work = folder / "my 课程"

    def run(*words, cwd=work, **more):
        return environment.run(*words, cwd=cwd, **more).stdout

    run("search-course", "start", work.name, "--copy-only", cwd=folder)
    assert len(list(work.glob("*/*.ipynb"))) == 8 + 7 + 7
    run("jupyter-execute", "notebooks/03_ida_star.ipynb")

    run("pytest", "solutions/03_ida_star.ipynb")
    run("pytest", "exercises/03_ida_star.ipynb", status=1)
    report = json.loads(run("search-course", "check", "--json", "solutions/05_knights.ipynb"))
    assert {exercise["status"] for exercise in report["exercises"]} == {"passed"}
    assert run("search-course", "solve", "tiles", text="867254301") == "31\n"

    run("search-course", "assign", "3", "--out", "week")
    (work / "in").mkdir()
    (work / "solutions/03_ida_star.ipynb").rename(work / "in" / "solved.ipynb")
    next(work.glob("week/handout/*.ipynb")).rename(work / "in" / "untouched.ipynb")
    sandbox = [] if sys.platform == "linux" else ["--no-sandbox"]
    run("search-course", "grade", "week/assignment.json", "in", "--out", "marks", *sandbox)
    rows = csv.DictReader((work / "marks/grades.csv").read_text("utf-8-sig").splitlines())
    shares = {row["student"]: float(row["score"]) / float(row["max_score"]) for row in rows}
    assert shares == {"solved": 1, "untouched": 0}
