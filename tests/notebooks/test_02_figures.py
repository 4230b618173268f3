"""The figures that the prose of chapter 2 quotes."""

from collections import Counter
from math import factorial

import networkx as nx
import numpy as np
import pytest

from course_lib import astar, manhattan, misplaced, zero
from course_lib.solvers.eight_puzzle import distance_table
from tests.notebooks.lesson_code import definitions
from tests.notebooks.prose import WORDS, assert_prose_says, in_words

LESSON = "02_heuristics"


@pytest.fixture(scope="module")
def lesson():
    return definitions(LESSON)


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


@pytest.fixture(scope="module")
def estimates(lesson):
    """Each heuristic of the lab, on every board."""
    return [np.array(list(map(h, lesson.truth.boards))) for h in lesson.heuristics.values()]


def test_the_numbers_in_the_prose(lesson, estimates):
    puzzle, truth, near = lesson.puzzle, lesson.truth, lesson.near.start
    uniform, greedy, best = lesson.results.values()
    to_goal = nx.single_source_dijkstra_path_length(lesson.roads, "G")
    steps = [puzzle.distance(puzzle.start.index(t), puzzle.goal.index(t)) for t in range(1, 9)]
    guided, hard = astar(puzzle, manhattan(puzzle)), astar(lesson.far, lesson.h_manhattan)
    means = " to ".join(f"{values.mean():.2f}" for values in estimates[:3])
    few, many = (len(truth.overestimates(values)) for values in estimates[3:])
    pairs = truth.overestimates(list(map(lesson.every_pair, truth.boards)))
    extra = [lesson.h_conflict(board) - lesson.h_manhattan(board) for board in lesson.tops]
    moves = {w: lesson.weighted(w).rows[-1][1] for w in (1, 1.5, 4)}
    boards = f"{len(truth.boards):,}"
    phrases = [
        f"(It needs {truth.distance_of[near]} moves, and the second needs {hard.cost}.)",
        f"expands all {WORDS[uniform.stats.expanded]} other towns",
        f"pays {greedy.cost} when there is a trip that costs {best.cost}",
        f"The true distance from B is {to_goal['B']}",
        f"the goal at {astar(lesson.trip, lesson.too_high.get).cost} is taken",
        f"both heuristics say {lesson.h_manhattan(near)}",
        f"you get {lesson.misplaced_with_blank(near)} for a board",
        f"All {misplaced(puzzle)(puzzle.start)} tiles are misplaced",
        f"{in_words(*steps)} squares from home, which makes {manhattan(puzzle)(puzzle.start)}",
        f"The true distance is {guided.cost}",
        f"The answer, {astar(lesson.detour, lesson.jumpy.get).cost}, is still right",
        f"reopen C, and answer {nx.path_weight(lesson.lanes, list('SCG'), 'weight')}",
        f"so the row adds {extra[1]} and not",
        f"expands about {round(astar(puzzle, zero).stats.expanded, -3):,} nodes",
        f"Just {guided.stats.expanded}.",
        f"it keeps {hard.stats.stored:,} boards",
        f"no board needs more than {distance_table(puzzle.goal).distances.max()}",
        f"on all {boards} boards",
        f"rises from {means}, against a true mean of {truth.distances.mean():.2f}",
        f"on {few} boards with misplaced tiles, and on {many:,} with Manhattan",
        f"one board in over {len(truth.boards) // few // 1000 * 1000:,}",
        f"a board that needs {moves[1]} moves. How high",
        f"{moves[1.5] - moves[1]} moves too long at a weight of 1.5",
        f"{moves[4] - moves[1]} too long at 4",
        f"9! = {factorial(9):,}".replace(",", "{,}"),
        f"the lab had only {boards} boards",
        f"has {WORDS[lesson.inversions(near)]}: 7 before 6",
        f"Our BFS reached {boards} boards",
        f"among {boards} boards",
        f"123804765 has {lesson.inversions(puzzle.goal)} inversions",
        f"of the {boards} boards",
        f"Only {len(pairs)}.",
    ]
    assert_prose_says(LESSON, phrases)


def test_the_road_map(lesson):
    assert list(expansions(lesson.trip, lesson.straight_line.get)) == list("SABE")
    truth = nx.single_source_dijkstra_path_length(lesson.roads, "G")
    assert all(lesson.straight_line[town] <= truth[town] for town in truth)


def test_c_is_reopened(lesson):
    assert expansions(lesson.detour, lesson.jumpy.get)["C"] == 2


def test_the_lab(lesson, estimates):
    truth = lesson.truth
    assert not any(len(truth.overestimates(values)) for values in estimates[:3])
    assert not any(truth.inconsistencies(values).size for values in estimates[:3])
    assert not ((estimates[1] - truth.distances) % 2).any()
    mine = list(map(lesson.my_heuristic, truth.boards))
    assert not truth.overestimates(mine).size
    assert truth.inconsistencies(mine).size


def test_more_weight_is_not_always_less_work(lesson):
    expanded = {w: lesson.weighted(w).rows[-1][2] for w in (1, 3, 4)}
    assert expanded[3] < expanded[4] < expanded[1] / 4


def test_parity(lesson):
    assert {lesson.inversions(board) % 2 for board in lesson.walk} == {0}
    assert astar(lesson.swapped, lesson.h_manhattan).stats.visited == 0


def test_only_the_right_path_is_expanded_on_the_five_move_board(lesson):
    assert [lesson.h_manhattan(board) for board in lesson.walk] == [5, 4, 3, 2, 1, 0]
    assert list(expansions(lesson.five, lesson.h_manhattan)) == lesson.walk[:-1]
