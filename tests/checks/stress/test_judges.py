from fractions import Fraction
from random import Random

import pytest

from course_lib import KnightsPuzzle, SlidingPuzzle, bidirectional_bfs
from course_lib.checks.stress.hunt import Counterexample, hunt
from course_lib.checks.stress.judges import EgyptianJudge, KnightsJudge, TilesJudge

GOAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)
JUDGES = {
    "tiles": lambda seed=0: TilesJudge(GOAL, 31, Random(seed)),
    "knights": lambda seed=0: KnightsJudge(15, 20, Random(seed)),
    "egyptian": lambda seed=0: EgyptianJudge(None, None, Random(seed)),
}


def smallest_failure(judge, fails, count=200):
    def attempt(case):
        return Counterexample("wrong answer", case, case.answer) if fails(case) else None

    return hunt(judge.cases(count), attempt, judge.smaller).failure.case


@pytest.mark.parametrize("name", JUDGES)
def test_cases_are_seeded_distinct_and_smallest_first(name):
    cases = JUDGES[name]().cases(100)
    assert cases == JUDGES[name]().cases(100) != JUDGES[name](1).cases(100)
    assert cases == sorted(set(cases)) and len(cases) == 100


def test_tiles_cover_every_distance_in_the_judges_format():
    cases = JUDGES["tiles"]().cases(40)
    assert {case.answer[0] for case in cases} == set(range(31))
    for case in cases:
        assert sorted(case.text) == sorted("012345678\n")
        assert (bidirectional_bfs(SlidingPuzzle(case.text, GOAL)).cost,) == case.answer


def test_larger_tiles_are_spaced():
    cases = TilesJudge(tuple(range(16)), 6, Random(0)).cases(20)
    assert {case.answer[0] for case in cases} == set(range(7))
    for case in cases:
        assert (bidirectional_bfs(SlidingPuzzle(case.text.split(), range(16))).cost,) == case.answer


def test_knights_lie_on_both_sides_of_the_limit():
    cases = KnightsJudge(15, 17, Random(0)).cases(18)
    assert [case.answer[0] for case in cases] == [*range(16), -1, -1]
    for moves, case in enumerate(cases):
        count, *rows = case.text.splitlines()
        assert (count, list(map(len, rows))) == ("1", [5] * 5)
        assert bidirectional_bfs(KnightsPuzzle("".join(rows))).cost == moves


def test_fractions_keep_to_the_judges_promises():
    cases = JUDGES["egyptian"]().cases(200)
    for case in cases:
        a, b = map(int, case.text.split())
        assert 1 < a < b < 1000 and case.answer[-1] <= 10**7
        assert sum(Fraction(1, x) for x in case.answer) == Fraction(a, b)
    texts = {case.text for case in cases}
    assert "2 4\n" in texts and "227 827\n" not in texts


def test_options_change_the_fractions_and_their_answers():
    def answers(cap, terms):
        return {case.text: case.answer for case in EgyptianJudge(cap, terms, Random(0)).cases(20)}

    assert answers(10**12, None)["227 827\n"] == (4, 41, 10433, 1415006924)
    assert len(answers(10**7, None)["227 827\n"]) == 5
    assert max(map(len, answers(None, 2).values())) == 2


@pytest.mark.parametrize(
    ("output", "fault"),
    [
        ((4, 36, 633, 3798), None),
        ((6, 9, 633, 3798), None),
        ((3798, 633, 9, 6), "ascending"),
        ((4, 36, 633, 3799), "add up to"),
        ((4, 36, 633, 3799, 3798 * 3799), "5 terms, but 4"),
        ((4, 34, 4783, 68626484), "ends at 68626484"),
    ],
)
def test_any_tie_is_right_and_nothing_else(output, fault):
    judge = JUDGES["egyptian"]()
    case = next(case for case in judge.cases(10) if case.text == "59 211\n")
    found = judge.fault(case, output)
    assert found is None if fault is None else fault in str(found)


def test_shrinking_finds_smaller_cases_than_the_first_pass_tried():
    assert smallest_failure(JUDGES["tiles"](), lambda case: case.size >= (9,), 3).size == (9,)
    assert smallest_failure(JUDGES["knights"](), lambda case: case.size >= (4,), 3).size == (4,)
    assert smallest_failure(JUDGES["egyptian"](), lambda c: len(c.answer) > 2, 3).text == "4 5\n"
