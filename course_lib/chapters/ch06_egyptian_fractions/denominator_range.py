"""The range of the next denominator: it may lose no sum, and admit no hopeless term."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.puzzles.last_two import last_two
from course_lib.puzzles.unit_fractions import highest_denominator, lowest_denominator, spell

from ._sums import whole_numbers

Terms = tuple[int, ...]


def judge(case: Case, run: Run) -> Wrong | None:
    """`case.expect` holds sums whose first denominators the range must include."""
    p, q, previous, left = case.args
    pair = whole_numbers(run.value)
    if pair is None or len(pair) != 2:
        return Wrong("did not return a pair of whole numbers, (low, high).", expected="")
    low, high = pair
    if lost := [terms for terms in case.expect if not low <= terms[0] <= high]:
        summary = f"leaves out {lost[0][0]}, but {p}/{q} = {spell(lost[0])}."
    elif low > high:
        return None
    elif low <= previous:
        summary = f"allows {low}, which is not above the last denominator, {previous}."
    elif low < lowest_denominator(p, q):
        summary = f"allows {low}, but 1/{low} is larger than the remainder."
    elif high * p > left * q:
        summary = f"allows {high}, but even {left} copies of 1/{high} fall short of the remainder."
    else:
        return None
    usual = max(previous + 1, lowest_denominator(p, q)), highest_denominator(p, q, left)
    return Wrong(summary, expected=f"{usual}, for one")


exercise = Exercise("repair", judge=judge, forbid=[lowest_denominator, highest_denominator])


@cache
def one_sum_for_each_start(rest: Fraction, low: int, left: int) -> tuple[Terms, ...]:
    p, q = rest.as_integer_ratio()
    if left == 2:
        return tuple(last_two(p, q, low))
    starts = range(max(low, q // p + 1), highest_denominator(p, q, left) + 1)
    tails = {x: one_sum_for_each_start(rest - Fraction(1, x), x + 1, left - 1) for x in starts}
    return tuple((x, *found[0]) for x, found in tails.items() if found)


def range_case(p: int, q: int, previous: int, left: int, *sums: Terms) -> Case:
    sums = sums or one_sum_for_each_start(Fraction(p, q), 2, left)
    about = f"p/q = {p}/{q}, previous = {previous}, left = {left}"
    needed = tuple(terms for terms in sums if terms[0] > previous)
    return Case(p, q, previous, left, expect=needed, about=about)


@exercise.part("Small numbers", points=2)
def small(rng: Random) -> Iterator[Case]:
    for q in [*range(2, 10), *sorted(rng.sample(range(10, 40), 4))]:
        for p in range(1, q) if q < 10 else sorted(rng.sample(range(2, q), 4)):
            for left in (2, 3, 4) if q < 10 and 2 * p > q else (2, 3):
                for previous in sorted({1, q // p, q // p + 1, left * q // p}):
                    yield range_case(p, q, previous, left)


@exercise.part("Numbers of 20 digits and more", points=1)
def large(rng: Random) -> Iterator[Case]:
    for digits in range(18, 30):
        x = rng.randrange(10**digits, 2 * 10**digits)
        # The first begins at the very bottom of its range, and the others at the very top.
        for terms in (x, 2 * x * x + 1), (x, x + 1), (x, x + 1, x + 2):
            p, q = sum(Fraction(1, y) for y in terms).as_integer_ratio()
            yield range_case(p, q, rng.choice([1, x - 1]), len(terms), terms)


def ends(run: Run) -> Terms:
    pair = whole_numbers(run.value) or ()
    return pair if len(pair) == 2 else (0, 0)


@exercise.mistake(
    "Allowing the last term again",
    section="6.6",
    advice="The terms must all be different. What is the first denominator that is still free?",
)
def repeats(case: Case, run: Run, ask: Ask) -> bool:
    low, high = ends(run)
    return case.args[2] == low <= high and ends(ask(range_case(2, 9, 6, 3)))[0] == 6


@exercise.mistake(
    "Losing the last candidate",
    section="6.6",
    advice="The bound is x < left·q/p. If that quotient is not whole, rounding it down has "
    "already made it smaller. When is there still a 1 to take off?",
)
def loses_the_last(case: Case, run: Run, ask: Ask) -> bool:
    p, q, _, left = case.args
    high = ends(run)[1]
    return high == left * q // p - 1 and any(terms[0] > high for terms in case.expect)


@exercise.mistake(
    "Dividing with floats",
    section="6.3",
    advice="Your range is right to about 16 digits and no further, which is the mark of a float. "
    "`/` makes one, even if you round it afterwards. How do you round up with `//`?",
)
def floats(case: Case, run: Run, ask: Ask) -> bool:
    p, q, _, left = case.args
    pairs = zip(ends(run), (q // p, left * q // p), strict=True)
    return any(2 < abs(given - right) < right // 10**14 for given, right in pairs)
