"""A fraction on which greedy takes far more terms than it needs."""

from collections.abc import Iterator
from functools import partial
from random import Random

from course_lib.checks.exercise import Case, Exercise, Run, Wrong
from course_lib.puzzles.unit_fractions import spell

from ._sums import best, greedy, whole_numbers

exercise = Exercise("counterexample")


def judge(extra: int, case: Case, run: Run) -> Wrong | None:
    pair = whole_numbers(run.value)
    if pair is None or len(pair) != 2 or not 0 < pair[0] < pair[1] <= 100:
        return Wrong("did not return a pair (a, b) with 0 < a < b ≤ 100.", expected="")
    a, b = pair
    taken, shortest = len(greedy(a, b)), best(a, b)
    if taken - len(shortest) >= extra:
        return None
    return Wrong(
        f"gave {a}/{b}. Greedy takes {taken} and the best sum, {spell(shortest)}, takes "
        f"{len(shortest)}: the gap must be at least {extra} terms.",
        expected="",
    )


@exercise.part("Two terms too many", points=1)
def two(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, 2))


@exercise.part("Four terms too many", points=1)
def four(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, 4))
