from fractions import Fraction
from itertools import pairwise
from math import gcd, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_lib.puzzles.last_two import last_two, prime_powers
from course_lib.puzzles.unit_fractions import (
    fault_in,
    fewest_terms,
    highest_denominator,
    lowest_denominator,
    rank,
)
from tests.puzzles.egyptian_oracles import every_sum, proper_fractions


def test_bounds_admit_every_sum():
    for p, q in proper_fractions(14):
        for length in (1, 2, 3):
            for terms in every_sum(Fraction(p, q), length):
                assert lowest_denominator(p, q) <= terms[0] <= highest_denominator(p, q, length)
                assert fewest_terms(p, q, terms[0]) <= length


def test_bounds_are_the_last_values_that_pass():
    for p, q in proper_fractions(20):
        low, high = lowest_denominator(p, q), highest_denominator(p, q, 3)
        assert Fraction(1, low) <= Fraction(p, q) < Fraction(1, low - 1)
        assert Fraction(3, high + 1) <= Fraction(p, q) < Fraction(3, high)


def pairs_by_listing(p, q, low=1, cap=None):
    pairs = every_sum(Fraction(p, q), 2, low)
    return [(x, y) for x, y in pairs if cap is None or y <= cap][::-1]


def test_last_two_on_every_small_fraction():
    for p, q in proper_fractions(40):
        for low, cap in [(1, None), (7, None), (1, 30), (5, 60), (1, 1)]:
            assert last_two(p, q, low, cap) == pairs_by_listing(p, q, low, cap)


@given(
    p=st.sampled_from([1, 11, 13, 101]),
    factors=st.lists(st.sampled_from([2, 4, 6, 9, 10, 14]), min_size=3, max_size=4),
    above=st.integers(0, 500),
    stretch=st.none() | st.integers(1, 300),
)
def test_last_two_where_it_has_a_choice_of_method(p, factors, above, stretch):
    q = prod(factors)
    low, cap = q // p + above, stretch and stretch * q // p
    assert last_two(p, q, low, cap, factors=factors) == pairs_by_listing(p, q, low, cap)


def test_last_two_of_a_unit_fraction_are_half_the_divisors_of_its_square():
    q = 2**10 * 3**5 * 1_000_003
    pairs = last_two(1, q)
    assert len(set(pairs)) == (21 * 11 * 3 - 1) // 2
    assert all(Fraction(1, x) + Fraction(1, y) == Fraction(1, q) for x, y in pairs)


@given(st.lists(st.integers(1, 3000), min_size=1, max_size=4), st.integers(1, 50))
def test_prime_powers_multiply_back(factors, cancelled):
    q = prod(factors) // gcd(prod(factors), cancelled)
    powers = prime_powers(q, factors, lambda steps: None)
    assert prod(prime**exponent for prime, exponent in powers) == q
    assert all(prime % d for prime, _ in powers for d in range(2, prime))


def test_rank_prefers_fewer_terms_then_smaller_denominators_from_the_largest_down():
    sums = [[4, 500], [5, 6, 18], [3, 9, 45], [3, 15, 45], [3, 12, 180]]
    assert all(rank(better) < rank(worse) for better, worse in pairwise(sums))


@pytest.mark.parametrize(
    ("terms", "rules", "fault"),
    [
        ([2, 6], {"max_denominator": 6, "banned": [3]}, None),
        ([], {}, "There are no terms."),
        ([0, 2], {}, "The denominator 0 is not positive."),
        ([3, 3], {}, "The denominator 3 is repeated."),
        ([2, 7], {}, "The terms add up to 9/14, not 2/3."),
        ([2, 10**5000], {}, "The terms add up to ≈0.5, not 2/3."),
        ([6, 2], {}, "The denominators are not in ascending order."),
        ([2, 6], {"banned": [6]}, "The denominator 6 is banned."),
        ([2, 6], {"max_denominator": 5}, "The denominator 6 is above the cap of 5."),
    ],
)
def test_fault_in(terms, rules, fault):
    found = fault_in(terms, 2, 3, **rules)
    assert (found and str(found)) == fault
