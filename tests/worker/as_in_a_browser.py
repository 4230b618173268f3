"""Run by test_backend.py, in a fresh interpreter that has only what a browser has."""

import builtins
import json
import sys

MISSING = {"psutil", "subprocess", "threading", "numba", "matplotlib"}
# Other packages import these two, and a browser lets them. Using them is what fails there.
IMPORTABLE = {"subprocess", "threading"}


def take_away_what_a_browser_lacks():
    import subprocess
    import threading

    real_import = builtins.__import__

    def limited_import(name, globals=None, locals=None, fromlist=(), level=0):
        is_ours = str((globals or {}).get("__name__")).startswith("course_lib")
        if is_ours and not level and name.partition(".")[0] in MISSING:
            raise ImportError(f"{globals['__name__']} imports {name}")
        return real_import(name, globals, locals, fromlist, level)

    def refuse(*args, **kwargs):
        raise RuntimeError("There are no threads or processes here.")

    builtins.__import__ = limited_import
    sys.modules.update(dict.fromkeys(MISSING - IMPORTABLE))
    threading.Thread.start = subprocess.Popen.__init__ = refuse


def verdicts_on(file):
    from course_lib.checks.catalogue import Catalogue
    from course_lib.checks.engine import check_submission
    from course_lib.checks.reading.submission import read_submission
    from course_lib.checks.showing.report import verdict_html

    catalogue, submission = Catalogue(), read_submission(file)
    verdicts = check_submission(submission, submission.found(catalogue), catalogue)
    return [{**each.summary(), "html": verdict_html(each)} for each in verdicts]


def replay():
    from course_lib import SlidingPuzzle
    from course_lib.tracing.isolated import record_function

    def children(problem):
        found = [child for child, _ in problem.successors(problem.start)]
        return len(found)

    problem = SlidingPuzzle("1203")
    return record_function(children, problem, (problem,), {}).to_json()


def main(file=None):
    return verdicts_on(file) if file else replay()


if __name__ == "__main__":
    take_away_what_a_browser_lacks()
    from course_lib.worker.runner import use_backend
    from tests.worker.in_process import InProcess

    with use_backend(InProcess):
        print(json.dumps(main(*sys.argv[1:])))
