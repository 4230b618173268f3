"""The best sum of unit fractions."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.core import say
from course_lib.solvers.egyptian import best_egyptian

from ._sums import (
    OURS,
    is_quick,
    judge_sum,
    name_mistakes,
    random_fraction,
    sum_case,
    whole_numbers,
)

# Their best sums have a denominator above 10**7, yet a plain search is short. Each also
# misleads a search in floats with any tolerance from 1e-6 to 1e-14.
PAST_THE_JUDGES_CAP = [(154, 647), (271, 751), (189, 773), (588, 787), (303, 827), (243, 859)]

exercise = Exercise("write", judge=judge_sum, forbid=OURS)


@exercise.part(say("egyptian_fraction.part_small", "Every fraction with b ≤ 20"), points=4)
def small(rng: Random) -> Iterator[Case]:
    for b in range(2, 21):
        for a in range(1, b):
            yield sum_case(a, b)


@exercise.part(say("egyptian_fraction.part_large", "Fractions with b < 1000"), points=3)
def large(rng: Random) -> Iterator[Case]:
    drawn = iter(lambda: random_fraction(rng, 21, 999), None)
    quick = islice((fraction for fraction in drawn if is_quick(*fraction)), 25)
    fixed = [
        (13, 21),
        (4, 29),
        (5, 31),
        (19, 45),
        (1, 89),
        (38, 90),
        (101, 103),
        (1, 999),
        (666, 999),
    ]
    for a, b in sorted({*fixed, *quick}, key=lambda fraction: fraction[::-1]):
        yield sum_case(a, b)


@exercise.part(say("egyptian_fraction.part_uncapped", "Denominators above ten million"), points=1)
def uncapped(rng: Random) -> Iterator[Case]:
    for a, b in sorted(rng.sample(PAST_THE_JUDGES_CAP, 2), key=lambda fraction: fraction[1]):
        yield sum_case(a, b, seconds=10)


name_mistakes(exercise, sum_case)


@exercise.mistake(
    say("egyptian_fraction.capped", "A cap on denominators"),
    section="6.10",
    advice=say(
        "egyptian_fraction.capped_advice",
        "Your sum is the best of those with smaller denominators, but a shorter one needs a "
        "larger denominator. Is there a fixed number in your code that no denominator may exceed?",
    ),
)
def capped(case: Case, run: Run, ask: Ask) -> bool:
    terms = whole_numbers(run.value)
    if not terms or case.expect[-1] < 1000 or not 0 < terms[-1] < case.expect[-1]:
        return False
    a, b = case.args
    below = best_egyptian(a, b, max_denominator=case.expect[-1] - 1)
    return below is not None and judge_sum(Case(a, b, expect=below), run) is None
