"""`search-course grade` against `nbgrader autograde`, on the same submissions, sandbox on.

Run it on a quiet machine. CPU time is the whole machine's, because a sandbox's processes are
charged to no parent. `python -m benchmarks.grading 10` tries it with a class of 10.
"""

import csv
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from nbgrader.api import Gradebook

from course_lib.classroom.assignment import choose, save
from course_lib.classroom.handout import source_notebook, to_bytes
from course_lib.classroom.nbgrader_course import nbgrader_files
from course_lib.classroom.outputs import write
from course_lib.classroom.release import role
from course_lib.classroom.sample import Students

from ._measure import COURSE, RATIO_HEADER, header, ratio_row, row, run

# Starts the sandbox and the worker and runs the whole notebook, but gives the answer no case.
EMPTY_CHECK = """\
from course_lib.checks.exercise import Case, Exercise

exercise = Exercise("write")
exercise.part("Nothing", points={points})(lambda rng: [Case(through=callable, expect=True)])
"""


def measure(command):
    def busy():
        times = psutil.cpu_times()
        return times.user + times.nice + times.system

    before = busy()
    return run(list(map(str, command)))._replace(cpu_seconds=busy() - before)


def make_class(course, assignment, size):
    """Each answer is right or left blank, so both graders owe the same marks. Returns those."""
    students, deserved = Students(assignment), {}
    for number in range(1, size + 1):
        notebook, student = students.notebook(number, slips=False), f"sample{number:04}"
        path = course / "submitted" / student / assignment.name / f"{assignment.name}.ipynb"
        write(path, to_bytes(notebook))
        answered = [c for c in notebook.cells if "raise NotImplementedError" not in c.source]
        deserved[student] = sum(assignment.points.get(role(c).get("grade_id"), 0) for c in answered)
    return deserved


def ours(course, assignment, deserved, out):
    save(assignment, out)
    timing = measure(
        [*COURSE, "grade", out / "assignment.json", course / "submitted", "--out", out]
    )
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {r["student"]: int(r["score"]) for r in csv.DictReader(file)} == deserved
    return timing


def theirs(course, assignment, source):
    """With one test cell an exercise, which is quicker for nbgrader than one a part."""
    write(course / "nbgrader_config.py", nbgrader_files(assignment, False)["nbgrader_config.py"])
    write(course / "source" / assignment.name / f"{assignment.name}.ipynb", to_bytes(source))
    os.chdir(course)
    nbgrader = [sys.executable, "-m", "nbgrader"]
    run([*nbgrader, "generate_assignment", assignment.name])
    timing = measure([*nbgrader, "autograde", assignment.name])
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as book:
        return timing, {s.student_id: s.score for s in book.assignment_submissions(assignment.name)}


def without_checks(assignment, folder):
    """The same assignment with nothing to check, for us and for nbgrader."""
    source = source_notebook(assignment)
    write(folder / "source.ipynb", to_bytes(source))
    for name, points in assignment.points.items():
        write(folder / f"{name}.py", EMPTY_CHECK.format(points=points).encode())
    for cell in source.cells:
        if role(cell).get("grade"):
            cell.source = "pass"
    return replace(assignment, own=folder), source


def main(size=100):
    assignment, home = choose(["3"], core=True), Path.cwd()
    with TemporaryDirectory() as name:
        root = Path(name).resolve()
        deserved = make_class(root / "full", assignment, size)
        shutil.copytree(root / "full", root / "empty")
        empty, empty_source = without_checks(assignment, root / "empty_checks")

        full = ours(root / "full", assignment, deserved, root / "1")
        unchanged = ours(root / "full", assignment, deserved, root / "1")
        their_full, their_marks = theirs(root / "full", assignment, source_notebook(assignment))
        assert their_marks == deserved
        overhead = ours(root / "empty", empty, deserved, root / "2")
        their_overhead, their_marks = theirs(root / "empty", assignment, empty_source)
        assert their_marks == dict.fromkeys(deserved, assignment.max_score)
        many = make_class(root / "large", assignment, 10 * size)
        large = ours(root / "large", empty, many, root / "3")
        os.chdir(home)

    header(*RATIO_HEADER)
    ratio_row(f"{size} students, chapter 3's core: wall time", full.seconds, their_full.seconds)
    ratio_row("The checks emptied: CPU time", overhead.cpu_seconds, their_overhead.cpu_seconds)
    for what, unit, big, small in [
        ("wall time", "s", large.seconds, overhead.seconds),
        ("largest process", "MB", large.megabytes, overhead.megabytes),
    ]:
        work = f"{10 * size:,} students against {size}, the checks emptied: {what}"
        figures = f"{big:.1f} {unit}", f"{small:.1f} {unit}", f"{big / small:.2f}×"
        row(work, *figures)
    row(f"{size} students again, none changed", f"{unchanged.seconds:.2f} s", "", "")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
