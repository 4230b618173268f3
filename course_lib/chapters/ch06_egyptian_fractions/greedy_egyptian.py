"""The greedy method, in exact arithmetic."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, zip_longest
from math import ceil
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.core import say

from ._sums import (
    NOT_DENOMINATORS,
    OURS,
    compared,
    greedy,
    name_floats,
    random_fraction,
    the_fraction,
    whole_numbers,
)


def judge(case: Case, run: Run) -> Wrong | None:
    terms = whole_numbers(run.value)
    if terms == case.expect:
        return None
    if terms is None:
        return Wrong(NOT_DENOMINATORS)
    pairs = enumerate(zip_longest(terms, case.expect), 1)
    place = next(place for place, (given, right) in pairs if given != right)
    a, b = case.args
    summary = say(
        "greedy_egyptian.differs",
        "{function} first differs from the greedy method at term number {place}.",
        place=place,
    )
    return Wrong(summary, str(list(case.expect)), picture=compared(a, b, case.expect, terms))


exercise = Exercise("write", judge=judge, forbid=OURS)


def greedy_case(a: int, b: int) -> Case:
    return Case(a, b, expect=greedy(a, b), about=the_fraction(a, b))


@exercise.part(say("greedy_egyptian.part_small", "Denominators below 10,000"), points=1)
def small(rng: Random) -> Iterator[Case]:
    fractions = [(a, b) for b in range(2, 21) for a in range(1, b)]
    fractions += [random_fraction(rng, 21, 999) for _ in range(60)]
    for a, b in sorted(fractions, key=lambda fraction: fraction[::-1]):
        if greedy(a, b)[-1] < 10_000:
            yield greedy_case(a, b)


@exercise.part(say("greedy_egyptian.part_large", "Denominators of dozens of digits"), points=1)
def large(rng: Random) -> Iterator[Case]:
    drawn = iter(lambda: random_fraction(rng, 100, 999), None)
    long = (fraction for fraction in drawn if 10**24 < greedy(*fraction)[-1] < 10**90)
    for a, b in sorted([(5, 121), *islice(long, 12)], key=lambda fraction: greedy(*fraction)[-1]):
        yield greedy_case(a, b)


@exercise.mistake(
    say("greedy_egyptian.rounds_a_float", "Rounding up through a float"),
    section="6.3",
    advice=say(
        "greedy_egyptian.rounds_a_float_advice",
        "Your first wrong denominator is what `ceil(q / p)` gives. The division makes a float, "
        "which holds only about 16 digits. How do you round up with `//`?",
    ),
)
def rounds_a_float(case: Case, run: Run, ask: Ask) -> bool:
    rest = Fraction(*case.args)
    for given, right in zip(whole_numbers(run.value) or (), case.expect, strict=False):
        if given != right:
            return given == ceil(float(1 / rest))
        rest -= Fraction(1, right)
    return False


@exercise.mistake(
    say("greedy_egyptian.adds_one", "Adding 1 to round up"),
    section="6.3",
    advice=say(
        "greedy_egyptian.adds_one_advice",
        "`q // p + 1` is one too many when p divides q: it skips a term that fits exactly. What "
        "does your function take first for 1/2?",
    ),
)
def adds_one(case: Case, run: Run, ask: Ask) -> bool:
    return (whole_numbers(run.value) or ())[:1] == (3,) and case.args == (1, 2)


name_floats(exercise)
