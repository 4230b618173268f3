"""The figures in the prose of chapter 3, and its judge's program."""

import random
import subprocess
import sys
from math import comb

import networkx as nx
import pytest

from course_lib import astar, ida_star, iddfs, layers, manhattan, maze_distance
from course_lib.solvers.eight_puzzle import distance_table
from tests.notebooks.cycles import shortest_cycle
from tests.notebooks.lesson_code import cell_tagged, definitions
from tests.notebooks.prose import WORDS, arrows, assert_prose_says, in_words

LESSON = "03_ida_star"
JUDGE_GOAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)


@pytest.fixture(scope="module")
def lesson():
    return definitions(LESSON)


def test_the_numbers_in_the_prose(lesson):
    puzzle, hardest, room = lesson.puzzle, lesson.hardest, lesson.room
    blind = iddfs(puzzle).stats.visited
    result, add_one = (ida_star(puzzle, lesson.h, increment=step) for step in (None, 1))
    h = manhattan(hardest)
    hard, hard_add_one = (ida_star(hardest, h, prune="parent", increment=i) for i in (None, 1))
    trip, signpost = lesson.road_map()
    drive = ida_star(trip, signpost)
    halved, stretched = (ida_star(*lesson.road_map(scale), increment=1) for scale in (0.5, 100))
    tricky = ida_star(lesson.tricky, manhattan(lesson.tricky))
    cells, in_room = sum(map(len, layers(room))), ida_star(room, maze_distance(room))
    assert blind > 1000 * result.stats.visited > 1000 * astar(puzzle, lesson.h).stats.visited
    phrases = [
        f"It takes {result.cost} moves",
        f"it visits {blind:,} nodes",
        f"in {result.stats.visited} nodes and never holds more than {result.stats.stored} states",
        f"{astar(puzzle, lesson.h).stats.stored} stored states",
        rf"stores {astar(hardest, h).stats.stored:,} states and IDA\* stores {hard.stats.stored}",
        *(
            f"| {to} | {km} | {signpost(to)} | {km + signpost(to)} |"
            for to, km in trip.successors("S")
        ),
        f"A threshold of {drive.thresholds[1]} is the first",
        f"round {len(drive.rounds)} finds {arrows(drive.path)} at a cost of {drive.cost}",
        f"It is {tricky.cost} moves from the goal",
        f"The thresholds are {in_words(*tricky.thresholds)}",
        f"the same {add_one.rounds[1]} nodes as the round before",
        f"{add_one.stats.visited} nodes in all, against {result.stats.visited}",
        f"at {hard.cost} moves",
        f"the total is {hard_add_one.stats.visited:,} against {hard.stats.visited:,}",
        f"the thresholds {in_words(*halved.thresholds)}",
        f"a path of cost {halved.cost} first",
        f"takes {len(stretched.rounds)} rounds",
        f"to return to a state takes {shortest_cycle(puzzle)} moves",
        f"board took {WORDS[len(result.rounds)]} rounds",
        f"so it is too low by {in_room.cost - in_room.thresholds[0]}",
        rf"has {cells} floor cells, yet IDA\* visits {in_room.stats.visited:,} nodes",
        f"most of the {cells} cells",
        f"the answer is {in_room.cost} at *every* capacity",
    ]
    assert_prose_says(LESSON, phrases)


def test_the_small_boards(lesson):
    h = manhattan(lesson.easy)
    assert [1 + h(child) for child, _ in lesson.easy.successors(lesson.easy.start)] == [4, 4, 4, 2]
    assert astar(lesson.longer, manhattan(lesson.longer)).cost == 20


def test_the_road_map_at_every_scale(lesson):
    trip, h = lesson.road_map()
    true = nx.shortest_path_length(trip.graph, target="G", weight="weight")
    assert all(h(town) <= true[town] for town in trip.graph)
    thresholds = ida_star(trip, h).thresholds
    for scale in (0.125, 0.25, 0.5, 10, 100):
        assert ida_star(*lesson.road_map(scale)).thresholds == [t * scale for t in thresholds]
    assert ida_star(*lesson.road_map(100), increment=1).cost == 100 * true["S"]


def test_stiff_tiles_take_about_a_round_for_each_expansion(lesson):
    result, once = ida_star(lesson.stiff, lesson.h), astar(lesson.stiff, lesson.h)
    assert len(result.rounds) == pytest.approx(once.stats.expanded, rel=0.1)
    assert result.stats.expanded == pytest.approx(once.stats.expanded**2 / 2, rel=0.2)
    assert result.cost == pytest.approx(once.cost)


def test_the_room(lesson):
    room, h = lesson.room, maze_distance(lesson.room)
    assert all(times == comb(r + c, r) for (r, c), times in lesson.times.items())
    runs = [lesson.moves_with_table(room, h, size) for size in range(0, 101, 10)]
    assert {moves for moves, _ in runs} == {astar(room, h).cost}
    assert runs[0][1] == ida_star(room, h, prune="parent").stats.visited > 100 * runs[8][1]


def test_the_judges_program_agrees_with_the_table_at_every_distance(lesson):
    distances = distance_table(JUDGE_GOAL).distance_of
    deepest_of_each = {moves: board for board, moves in distances.items()}.values()
    for board in [*deepest_of_each, *random.Random(0).sample(list(distances), 30)]:
        digits = "".join(map(str, board))
        assert lesson.fewest_moves(digits) == distances[board]
        assert lesson.fewest_moves(digits.translate(str.maketrans("12", "21"))) == -1


def test_the_judges_program_runs_as_a_file(tmp_path):
    program = tmp_path / "p1379.py"
    program.write_text(cell_tagged(LESSON, "judge-program"), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-I", program], input=b"083714625\r\n", capture_output=True, check=True
    )
    assert int(run.stdout) == 8
