from fractions import Fraction
from math import ceil, floor


def with_fractions(p, q, previous, left):
    return [max(previous + 1, ceil(Fraction(q, p))), floor(Fraction(left * q, p))]


def leaving_something_over(p, q, previous, left):
    low, high = max(previous, q // p) + 1, -(-left * q // p) - 1
    return (low, high) if low <= high else (1, 0)


def with_a_sharper_bound(p, q, previous, left):
    low, high = leaving_something_over(p, q, previous, left)
    while high >= low and sum(Fraction(1, high + i) for i in range(left)) < Fraction(p, q):
        high -= 1
    return low, high


def faulty(repeat=False, floats=False, short=False):
    def denominator_range(p, q, previous, left):
        low = max(previous + (not repeat), ceil(q / p) if floats else -(-q // p))
        return low, left * q // p - short

    return denominator_range


RIGHT = [with_fractions, leaving_something_over, with_a_sharper_bound]

WRONG = {
    faulty(repeat=True): "denominator_range.repeats",
    faulty(short=True): "denominator_range.loses_last_candidate",
    faulty(floats=True): "denominator_range.floats",
    lambda p, q, previous, left: (max(previous + 1, -(-q // p)), int(left * q / p)): (
        "denominator_range.floats"
    ),
    lambda p, q, previous, left: (previous + 1, left * q // p): None,
    lambda p, q, previous, left: (max(previous + 1, -(-q // p)), left * q): None,
    lambda p, q, previous, left: (1, 0): None,
}
