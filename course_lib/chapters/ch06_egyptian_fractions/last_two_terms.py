"""Solving 1/x + 1/y = p/q."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.core import say, sentences
from course_lib.puzzles.last_two import last_two
from course_lib.puzzles.unit_fractions import fault_in, spell

from ._sums import OURS, random_fraction, whole_numbers

SMALL_CAP = 100  # low enough to try every pair, in Fractions


def judge(case: Case, run: Run) -> Wrong | None:
    p, q, low, cap = case.args
    pair = whole_numbers(run.value)
    if pair == case.expect and (pair or run.value is None):
        return None
    if run.value is None:
        summary = say(
            "last_two_terms.missed",
            "{function} found no pair, but {p}/{q} = {sum}.",
            p=p,
            q=q,
            sum=spell(case.expect),
        )
        return Wrong(summary)
    if pair is None or len(pair) != 2:
        return Wrong(
            say(
                "last_two_terms.form", "{function} should return `None` or a pair of whole numbers."
            )
        )
    if fault := fault_in(pair, p, q, cap):
        summary = say("last_two_terms.invalid", "{function} did not return a valid pair.")
        return Wrong(sentences(summary, fault), str(case.expect))
    if pair[0] < low:
        summary = say(
            "last_two_terms.below_low",
            "{function} returned a pair whose x is below `low`, which is {low}.",
            low=low,
        )
        return Wrong(summary, str(case.expect))
    return Wrong(
        say("last_two_terms.not_the_best", "{function} found a pair, but another has a smaller y.")
    )


exercise = Exercise("write", judge=judge, forbid=OURS)


def pairs(p: int, q: int, low: int, cap: int) -> list[tuple[int, int]]:
    common = gcd(p, q)
    return last_two(p // common, q // common, low, cap)


def pair_case(p: int, q: int, low: int, cap: int) -> Case:
    about = say(
        "last_two_terms.case",
        "the fraction {p}/{q}, with `low` = {low} and `cap` = {cap}",
        p=p,
        q=q,
        low=low,
        cap=cap,
    )
    return Case(p, q, low, cap, expect=next(iter(pairs(p, q, low, cap)), None), about=about)


def at_the_edges(p: int, q: int, cap: int) -> Iterator[Case]:
    """With room to spare; with the best pair just inside low and cap; and just outside each."""
    yield pair_case(p, q, 1, cap)
    for x, y in pairs(p, q, 1, cap)[:1]:
        yield from (pair_case(p, q, x, y), pair_case(p, q, x + 1, cap), pair_case(p, q, 1, y - 1))


@exercise.part(say("last_two_terms.part_small", "Small numbers"), points=2)
def small(rng: Random) -> Iterator[Case]:
    fractions = [(p, q) for q in range(2, 19) for p in range(1, q)]
    fractions += [random_fraction(rng, 19, 60) for _ in range(40)]
    for p, q in sorted(fractions, key=lambda fraction: fraction[::-1]):
        yield from at_the_edges(p, q, min(SMALL_CAP, 2 * q * q))


@exercise.part(say("last_two_terms.part_large", "Numbers of up to 24 digits"), points=2)
def large(rng: Random) -> Iterator[Case]:
    for digits in range(12, 23):
        common = rng.randint(1, 4)
        x = common * rng.randrange(10**digits // 8, 10**digits // 4)
        y = common * rng.randrange(10**digits, 2 * 10**digits)
        p, q = (Fraction(1, x) + Fraction(1, y)).as_integer_ratio()
        if gcd(x, y) <= 6:  # which keeps cap²/q small
            yield from at_the_edges(p, q, 2 * y)
            yield pair_case(6 * p, 6 * q, 1, 2 * y)
            if gcd(p, q + 1) == 1:
                yield pair_case(p, q + 1, 1, 2 * y)  # the root is very nearly whole


def solves(case: Case, ask: Ask) -> bool:
    run = ask(case)
    return run.outcome == "returned" and judge(case, run) is None


@exercise.mistake(
    say("last_two_terms.repeats", "The same term twice"),
    section="6.7",
    advice=say(
        "last_two_terms.repeats_advice",
        "The two terms must be different. Which value of D, or which x, makes them equal?",
    ),
)
def repeats(case: Case, run: Run, ask: Ask) -> bool:
    p, q, _, _ = case.args
    return [x * p for x in whole_numbers(run.value) or ()] == [2 * q, 2 * q]


@exercise.mistake(
    say("last_two_terms.unreduced", "Not reducing the fraction"),
    section="6.7",
    advice=say(
        "last_two_terms.unreduced_advice",
        "Your function is right on the same fraction in lowest terms. When is it true that x + y "
        "must be a multiple of p?",
    ),
)
def unreduced(case: Case, run: Run, ask: Ask) -> bool:
    p, q, low, cap = case.args
    common = gcd(p, q)
    return common > 1 and solves(pair_case(p // common, q // common, low, cap), ask)


@exercise.mistake(
    say("last_two_terms.largest_y", "The largest y, not the smallest"),
    section="6.7",
    advice=say(
        "last_two_terms.largest_y_advice",
        "The pair with the smallest x has the largest y. From which end should you look?",
    ),
)
def wrong_end(case: Case, run: Run, ask: Ask) -> bool:
    return [run.value] == pairs(*case.args)[-1:] and ask(pair_case(1, 6, 1, 99)).value == (7, 42)


@exercise.mistake(
    say("last_two_terms.float_root", "A square root in floating point"),
    section="6.7",
    advice=say(
        "last_two_terms.float_root_advice",
        "Your sum is right for as many digits as a float holds, and no further. `sqrt`, `** 0.5` "
        "and `/` all make floats. Can you check in whole numbers that the root is exact?",
    ),
)
def floats(case: Case, run: Run, ask: Ask) -> bool:
    pair = whole_numbers(run.value)
    if not pair or min(pair) < 10**9:
        return False
    return 0 < abs(sum(Fraction(1, x) for x in pair) / Fraction(*case.args[:2]) - 1) < 1e-14
