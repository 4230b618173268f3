"""How long a learner waits for a verdict, and what a submission costs outside its checks."""

import sys
from statistics import median
from time import perf_counter

import psutil

from benchmarks._measure import COURSE, header, row, run
from course_lib.checks.catalogue import Catalogue
from course_lib.checks.reading import planning
from course_lib.checks.reading.submission import read_submission
from course_lib.worker.runner import Runner

CATALOGUE = Catalogue()
# A fresh process for each, so that the first `check` builds its cases as it does in a kernel.
FIRST_AND_SECOND_CHECK = """
import sys, time
from course_lib import check
from course_lib.checks.catalogue import Catalogue
from course_lib.checks.reading.notebook_file import read_cells

name = sys.argv[1]
for cell in read_cells(Catalogue().notebook(name)):
    if cell.grade_id == name or (cell.role == "given" and "check_saved(" not in cell.source):
        exec(cell.source)
for _ in range(2):
    began = time.perf_counter()
    check(globals()[name])
    print(time.perf_counter() - began)
"""


def checks_of_right_answers():
    first, second = {}, {}
    for name in CATALOGUE:
        lines = run([sys.executable, "-c", FIRST_AND_SECOND_CHECK, name]).output.splitlines()
        first[name], second[name] = float(lines[-3]), float(lines[-1])
    header("`check` on each solution", "median", "under 1 s", "slowest")
    for title, seconds in (("first call", first), ("again", second)):
        slowest = max(seconds, key=seconds.get)
        quick = f"{sum(each < 1 for each in seconds.values())} of {len(seconds)}"
        worst = f"{seconds[slowest]:.2f} s, `{slowest}`"
        row(title, f"{median(seconds.values()):.2f} s", quick, worst)


def whole_chapters():
    header("chapter's solutions", "`search-course check`", "`pytest`", "CPU outside the checks")
    for chapter in range(1, 8):
        names = CATALOGUE.chapter(chapter)
        path = CATALOGUE.notebook(names[0])
        command = run([*COURSE, "check", path])
        tests = run([sys.executable, "-m", "pytest", "-p", "no:cacheprovider", path])
        overhead = median(loading_cost(path, names) for _ in range(5))
        row(chapter, f"{command.seconds:.1f} s", f"{tests.seconds:.1f} s", f"{overhead:.2f} s")


def loading_cost(path, names):
    """CPU seconds to read a notebook, start a worker and run its statements there."""
    before = sum(psutil.Process().cpu_times()[:4])
    units = planning.without_idle_imports(read_submission(path).units, names)
    with Runner(planning.program(units, names, [])) as runner:
        runner.start()
        assert not runner.failed_statements, runner.failed_statements
    return sum(psutil.Process().cpu_times()[:4]) - before


def accidents():
    from course_lib.checks.engine import check_function

    def endless(problem, h):
        while True:
            pass

    def endless_search(problem, h):
        while True:
            list(problem.successors(problem.start))

    def recursion(problem, h):
        return recursion(problem, h)

    def memory(problem, h):
        kept = []
        while True:
            kept.append(bytearray(b"x") * 10**6)

    header("accident in `ida_star_path`", "time to a verdict")
    for title, answer, outcome in [
        ("an endless loop", endless, "timeout"),
        ("an endless search", endless_search, "stopped"),
        ("runaway recursion", recursion, "raised"),
        ("runaway memory", memory, "memory"),
    ]:
        began = perf_counter()
        verdict, _ = check_function(answer, CATALOGUE["ida_star_path"])
        assert verdict.parts[0].outcome == outcome, verdict.message
        row(title, f"{perf_counter() - began:.1f} s")


def main():
    for table in (checks_of_right_answers, whole_chapters, accidents):
        table()
        print()
