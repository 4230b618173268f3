"""The range of the next denominator: it may lose no sum, and admit no hopeless term."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from random import Random

from course_lib.checks.exercise import Ask, Case, Exercise, Run, Wrong
from course_lib.core import say, say_count
from course_lib.puzzles.last_two import last_two
from course_lib.puzzles.unit_fractions import highest_denominator, lowest_denominator, spell

from ._sums import whole_numbers

Terms = tuple[int, ...]


def judge(case: Case, run: Run) -> Wrong | None:
    """`case.expect` holds sums whose first denominators the range must include."""
    p, q, previous, left = case.args
    pair = whole_numbers(run.value)
    if pair is None or len(pair) != 2:
        summary = say(
            "denominator_range.form",
            "{function} did not return a pair of whole numbers, `(low, high)`.",
        )
        return Wrong(summary, expected="")
    low, high = pair
    if lost := [terms for terms in case.expect if not low <= terms[0] <= high]:
        summary = say(
            "denominator_range.too_narrow",
            "{function} leaves out {x}, but {p}/{q} = {sum}.",
            x=lost[0][0],
            p=p,
            q=q,
            sum=spell(lost[0]),
        )
    elif low > high:
        return None
    elif low <= previous:
        summary = say(
            "denominator_range.not_above_the_last",
            "{function} allows {low}, which is not above the last denominator, {previous}.",
            low=low,
            previous=previous,
        )
    elif low < lowest_denominator(p, q):
        summary = say(
            "denominator_range.term_too_large",
            "{function} allows {low}, but 1/{low} is larger than the remainder.",
            low=low,
        )
    elif high * p > left * q:
        summary = say_count(
            "denominator_range.term_too_small",
            "{function} allows {high}, but even {count} copy of 1/{high} is less than the "
            "remainder.",
            "{function} allows {high}, but even {count} copies of 1/{high} add up to less than "
            "the remainder.",
            left,
            high=high,
        )
    else:
        return None
    usual = max(previous + 1, lowest_denominator(p, q)), highest_denominator(p, q, left)
    return Wrong(
        summary, say("denominator_range.for_example", "{pair}, for example", pair=str(usual))
    )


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
    about = say(
        "denominator_range.case",
        "the remainder {p}/{q}, with `previous` = {previous} and `left` = {left}",
        p=p,
        q=q,
        previous=previous,
        left=left,
    )
    needed = tuple(terms for terms in sums if terms[0] > previous)
    return Case(p, q, previous, left, expect=needed, about=about)


@exercise.part(say("denominator_range.part_small", "Small numbers"), points=2)
def small(rng: Random) -> Iterator[Case]:
    for q in [*range(2, 10), *sorted(rng.sample(range(10, 40), 4))]:
        for p in range(1, q) if q < 10 else sorted(rng.sample(range(2, q), 4)):
            for left in (2, 3, 4) if q < 10 and 2 * p > q else (2, 3):
                for previous in sorted({1, q // p, q // p + 1, left * q // p}):
                    yield range_case(p, q, previous, left)


@exercise.part(say("denominator_range.part_large", "Numbers of 20 digits and more"), points=1)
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
    say("denominator_range.repeats", "Allowing the last term again"),
    section="6.6",
    advice=say(
        "denominator_range.repeats_advice",
        "The terms must all be different. What is the first denominator that is still free?",
    ),
)
def repeats(case: Case, run: Run, ask: Ask) -> bool:
    low, high = ends(run)
    return case.args[2] == low <= high and ends(ask(range_case(2, 9, 6, 3)))[0] == 6


@exercise.mistake(
    say("denominator_range.loses_last_candidate", "Losing the last candidate"),
    section="6.6",
    advice=say(
        "denominator_range.loses_last_candidate_advice",
        "The bound is x < left·q/p. If that quotient is not whole, rounding it down has already "
        "made it smaller. When do you still need to subtract 1?",
    ),
)
def loses_the_last(case: Case, run: Run, ask: Ask) -> bool:
    p, q, _, left = case.args
    high = ends(run)[1]
    return high == left * q // p - 1 and any(terms[0] > high for terms in case.expect)


@exercise.mistake(
    say("denominator_range.floats", "Dividing with floats"),
    section="6.3",
    advice=say(
        "denominator_range.floats_advice",
        "Your range is right to about 16 digits and no further, which suggests a float. `/` makes "
        "a float, even if you round it afterwards. How do you round up with `//`?",
    ),
)
def floats(case: Case, run: Run, ask: Ask) -> bool:
    p, q, _, left = case.args
    pairs = zip(ends(run), (q // p, left * q // p), strict=True)
    return any(2 < abs(given - right) < right // 10**14 for given, right in pairs)
