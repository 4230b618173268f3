from fractions import Fraction
from math import gcd, isqrt, sqrt

from course_lib.chapters.ch06_egyptian_fractions.last_two_terms import pair_case
from course_lib.puzzles.last_two import last_two
from tests.checks.answers._egyptian_sums import planted


def every_k(p, q, low, cap, *, reduce=True, equal=False, choose=min):
    """Lists all the pairs, trying k from 1. The keywords plant bugs."""
    common = gcd(p, q) if reduce else 1
    p, q, found = p // common, q // common, []
    for k in range(1, min(2 * cap // p, cap * cap // q) + 1):
        gap = isqrt(max(0, k * k * p * p - 4 * k * q))
        x, y = (k * p - gap) // 2, (k * p + gap) // 2
        if x * y == k * q and x + y == k * p and low <= x < y + equal and y <= cap:
            found.append([x, y])
    return choose(found, key=max, default=None)


def by_bisection(p, q, low, cap):
    p, q = Fraction(p, q).as_integer_ratio()
    for k in range(4 * q // p**2 + 1, min(2 * cap // p, cap * cap // q) + 1):
        x, above = 0, k * p // 2 + 1
        while above - x > 1:
            middle = (x + above) // 2
            x, above = (middle, above) if middle * (k * p - middle) <= k * q else (x, middle)
        if x * (k * p - x) == k * q and low <= x < k * p - x <= cap:
            return x, k * p - x
    return None


def each_x(p, q, low, cap):
    for x in range(min(cap, (2 * q - 1) // p), max(low - 1, q // p), -1):
        y, over = divmod(q * x, p * x - q)
        if not over and y <= cap:
            return x, y
    return None


def whichever_is_shorter(p, q, low, cap):
    return (each_x if q // p < 5000 else every_k)(p, q, low, cap)


def every_pair(p, q, low, cap):
    """The slowest honest method, which the statement promises is enough for the small part."""
    if q > 60:
        return every_k(p, q, low, cap)
    pairs = ((x, y) for y in range(low + 1, cap + 1) for x in range(low, y))
    return next(((x, y) for x, y in pairs if Fraction(x + y, x * y) == Fraction(p, q)), None)


def float_root(p, q, low, cap):
    p, q = Fraction(p, q).as_integer_ratio()
    for k in range(4 * q // p**2 + 1, 2 * cap // p + 1):
        gap = sqrt(k * k * p * p - 4 * k * q)
        x, y = (k * p - gap) / 2, (k * p + gap) / 2
        if gap.is_integer() and low <= x and y <= cap:
            return int(x), int(y)
    return None


RIGHT = [every_k, by_bisection, whichever_is_shorter, every_pair]

WRONG = {
    planted(every_k, equal=True): "last_two_terms.repeats",
    planted(every_k, reduce=False): "last_two_terms.unreduced",
    planted(every_k, choose=max): "last_two_terms.largest_y",
    float_root: "last_two_terms.float_root",
    each_x: None,
    lambda p, q, low, cap: every_k(p, q, 1, cap): None,
    lambda p, q, low, cap: every_k(p, q, low, cap - 1): None,
    lambda p, q, low, cap: next(iter(last_two(p, q, low, cap)), None): None,
}


def further_cases(rng):
    for q in range(2, 61):
        for p in rng.sample(range(1, q), min(q - 1, 12)):
            yield pair_case(p, q, rng.randint(1, 2 * q // p), rng.randint(1, 2000))
