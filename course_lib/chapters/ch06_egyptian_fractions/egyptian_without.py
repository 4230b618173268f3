"""The best sum that avoids some denominators."""

from collections.abc import Iterator
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run
from course_lib.core import say

from ._sums import (
    OURS,
    best,
    is_quick,
    judge_sum,
    name_mistakes,
    random_fraction,
    sum_case,
    whole_numbers,
)

exercise = Exercise("write", judge=judge_sum, forbid=OURS)


@exercise.part(say("egyptian_without.part_small", "Small fractions"), points=2)
def small(rng: Random) -> Iterator[Case]:
    for b in range(2, 13):
        for a in range(1, b):
            yield sum_case(a, b, (b + 1,))
            for x in best(a, b):
                for banned in (x,), (x, rng.choice(best(a, b, [x]))):
                    if is_quick(a, b, banned):
                        yield sum_case(a, b, banned)


@exercise.part(say("egyptian_without.part_large", "Larger fractions"), points=2)
def large(rng: Random) -> Iterator[Case]:
    found = [(13, 21, (5,)), (4, 29, (9,)), (19, 45, ()), (19, 45, (7, 180)), (1, 89, (178,))]
    while len(found) < 26:
        a, b = random_fraction(rng, 13, 999)
        banned: tuple[int, ...] = ()
        # Each ban spoils the best sum so far, and is kept only while the search stays short.
        for _ in range(rng.randint(1, 5)):
            more = (*banned, rng.choice(best(a, b, banned)))
            if not is_quick(a, b, more):
                break
            banned = more
        if banned:
            found.append((a, b, banned))
    for a, b, banned in sorted(found, key=lambda case: case[1]):
        yield sum_case(a, b, banned)


def banned_places(ask: Ask) -> list[bool]:
    """Whether the answer uses a banned first term, and whether a banned last one, for 2/3."""
    return [x in (whole_numbers(ask(sum_case(2, 3, (x,))).value) or ()) for x in (2, 6)]


@exercise.mistake(
    say("egyptian_without.banned_last_term", "A banned last term"),
    section="6.10",
    advice=say(
        "egyptian_without.banned_last_term_advice",
        "Your loop skips banned denominators, but the last term does not come from the loop. Is "
        "it checked too?",
    ),
)
def last_unchecked(case: Case, run: Run, ask: Ask) -> bool:
    terms = whole_numbers(run.value) or (0,)
    return terms[-1] in case.args[2] and banned_places(ask) == [False, True]


name_mistakes(exercise, lambda a, b: sum_case(a, b, ()))
