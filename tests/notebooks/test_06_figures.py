"""The claims in lesson 6's prose that no cell beside them prints, and its judge's program."""

import subprocess
import sys
from fractions import Fraction
from itertools import combinations
from unittest.mock import patch

import pytest

from course_lib import (
    EgyptianFraction,
    Limits,
    SearchLimit,
    best_egyptian,
    bfs,
    dfs,
    egyptian_search,
)
from course_lib.puzzles.egyptian_round import Round
from course_lib.puzzles.egyptian_search import IMPROVEMENTS
from course_lib.puzzles.last_two import last_two
from course_lib.puzzles.unit_fractions import fault_in, rank, spell
from tests.notebooks.lesson_code import cell_tagged, definitions
from tests.notebooks.prose import WORDS, assert_prose_says, prose_of
from tests.puzzles.egyptian_oracles import every_sum, proper_fractions

LESSON = "06_egyptian_fractions"
PROGRAM = cell_tagged(LESSON, "judge-program")


def visited(problem, improvements):
    return egyptian_search(problem, improvements).stats.visited


def test_the_numbers_in_the_prose():
    capped = EgyptianFraction(19, 45, max_denominator=45)
    counts = [visited(capped, IMPROVEMENTS[:n]) for n in range(6)]
    greedy = dfs(EgyptianFraction(5, 121)).path[-1].terms
    sums = list(every_sum(Fraction(17, 24), 3))
    free, under_cap = (best_egyptian(227, 827, max_denominator=cap) for cap in (None, 10**7))
    tie = best_egyptian(523, 547)
    with pytest.raises(SearchLimit) as stop:
        bfs(EgyptianFraction(19, 45), limits=Limits(stored=100_000))
    assert sums[-1] == best_egyptian(17, 24)
    phrases = [
        f"There are {WORDS[len(list(every_sum(Fraction(19, 45), 3)))]} ways with three",
        f"no piece below 1/{best_egyptian(19, 45)[-1]}",
        f"here it picks `{best_egyptian(13, 20)}`",
        f"with {WORDS[len(greedy)]} terms and a denominator of {len(str(greedy[-1]))} digits",
        f"nothing above {best_egyptian(5, 121)[-1]}",
        f"let BFS store {stop.value.stats.stored:,} states",
        f"It expanded **{WORDS[stop.value.stats.expanded]}** node",
        "or 1/1,000,000",  # Only an example.
        f"It has {WORDS[len(sums)]} answers",
        f"From {counts[0]:,} nodes to {counts[-1]}",
        f"takes {counts[2]} nodes down to {counts[3]}",
        f"takes {WORDS[len(free)]} terms. Under $10^7$ it takes {WORDS[len(under_cap)]}",
        f"{WORDS[len(tie)]} terms, ending in {tie[-1]}",
    ]
    assert_prose_says(LESSON, phrases)


def test_the_node_of_570_877_is_on_the_way_to_its_best_answer():
    lesson, terms = definitions(LESSON), best_egyptian(570, 877)
    assert lesson.rest == Fraction(1, terms[-2]) + Fraction(1, terms[-1])


def test_the_five_sums_in_the_order_that_a_search_meets_them():
    assert [list(every_sum(Fraction(19, 45), length)) for length in (1, 2, 3)] == [
        [],
        [],
        [[3, 12, 180], [3, 15, 45], [3, 18, 30], [4, 6, 180], [5, 6, 18]],
    ]


def test_the_quizzes():
    sums = [[3, 11, 231], [4, 7, 28], [6, 7, 14, 21]]
    assert [fault_in(terms, 3, 7) for terms in sums] == [None] * 3
    assert min(sums, key=rank) == best_egyptian(3, 7) == [4, 7, 28]
    assert last_two(2, 9) == [(6, 18), (5, 45)]


@pytest.mark.parametrize("fraction", [(19, 45), (2, 3), (3, 7), (7, 15), (13, 20)])
def test_with_highest_on_the_count_saves_no_visit(fraction):
    problem = EgyptianFraction(*fraction, max_denominator=45)
    for size in range(4):
        for others in combinations(["lowest", "last_two", "tighten"], size):
            chosen = ["highest", *others]
            assert visited(problem, chosen) == visited(problem, [*chosen, "count"])


def test_all_five_arrive_at_two_answers_and_each_lowers_the_cap():
    arrived = []

    class Watched(Round):
        def keep_if_best(self, terms):
            super().keep_if_best(terms)
            arrived.append((terms, self.cap))

    with patch("course_lib.puzzles.egyptian_search.Round", Watched):
        egyptian_search(EgyptianFraction(19, 45))
    (_, first_cap), (best, last_cap) = arrived
    assert f"the cap drops to {first_cap}." in prose_of(LESSON)
    assert f"{spell(best)} lowers the cap to {last_cap}," in prose_of(LESSON)


def assert_agrees(fractions):
    names = {"get_ipython": None}
    exec(PROGRAM, names)
    for a, b in fractions:
        found, best = names["best_sum"](a, b), best_egyptian(a, b, max_denominator=10**7)
        assert fault_in(found, a, b) is None
        assert (len(found), found[-1]) == (len(best), best[-1]), (a, b)


def test_the_program_agrees_with_the_solver():
    assert_agrees([*proper_fractions(60), (2, 4), (38, 90), (523, 547), (768, 769)])


@pytest.mark.slow
def test_the_program_on_large_fractions(known_answers):
    rows = [*known_answers("egyptian.tsv"), *known_answers("egyptian_hard.tsv")[::4]]
    assert_agrees((int(row["a"]), int(row["b"])) for row in rows)


def test_the_program_runs_as_a_script():
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], input="19 45\n", text=True)
    assert output == "5 6 18\n"
