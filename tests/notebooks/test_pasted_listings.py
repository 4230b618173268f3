"""No listing that a lesson shows passes an exercise, even under the exercise's name."""

import ast
import re

import pytest

from course_lib import show_source
from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_submission
from course_lib.checks.reading.submission import parse_submission
from course_lib.search.listings import listing_of
from tests.notebooks.lesson_code import code_cells
from tests.notebooks.sections import LESSONS

pytestmark = pytest.mark.slow


def shown_in(lesson):
    """The arguments of each `show_source` in a lesson."""
    imports, *cells = (cell.source for cell in code_cells(lesson))
    calls, names = [cell for cell in cells if "show_source(" in cell], {}
    if calls:
        exec(imports, names)
    return [eval(call, names | {"show_source": lambda *shown: shown}) for call in calls]


def functions_of(shown):
    return [function for given in shown for function in listing_of(given) or [given]]


def listing_and_imports(shown):
    """The listing, and what a learner would add so that it does not fail for a missing name."""
    listing = show_source(*shown).data.strip("`").removeprefix("python")
    used = {node.id for node in ast.walk(ast.parse(listing)) if isinstance(node, ast.Name)}
    used -= {function.__name__ for function in functions_of(shown)}
    return listing, [
        f"from {function.__module__} import {name}"
        for function in functions_of(shown)
        for name in sorted(used & function.__globals__.keys())
    ]


def passed_by(listing, imports, function):
    """The exercises that a function of the listing passes, with a copy under each one's name."""
    catalogue = Catalogue()
    [source] = [ast.unparse(f) for f in ast.parse(listing).body if f.name == function]
    copies = [re.sub(rf"(?<![\w.]){function}\(", f"{name}(", source) for name in catalogue]
    script = "\n".join([*imports, listing, *copies])
    verdicts = check_submission(
        parse_submission(script.encode(), "paste.py"), [*catalogue], catalogue
    )
    assert {verdict.status for verdict in verdicts} <= {"passed", "failed"}
    return [verdict.id for verdict in verdicts if verdict.status == "passed"]


@pytest.mark.parametrize(
    ("shown", "function"),
    [
        pytest.param(shown, function.__name__, id=f"{file.stem[:2]}-{function.__name__}")
        for file in LESSONS
        for shown in shown_in(file.stem)
        for function in functions_of(shown)
    ],
)
@pytest.mark.parametrize("with_imports", [False, True], ids=["alone", "with imports"])
def test_a_pasted_listing_passes_nothing(shown, function, with_imports):
    listing, imports = listing_and_imports(shown)
    assert passed_by(listing, imports if with_imports else [], function) == []


def test_a_listing_that_is_an_answer_would_be_noticed():
    listing = """
def jumps(square, height, width):
    row, column = divmod(square, width)
    squares = range(height * width)
    return [to for to in squares if abs((to // width - row) * (to % width - column)) == 2]
"""
    assert passed_by(listing, [], "jumps") == ["knight_jumps"]
