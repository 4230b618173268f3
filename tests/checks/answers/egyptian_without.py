from course_lib import best_egyptian
from course_lib.chapters.ch06_egyptian_fractions._sums import is_quick, sum_case
from tests.checks.answers import _egyptian_sums as sums

RIGHT = sums.RIGHT

WRONG = {
    **sums.WRONG,
    sums.planted(sums.solving_for_two, check_last=False): "egyptian_without.banned_last_term",
    lambda a, b, banned: sums.plain(a, b): None,
    lambda a, b, banned: best_egyptian(a, b, banned=banned): None,
}


def further_cases(rng):
    cases = [(a, b, tuple(rng.sample(range(2, 25), 5))) for b in range(2, 30) for a in range(1, b)]
    return [sum_case(*case) for case in cases if is_quick(*case)]
