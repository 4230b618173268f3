"""Chapter 0's test of an installation, in a form that a learner can paste to a teacher."""

import platform
import re
from collections.abc import Callable
from importlib import metadata

from ..core import Message, Text, say

PACKAGES = (
    "jupyterlab",
    "ipykernel",
    "ipywidgets",
    "anywidget",
    "matplotlib",
    "networkx",
    "numpy",
    "numba",
)
# A folder's name often holds the learner's own, so a message keeps only a path's last part.
_FOLDERS = re.compile(r"(?:[A-Za-z]:)?[\\/](?:[^\\/\n'\"]*[\\/])+")


def setup_report() -> None:
    """Print the versions in use, and whether searching, drawing and checking work."""
    system = f"{platform.system()} ({platform.machine()})"
    print(f"{_version('search-course')}, Python {platform.python_version()}, {system}")
    print(", ".join(map(_version, PACKAGES[:4])))
    print(", ".join(map(_version, PACKAGES[4:])), end="\n\n")
    passed = [_report(title, test) for title, test in TESTS.items()]
    print()
    if all(passed):
        print(say("setup_report.all_well", "All is well."))
    else:
        print(say("setup_report.something_wrong", "Something is wrong. Send all of this for help."))


def _version(package: str) -> str:
    try:
        return f"{package} {metadata.version(package)}"
    except metadata.PackageNotFoundError:
        # Not always a fault: Colab needs no JupyterLab.
        return str(say("setup_report.no_package", "no {package}", package=package))


def _report(title: Message, test: Callable[[], bool]) -> bool:
    fault: Text
    try:
        fault = "" if test() else say("setup_report.wrong_result", "it gave a wrong result")
    except Exception as error:  # One broken package must not hide the state of the others.
        fault = _FOLDERS.sub("…/", f"{type(error).__name__}: {error}")
    if fault:
        print(say("setup_report.failed", "FAILED  {test}: {why}", test=title, why=fault))
    else:
        print(say("setup_report.ok", "ok      {test}", test=title))
    return not fault


# Each test does its own imports, since an import is what most often fails.


def _search() -> bool:
    from ..puzzles import SlidingPuzzle
    from ..search import bfs

    return bfs(SlidingPuzzle("123405786")).cost == 2


def _draw() -> bool:
    from ..puzzles import SlidingPuzzle
    from ..views.pictures import draw

    puzzle = SlidingPuzzle("123405786")
    return draw(puzzle, [puzzle.start]).png().startswith(b"\x89PNG")


def _record() -> bool:
    from ..puzzles import UniformTree
    from ..search import bfs
    from ..views.stepper import explore

    return "<svg" in explore(bfs, UniformTree(2, 1)).to_html()


def _check() -> bool:
    from .engine import check_function
    from .exercise import Case, Exercise

    exercise = Exercise("write")
    exercise.name = "absolute"
    exercise.part("One case", points=1)(lambda rng: [Case(-2, expect=2)])
    return check_function(abs, exercise)[0].status == "passed"


TESTS = {
    say("setup_report.search", "solving a puzzle"): _search,
    say("setup_report.draw", "drawing a picture"): _draw,
    say("setup_report.record", "building a stepper"): _record,
    say("setup_report.check", "checking an answer in a separate process"): _check,
}
