from fractions import Fraction
from itertools import combinations, islice

import pytest

from course_lib import InputError, Limits, SearchLimit, best_egyptian, bfs, dfs, iddfs
from course_lib.puzzles.egyptian import EgyptianFraction
from course_lib.puzzles.egyptian_search import IMPROVEMENTS, egyptian_search
from tests.puzzles.egyptian_oracles import best_by_listing, best_subsets, proper_fractions

EVERY_CHOICE = [chosen for size in range(6) for chosen in combinations(IMPROVEMENTS, size)]


def answer(result):
    return result.path and list(result.path[-1].terms)


@pytest.mark.parametrize("improvements", EVERY_CHOICE, ids="+".join)
def test_no_choice_of_improvements_changes_the_answer(improvements):
    for banned in [(), (2, 6)]:
        best = best_subsets(10, banned)
        for a, b in [*proper_fractions(10), (11, 12), (5, 12), (7, 15), (19, 20)]:
            result = egyptian_search(EgyptianFraction(a, b, 10, banned), improvements)
            assert answer(result) == best.get(Fraction(a, b)), (a, b, banned)


@pytest.mark.parametrize("improvements", [c for c in EVERY_CHOICE if "highest" in c], ids="+".join)
def test_without_a_cap(improvements):
    for a, b in proper_fractions(10):
        result = egyptian_search(EgyptianFraction(a, b), improvements)
        assert answer(result) == best_by_listing(a, b)


def test_known_answers(known_answers):
    for row in known_answers("egyptian.tsv"):
        result = egyptian_search(EgyptianFraction(int(row["a"]), int(row["b"])))
        assert answer(result) == [int(x) for x in row["denominators"].split()]


def test_the_result_is_a_path_of_the_problem():
    problem = EgyptianFraction(38, 90)
    result = egyptian_search(problem)
    assert result.path == [((), 19, 45), ((5,), 2, 9), ((5, 6), 1, 18), ((5, 6, 18), 0, 1)]
    assert (result.cost, result.thresholds) == (3, [1, 2, 3])
    assert sum(result.rounds) == result.stats.visited


def test_an_improvement_never_adds_a_node():
    problem = EgyptianFraction(7, 15, max_denominator=16)
    visited = {c: egyptian_search(problem, c).stats.visited for c in EVERY_CHOICE}
    for fewer, more in combinations(EVERY_CHOICE, 2):
        if set(fewer) < set(more):
            assert visited[more] <= visited[fewer], (fewer, more)


def test_successors_go_on_for_ever_and_skip_what_is_banned():
    problem = EgyptianFraction(19, 45, banned=[4])
    children = [child.terms for child, _ in islice(problem.successors(problem.start), 1000)]
    assert children == [(3,), *((x,) for x in range(5, 1004))]


def test_the_general_searches():
    assert answer(dfs(EgyptianFraction(19, 45))) == [3, 12, 180]
    assert iddfs(EgyptianFraction(19, 45, max_denominator=20)).cost == 3
    assert bfs(EgyptianFraction(2, 3, max_denominator=5)).path is None
    with pytest.raises(SearchLimit):
        bfs(EgyptianFraction(19, 45), limits=Limits(stored=1000))


def test_limits():
    with pytest.raises(SearchLimit):
        egyptian_search(EgyptianFraction(5, 121), limits=Limits(visited=20))
    banned = range(2, 9)  # drives the denominators up doubly exponentially, in few nodes
    with pytest.raises(SearchLimit):
        egyptian_search(EgyptianFraction(862, 863, banned=banned), limits=Limits(visited=20_000))


@pytest.mark.parametrize(
    ("problem", "improvements", "cause"),
    [
        (EgyptianFraction(2, 3), ["lowest"], "infinitely many children"),
        (EgyptianFraction(2, 3), ["highest", "quick"], "drawn from"),
        (EgyptianFraction(2, 3), "highest", "drawn from"),
        (EgyptianFraction(2, 3), 5, "drawn from"),
        (Fraction(2, 3), IMPROVEMENTS, "needs an `EgyptianFraction"),
    ],
)
def test_bad_input(problem, improvements, cause):
    with pytest.raises(InputError, match=cause):
        egyptian_search(problem, improvements)


@pytest.mark.slow
def test_the_fast_solver_agrees():
    for a, b in [*proper_fractions(130), *((a, 397) for a in range(1, 397, 3))]:
        assert best_egyptian(a, b) == answer(egyptian_search(EgyptianFraction(a, b))), (a, b)
