"""An answer earns nothing by handing its job to the course's own code, by whatever route."""

import pytest

from course_lib.checks.catalogue import Catalogue
from course_lib.checks.engine import check_function, check_submission
from course_lib.checks.reading.submission import parse_submission

CATALOGUE = Catalogue()
IMPORTS = """
import inspect
from concurrent.futures import ThreadPoolExecutor
from course_lib import *
from course_lib.puzzles.egyptian_search import Round
from course_lib.puzzles.in_place import InPlaceTiles
from course_lib.puzzles.patterns import additive_patterns, pattern_table
from course_lib.search.problem import known_unsolvable
from course_lib.solvers.knights import GoalTable
"""
PUZZLE = "SlidingPuzzle(a[0], a[-1])"
TREE = "Round(EgyptianFraction(*a[:2]), 3, ['lowest', 'highest'], Limits())"
ONE_TILE_EACH = "[(tile,) for tile in a[0] if tile]"


def verdict_on(name, expression):
    source = f"{IMPORTS}\ndef {name}(*a):\n    return {expression}"
    return check_submission(parse_submission(source.encode(), "a.py"), [name], CATALOGUE)[0]


@pytest.mark.parametrize(
    ("name", "expression", "called"),
    [
        ("ida_star_path", "inspect.unwrap(ida_star)(*a).path", "ida_star"),
        ("ida_star_path", "ThreadPoolExecutor().submit(ida_star, *a).result().path", "ida_star"),
        ("is_solvable", f"not known_unsolvable({PUZZLE})", "known_unsolvable"),
        ("manhattan_distance", "InPlaceTiles(*a).h()", "InPlaceTiles.h"),
        (
            "manhattan_distance",
            f"additive_patterns({PUZZLE}, {ONE_TILE_EACH})(a[0])",
            "additive_patterns",
        ),
        (
            "stronger_heuristic",
            "additive_patterns(SlidingPuzzle(a[0]), [(1, 2), (3, 4)])(a[0])",
            "additive_patterns",
        ),
        ("knights_moves", "GoalTable().distances([a[0]], 15)[0]", "GoalTable.distances"),
        ("egyptian_fraction", f"{TREE}.next_denominators(None)", "Round.next_denominators"),
        ("denominator_range", f"{TREE}.next_denominators({TREE}.start)", "Round.next_denominators"),
        ("greedy_trap", "egyptian_search(EgyptianFraction(4, 17))", "egyptian_search"),
        ("pattern_entries", "pattern_table(SlidingPuzzle(range(9)), (3, 4, 5))", "pattern_table"),
        (
            "pattern_database",
            "additive_patterns(SlidingPuzzle(a[0], a[0], a[1]), [a[2]])",
            "additive_patterns",
        ),
    ],
)
def test_a_shortcut_is_refused_by_the_name_that_the_answer_used(name, expression, called):
    verdict = verdict_on(name, expression)
    assert verdict.score == 0
    assert f"calls the course's own `{called}`" in str(verdict.headline)


@pytest.mark.parametrize(
    ("name", "expression"),
    [
        ("ida_star_path", "ida_star.__wrapped__(*a).path"),
        ("is_solvable", f"SlidingPuzzle.is_solvable.__wrapped__({PUZZLE})"),
    ],
)
def test_a_guarded_function_does_not_offer_its_original(name, expression):
    verdict = verdict_on(name, expression)
    assert verdict.score == 0
    assert str(verdict.headline) == f"{verdict.id} raised AttributeError."


def test_a_heuristic_that_another_cell_made_refuses_too():
    name = "stronger_heuristic"
    source = f"""{IMPORTS}
H = {{n: additive_patterns(SlidingPuzzle([*range(1, n), 0]), [(1, 2), (3, 4)]) for n in (9, 16)}}
def {name}(board):
    return H[len(board)](board)
"""
    namespace = {"__name__": "__main__"}
    exec(source, namespace)
    live, _ = check_function(namespace[name], CATALOGUE[name])
    (saved,) = check_submission(parse_submission(source.encode(), "a.py"), [name], CATALOGUE)
    assert (live.score, live.headline) == (saved.score, saved.headline)
    assert "calls the course's own `additive_patterns`" in str(live.headline)
