"""What the puzzles, their readers and their solvers refuse, in the pseudo-language."""

import networkx as nx
import pytest

from course_lib import puzzles
from course_lib.core import Message
from course_lib.puzzles import GraphProblem, KnightsPuzzle, Maze, SlidingPuzzle, UniformTree
from course_lib.puzzles.in_place import InPlaceTiles
from course_lib.puzzles.knights import GOAL
from course_lib.puzzles.reading import read_fractions, read_knight_boards, read_tile_boards
from course_lib.puzzles.unit_fractions import check_fraction, check_rules, fault_in
from course_lib.search import InputError, Limits, SearchLimit
from course_lib.solvers.egyptian import best_egyptian
from course_lib.solvers.knights import knights_distances
from course_lib.solvers.patterns import tables_for
from course_lib.solvers.tiles import solve_tiles
from tests.pseudo import english_in

SMALL = SlidingPuzzle("1230")
ROWS = "11111\n01111\n00*11\n00001\n"
BAD_CALLS = [
    *((SlidingPuzzle, board) for board in (7, "", "1130", "1239", "12/3", "12?0", "12340")),
    (SlidingPuzzle, "1234567890"),
    (SlidingPuzzle, "1230", "1130"),
    (SlidingPuzzle, "1230", "123456780"),
    (SlidingPuzzle, "1230", None, 3),
    (SlidingPuzzle, "12/30", None, 4),
    *((KnightsPuzzle, board) for board in (7, "2", "1", "1" * 25)),
    *((Maze, text) for text in (7, "", "S.", "S?G", "S.\nG")),
    (UniformTree, 0, 1),
    (UniformTree, 2, 1, 7),
    (GraphProblem, {}, 0, 1),
    (GraphProblem, nx.path_graph(2), 7, 1),
    (GraphProblem, nx.path_graph(2), 0, 7),
    *((make, 7) for make in (puzzles.manhattan, puzzles.maze_distance, puzzles.misplaced_knights)),
    (lambda: InPlaceTiles((1, 2, 3, 0)).make("D"),),
    *((check_fraction, *pair) for pair in ((0.5, 2), (1, 0.5), (1, 0), (3, 2), (1, 10**7))),
    *((check_rules, *rules) for rules in ((0.5, ()), (0, ()), (9, 7), (9, [0.5]))),
    *((read_fractions, text) for text in ("", "1", "1 " + "9" * 101, "3 2")),
    *((read_knight_boards, text) for text in ("", ROWS, ROWS + "0000?", "2\n" + GOAL)),
    *((read_tile_boards, text) for text in ("", "3", "3\n1230", "1 2 3 4 0", "1 2 3\n4 5")),
    *((read_tile_boards, text) for text in ("2 3\n1 2 3\n4 5", "1 2 3\n4 5 6", "1 2 ? 0")),
    (lambda: list(solve_tiles("1230")),),
    (lambda: list(solve_tiles([range(121)])),),
    (lambda: list(knights_distances([GOAL], -1)),),
    (tables_for, 7, "manhattan"),
    (tables_for, SMALL, "?"),
    (tables_for, SMALL, "reflected"),
    (lambda: best_egyptian(227, 827, limits=Limits(visited=5)),),
]


@pytest.mark.parametrize("call", BAD_CALLS)
def test_a_refusal_is_a_message(call, pseudo):
    function, *args = call
    with pytest.raises((InputError, SearchLimit)) as refusal:
        function(*args)
    assert isinstance(refusal.value.args[0], Message)
    assert english_in(refusal.value) == []


@pytest.mark.parametrize("terms", [[], [0], [3, 3], [2, 7], [6, 2], [2, 6], [3, 4, 12]])
def test_a_fault_in_a_sum_is_a_message(terms, pseudo):
    assert english_in(fault_in(terms, 2, 3, max_denominator=7, banned=[6])) == []
