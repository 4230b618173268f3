"""Exact arithmetic on sums of unit fractions.

What is left to write is p/q. A term is named by its denominator, so [2, 6] is 1/2 + 1/6.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import gcd
from numbers import Integral

from ..core import Message, Text, say
from ..search import InputError

LARGEST_DENOMINATOR = 1_000_000  # of the fraction asked about; an answer's may be far larger


def lowest_denominator(p: int, q: int) -> int:
    """Return the smallest x for which 1/x fits into p/q.

    >>> lowest_denominator(19, 45)
    3
    """
    return -(-q // p)


def highest_denominator(p: int, q: int, terms: int) -> int:
    """Return the largest x that can begin a sum of at most `terms` distinct terms making p/q.

    >>> highest_denominator(19, 45, terms=3)
    7
    """
    if terms == 1:
        return q // p
    return (terms * q - 1) // p  # the later terms are smaller than 1/x, so terms/x > p/q


def fewest_terms(p: int, q: int, low: int) -> int:
    """Return how many terms p/q would need if every one could be as large as 1/low.

    >>> fewest_terms(19, 45, low=8)
    4
    """
    return -(-p * low // q)


def spell(terms: Iterable[int]) -> str:
    """Write denominators as a sum.

    >>> spell([5, 6, 18])
    '1/5 + 1/6 + 1/18'
    """
    return " + ".join(f"1/{x}" for x in terms)


def rank(terms: Sequence[int]) -> tuple[int, ...]:
    """Sort key, best first: fewest terms, smallest largest denominator, next largest, ..."""
    return (len(terms), *sorted(terms, reverse=True))


def fault_in(
    terms: Sequence[int],
    a: int,
    b: int,
    max_denominator: int | None = None,
    banned: Iterable[int] = (),
) -> Message | None:
    """Say why `terms` is not a way to write a/b, or return None if it is one.

    >>> print(fault_in([3, 3], 2, 3))
    The denominator 3 is repeated.
    """
    if not terms:
        return say("fractions.no_terms", "There are no terms.")
    if min(terms) < 1:
        return say("fractions.not_positive", "The denominator {x} is not positive.", x=min(terms))
    for x, y in pairwise(sorted(terms)):
        if x == y:
            return say("fractions.repeated", "The denominator {x} is repeated.", x=x)
    if (total := sum(Fraction(1, x) for x in terms)) != Fraction(a, b):
        # Python refuses to print an integer of thousands of digits.
        shown = str(total) if total.denominator < 10**60 else f"≈{float(total):.6g}"
        return say(
            "fractions.wrong_total",
            "The terms add up to {total}, not {a}/{b}.",
            total=shown,
            a=a,
            b=b,
        )
    if list(terms) != sorted(terms):
        return say("fractions.not_ascending", "The denominators are not in ascending order.")
    if used := set(terms).intersection(banned):
        return say("fractions.banned", "The denominator {x} is banned.", x=min(used))
    if max_denominator is not None and terms[-1] > max_denominator:
        return say(
            "fractions.above_cap",
            "The denominator {x} is above the cap of {cap}.",
            x=terms[-1],
            cap=max_denominator,
        )
    return None


def check_fraction(a: int, b: int) -> tuple[int, int]:
    """Return a/b in lowest terms, or raise InputError unless it lies between 0 and 1."""
    a = _whole(a, say("fractions.numerator", "The numerator"))
    b = _whole(b, say("fractions.denominator", "The denominator"))
    if b == 0:
        raise InputError(say("fractions.zero_denominator", "{a}/0 has a zero denominator.", a=a))
    if not 0 < a < b:
        raise InputError(
            say(
                "fractions.improper",
                "{a}/{b} is not a proper fraction: a/b needs 0 < a < b.",
                a=a,
                b=b,
            )
        )
    common = gcd(a, b)
    if b // common > LARGEST_DENOMINATOR:
        raise InputError(
            say(
                "fractions.too_large",
                "The denominator of {a}/{b} is too large: in lowest terms it may be at most "
                "{most:,}.",
                a=a,
                b=b,
                most=LARGEST_DENOMINATOR,
            )
        )
    return a // common, b // common


def check_rules(
    max_denominator: int | None, banned: Iterable[int]
) -> tuple[int | None, frozenset[int]]:
    """Return the cap and the banned denominators as plain ints, or raise InputError."""
    if max_denominator is not None:
        max_denominator = _whole(max_denominator, "`max_denominator`")
        if max_denominator < 1:
            raise InputError(
                say(
                    "fractions.cap_too_small",
                    "The cap on denominators must be at least 1, not {cap}. Leave it out for no "
                    "cap.",
                    cap=max_denominator,
                )
            )
    if not isinstance(banned, Iterable) or isinstance(banned, str | bytes):
        raise InputError(
            say(
                "fractions.banned_not_a_collection",
                "`banned` must be a collection of denominators like [33], not `{value}`.",
                value=repr(banned),
            )
        )
    each = say("fractions.banned_denominator", "A banned denominator")
    return max_denominator, frozenset(_whole(x, each) for x in banned)


def _whole(value: object, name: Text) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise InputError(
            say(
                "fractions.not_whole",
                "{name} must be a whole number (an `int`), not `{value}`.",
                name=name,
                value=repr(value),
            )
        )
    return int(value)  # numpy's integers would overflow
