import random
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_lib import InputError, Limits, SearchLimit, best_egyptian
from course_lib.puzzles.egyptian import EgyptianFraction
from course_lib.puzzles.egyptian_search import egyptian_search
from tests.puzzles.egyptian_oracles import best_by_listing, best_subsets, proper_fractions


def numbers(text):
    return [int(word) for word in text.split()]


@pytest.mark.parametrize("name", ["egyptian.tsv", "egyptian_hard.tsv"])
def test_known_answers(known_answers, name):
    for row in known_answers(name):
        assert best_egyptian(int(row["a"]), int(row["b"])) == numbers(row["denominators"])


def test_against_listing_every_sum():
    for a, b in proper_fractions(16):
        assert best_egyptian(a, b) == best_by_listing(a, b)


@given(st.sampled_from(proper_fractions(9)), st.sets(st.integers(4, 40), max_size=6))
def test_banned_against_listing_every_sum(fraction, banned):
    assert best_egyptian(*fraction, banned=banned) == best_by_listing(*fraction, banned)


@pytest.mark.parametrize(("cap", "banned"), [(1, ()), (6, ()), (16, ()), (20, (2, 3, 12))])
def test_a_cap_against_every_subset(cap, banned):
    best = best_subsets(cap, banned)
    reachable = [total for total in best if total.denominator <= 10**6]
    totals = random.Random(cap).sample(reachable, min(len(reachable), 400))
    for total in [*totals, *(Fraction(a, b) for a, b in proper_fractions(42))]:
        found = best_egyptian(total.numerator, total.denominator, cap, banned)
        assert found == best.get(total), total


@given(st.sampled_from(proper_fractions(60)), st.integers(0, 3))
def test_a_cap_just_below_the_answer_against_the_readable_search(fraction, tighter):
    cap = best_egyptian(*fraction)[-1] - tighter
    found = best_egyptian(*fraction, max(cap, 1))
    if found and len(found) <= 5:
        assert tuple(found) == egyptian_search(EgyptianFraction(*fraction, cap)).path[-1].terms
    assert (found == best_egyptian(*fraction)) == (tighter == 0)


def test_a_textbooks_files(public_data):
    inputs = sorted((public_data / "egyptian").glob("fraction*.in"))
    assert inputs
    for file in inputs:
        found = best_egyptian(*numbers(file.read_text(encoding="utf-8")))
        theirs = numbers(file.with_suffix(".out").read_text(encoding="utf-8"))
        assert (len(found), found[-1]) == (len(theirs), theirs[-1])


def test_the_uva_sample(public_data):
    file = public_data / "egyptian" / "uva12558_sample.in"
    cases = [numbers(line) for line in file.read_text(encoding="utf-8").splitlines()[1:]]
    answers = file.with_suffix(".out").read_text(encoding="utf-8").splitlines()
    assert cases
    for (a, b, _, *banned), line in zip(cases, answers, strict=True):
        theirs = [int(x) for x in re.findall(r"[=+]1/(\d+)", line)]
        assert best_egyptian(a, b, banned=banned) == theirs


def test_the_judges_cap_changes_an_answer():
    assert best_egyptian(227, 827) == [4, 41, 10433, 1415006924]
    assert len(best_egyptian(227, 827, max_denominator=10**7)) == 5


def test_unreduced_unit_and_numpy_input():
    assert best_egyptian(2, 4) == [2]
    assert best_egyptian(1, 89) == [89]
    assert best_egyptian(19 * 10**30, 45 * 10**30) == [5, 6, 18]
    found = best_egyptian(np.int32(227), np.int32(827), banned=np.array([7]))
    assert found[-1] == 1415006924
    assert {type(x) for x in found} == {int}


def test_banned_may_be_an_iterator():
    assert best_egyptian(1, 2, banned=iter([2, 3])) == [4, 6, 12]


@pytest.mark.parametrize(
    ("a", "b", "cap"), [(732, 733, 5000), (28, 29, 100), (999_982, 999_983, 10**6), (1, 7, 6)]
)
def test_no_answer_is_proved_in_a_few_steps(a, b, cap):
    assert best_egyptian(a, b, cap, limits=Limits(visited=100)) is None


@pytest.mark.parametrize(
    "arguments", [(165, 991), (99, 100, 200, range(2, 50)), (1, 2, None, range(2, 100_000))]
)
def test_a_limit_is_never_read_as_no_answer(arguments):
    with pytest.raises(SearchLimit, match=r"limit of 5,000 steps\. No answer has fewer than \d+"):
        best_egyptian(*arguments, limits=Limits(visited=5000))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((1, 0), "zero denominator"),
        ((0, 5), "0 < a < b"),
        ((-1, 5), "0 < a < b"),
        ((-1, -5), "0 < a < b"),
        ((5, 5), "0 < a < b"),
        ((7, 5), "0 < a < b"),
        ((1.0, 5), "numerator must be a whole number"),
        ((True, 5), "numerator must be a whole number"),
        ((1, "5"), "denominator must be a whole number"),
        ((2, 1_000_001), "at most 1,000,000"),
        ((2, 3, 0), "at least 1"),
        ((2, 3, 1e7), "`max_denominator` must be a whole number"),
        ((2, 3, None, 2), "collection of denominators"),
        ((2, 3, None, "2"), "collection of denominators"),
        ((2, 3, None, [2.5]), "banned denominator must be a whole number"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(InputError, match=cause):
        best_egyptian(*arguments)
