"""A fraction on which greedy takes far more terms than it needs."""

from collections.abc import Iterator
from functools import partial
from random import Random

from course_lib.checks.exercise import Case, Exercise, Run, Wrong
from course_lib.core import say, say_count, sentences
from course_lib.puzzles.unit_fractions import spell

from ._sums import best, greedy, whole_numbers

exercise = Exercise("counterexample")


def judge(extra: int, case: Case, run: Run) -> Wrong | None:
    pair = whole_numbers(run.value)
    if pair is None or len(pair) != 2 or not 0 < pair[0] < pair[1] <= 100:
        summary = say(
            "greedy_trap.form", "{function} did not return a pair (a, b) with 0 < a < b ≤ 100."
        )
        return Wrong(summary, expected="")
    a, b = pair
    taken, shortest = len(greedy(a, b)), best(a, b)
    if taken - len(shortest) >= extra:
        return None
    summary = sentences(
        say_count(
            "greedy_trap.greedy_takes",
            "{function} gave {a}/{b}, for which greedy takes {count} term.",
            "{function} gave {a}/{b}, for which greedy takes {count} terms.",
            taken,
            a=a,
            b=b,
        ),
        say_count(
            "greedy_trap.best_takes",
            "The best sum, {sum}, has {count} term.",
            "The best sum, {sum}, has {count} terms.",
            len(shortest),
            sum=spell(shortest),
        ),
        say_count(
            "greedy_trap.gap",
            "The difference must be at least {count} term.",
            "The difference must be at least {count} terms.",
            extra,
        ),
    )
    return Wrong(summary, expected="")


@exercise.part(say("greedy_trap.part_two", "Two terms too many"), points=1)
def two(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, 2))


@exercise.part(say("greedy_trap.part_four", "Four terms too many"), points=1)
def four(rng: Random) -> Iterator[Case]:
    yield Case(judge=partial(judge, 4))
