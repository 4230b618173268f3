from course_lib import EgyptianFraction, best_egyptian, egyptian_search
from course_lib.chapters.ch06_egyptian_fractions._sums import is_quick, sum_case
from tests.checks.answers import _egyptian_sums as sums
from tests.notebooks.lesson_code import cell_tagged

lesson = {"get_ipython": None}
exec(cell_tagged("06_egyptian_fractions", "judge-program"), lesson)
pasted_from_the_lesson = lesson["best_sum"]

RIGHT = sums.RIGHT

WRONG = {
    **sums.WRONG,
    pasted_from_the_lesson: "egyptian_fraction.capped",
    sums.planted(sums.with_a_tolerance, tolerance=1e-9): "sums.floats",
    sums.planted(sums.with_a_tolerance, tolerance=1e-14): "sums.floats",
    lambda a, b: best_egyptian(a, b): None,
    lambda a, b: egyptian_search(EgyptianFraction(a, b)).path[-1].terms: None,
}


def further_cases(rng):
    return [sum_case(a, b) for b in range(21, 50) for a in range(1, b) if is_quick(a, b)]
