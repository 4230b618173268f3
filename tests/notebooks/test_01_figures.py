"""The figures that the prose of chapter 1 quotes."""

from itertools import islice

import networkx as nx
import pytest

from course_lib import SlidingPuzzle, UniformTree, bfs, iddfs, layers
from course_lib.views.deepening_cost import round_sizes
from tests.notebooks.lesson_code import definitions


@pytest.fixture(scope="module")
def lesson():
    return definitions("01_cost_of_repeated_search")


def test_the_opening_puzzle(lesson):
    breadth, deep = bfs(lesson.puzzle), iddfs(lesson.puzzle)
    assert (breadth.cost, breadth.stats.stored) == (18, 29_446)
    assert (deep.cost, deep.stats.stored) == (18, 19)
    assert breadth.stats.visited < deep.stats.visited / 6


def test_the_cave(lesson):
    short, long = "S → B → E → G", "S → A → C → F → H → G"
    found = [lesson.outcome(lesson.cave, limit) for limit in range(2, 7)]
    assert found == ["cut off", short, short, long, long]
    assert [lesson.outcome(lesson.blocked, limit) for limit in (4, 5)] == ["cut off", "exhausted"]
    assert lesson.path == list("SACFDBEG")


def test_the_cost_of_the_rounds(lesson):
    *wasted, last = lesson.rounds
    assert (sum(wasted), last, last - wasted[-1]) == (453, 1_365, 1_024)
    for b in range(2, 11):
        for d in range(13):
            assert sum(round_sizes(b, d)) * (b - 1) < round_sizes(b, d)[-1] * b


def test_memory(lesson):
    def peaks(d):
        lazy, listed = lesson.HeavyTree(d), lesson.HeavyTree(d, list)
        return [lesson.peak_kb(*run) for run in [(bfs, lazy), (iddfs, listed), (iddfs, lazy)]]

    (breadth, listed, lazy), deeper = peaks(3), peaks(5)
    assert deeper[0] / breadth == pytest.approx(16, rel=0.1)
    assert [deeper[1] - listed, deeper[2] - lazy] == pytest.approx([80, 20], abs=6)
    assert round_sizes(4, 12)[-1] * 10_000 > 200e9


def test_pruning(lesson):
    totals = {rule: sum(rounds) for rule, rounds in lesson.by_round.items()}
    assert totals == {"none": 350_286_076, "parent": 190_706, "path": 188_282}
    growth = [round((n[17] / n[11]) ** (1 / 6), 2) for n in lesson.by_round.values()]
    assert growth == [2.83, 1.73, 1.73]
    small = SlidingPuzzle("123405786")
    assert [iddfs(small, prune=rule).stats.visited for rule in totals] == [22, 19, 19]
    assert iddfs(lesson.sealed_goal(8)).stats.visited == 41_099


def test_the_unpruned_count_is_that_of_a_real_search(lesson, monkeypatch):
    nearer = SlidingPuzzle(bfs(lesson.puzzle).path[-9], lesson.puzzle.goal)
    monkeypatch.setitem(lesson.unpruned.__wrapped__.__globals__, "puzzle", nearer)
    counted = [lesson.unpruned(nearer.start, limit)[0] for limit in range(9)]
    assert counted == iddfs(nearer, prune="none").rounds


def test_the_shortest_loop_takes_12_moves(lesson):
    near = [board for layer in islice(layers(lesson.puzzle), 9) for board in layer]
    moves = ((board, child) for board in near for child, _ in lesson.puzzle.successors(board))
    assert nx.girth(nx.Graph(moves)) == 12


def test_the_visited_set_answers_3_for_2(lesson):
    found = [lesson.reaches_goal(lesson.shortcut, 0, limit, set()) for limit in range(4)]
    assert (found.index(True), bfs(lesson.shortcut).cost) == (3, 2)


def test_where_it_loses(lesson):
    assert iddfs(UniformTree(1, 50)).stats.visited == 51 * 52 // 2
    assert "928 arrivals at 25 cells" in lesson.open_room(5).alt
    assert "35,104 arrivals at 49 cells" in lesson.open_room(7).alt
    assert [lesson.capped(UniformTree(1, moves)) for moves in (30, 31)] == [30, "no path"]
