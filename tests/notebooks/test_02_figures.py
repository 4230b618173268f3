"""The figures that the prose of chapter 2 quotes."""

from collections import Counter

import networkx as nx
import numpy as np
import pytest

from course_lib import SlidingPuzzle, astar, manhattan, misplaced, zero
from course_lib.solvers.eight_puzzle import distance_table
from tests.notebooks.lesson_code import definitions


@pytest.fixture(scope="module")
def lesson():
    return definitions("02_heuristics")


def expansions(problem, h):
    """How often A* expands each state."""
    counts = Counter()

    class Watched:
        start, is_goal = problem.start, problem.is_goal

        def successors(self, state):
            counts[state] += 1
            return problem.successors(state)

    astar(Watched(), h)
    return counts


def test_the_road_map(lesson):
    runs = [(result.cost, result.stats.expanded) for result in lesson.results.values()]
    assert runs == [(8, 6), (10, 2), (8, 4)]
    assert list(expansions(lesson.trip, lesson.straight_line.get)) == list("SABE")
    truth = nx.single_source_dijkstra_path_length(lesson.roads, "G")
    assert all(lesson.straight_line[town] <= truth[town] for town in truth)
    assert (truth["B"], astar(lesson.trip, lesson.too_high.get).cost) == (5, 10)


def test_the_estimates_worked_by_hand(lesson):
    puzzle, near = lesson.puzzle, lesson.near.start
    assert [h(near) for h in lesson.heuristics.values()] == [2, 2, 2, 3, 4]
    steps = [puzzle.distance(puzzle.start.index(t), puzzle.goal.index(t)) for t in range(1, 9)]
    assert steps == [3, 2, 4, 2, 2, 1, 1, 1]
    assert (misplaced(puzzle)(puzzle.start), manhattan(puzzle)(puzzle.start)) == (8, 16)
    assert [lesson.h_conflict(b) - lesson.h_manhattan(b) for b in lesson.tops] == [2, 2, 4]


def test_only_the_right_path_is_expanded_on_the_five_move_board(lesson):
    assert [lesson.h_manhattan(board) for board in lesson.walk] == [5, 4, 3, 2, 1, 0]
    assert list(expansions(lesson.five, lesson.h_manhattan)) == lesson.walk[:-1]


def test_reopening(lesson):
    assert expansions(lesson.detour, lesson.jumpy.get)["C"] == 2
    assert astar(lesson.detour, lesson.jumpy.get).cost == 7
    assert nx.path_weight(lesson.lanes, list("SCG"), "weight") == 9


def test_work_and_memory(lesson):
    assert round(astar(lesson.puzzle, zero).stats.expanded, -3) == 29_000
    assert astar(lesson.puzzle, manhattan(lesson.puzzle)).stats.expanded == 32
    hard = astar(lesson.far, lesson.h_manhattan)
    assert (len(hard.path), hard.stats.stored) == (32, 10_021)


def test_the_lab(lesson):
    truth = lesson.truth
    values = [np.array(list(map(h, truth.boards))) for h in lesson.heuristics.values()]
    means = [round(v.mean(), 2) for v in [*values[:3], truth.distances]]
    assert means == [7.11, 14.00, 15.12, 21.97]
    assert [len(truth.overestimates(v)) for v in values] == [0, 0, 0, 78, 4_650]
    assert not any(truth.inconsistencies(v).size for v in values[:3])
    assert not ((values[1] - truth.distances) % 2).any()
    assert distance_table(lesson.puzzle.goal).distances.max() == 30
    mine = list(map(lesson.my_heuristic, truth.boards))
    assert not truth.overestimates(mine).size
    assert truth.inconsistencies(mine).size
    pairs = truth.overestimates(list(map(lesson.every_pair, truth.boards)))
    assert len(pairs) == 7
    assert (8, 7, 0, 6, 5, 4, 3, 2, 1) in [truth.boards[index] for index in pairs]


def test_weights(lesson):
    moves, expanded = zip(
        *(lesson.weighted(w).rows[-1][1:] for w in (1, 1.25, 1.5, 3, 4)), strict=True
    )
    assert moves == (27, 27, 29, 35, 45)
    assert expanded[3] < expanded[4] < expanded[0] / 4


def test_parity(lesson):
    assert lesson.inversions(SlidingPuzzle("123405786").start) == 2
    assert lesson.inversions(lesson.puzzle.goal) == 7
    assert {lesson.inversions(board) for board in lesson.walk} == {0, 2, 4, 6}
    assert astar(lesson.swapped, lesson.h_manhattan).stats.visited == 0
