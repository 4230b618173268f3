"""The figures in lesson 7's prose."""

import csv
from itertools import pairwise
from math import perm
from statistics import mean

import pytest

from course_lib import bfs, ida_star
from course_lib.puzzles.patterns import additive_patterns
from course_lib.solvers.patterns import PARTITION
from tests.notebooks.lesson_code import definitions
from tests.notebooks.prose import WORDS, assert_prose_says, in_words, prose_of

LESSON = "07_fifteen_puzzle"

# From his paper: no code here can produce it. The slow test compares it with his table.
KORFS_NODES_FOR_88 = 6_009_130_748


@pytest.fixture(scope="module")
def lesson():
    return definitions(LESSON)


def test_the_numbers_in_the_prose(lesson):
    korf = lesson.korf
    usual = lesson.compiled_ida_star(lesson.easy, "manhattan")
    weak, strong = (ida_star(lesson.near, h) for h in (lesson.distance, lesson.blocks))
    (easy, easy_tables), (hard, hard_tables) = (
        [lesson.compiled_ida_star(board, h).stats.visited for h in ("manhattan", "reflected")]
        for board in (lesson.board_79, lesson.board_71)
    )
    entries = sum(perm(16, len(pattern)) for pattern in PARTITION)
    gain = mean(map(lesson.large, lesson.shuffled)) - mean(map(lesson.distance, lesson.shuffled))
    assert usual.rounds[:-1] == korf.rounds[:-1]
    phrases = [
        f"Board 79 needs {korf.cost} moves and board 88 needs {lesson.result.cost}",
        "stop each after 50,000 nodes",  # A setting, not a result.
        f"more than {lesson.result.cost + 1} boards",
        f"generating **{korf.stats.visited - len(korf.rounds) + 1:,}** nodes",
        f"says {korf.thresholds[0]} and the true distance is {korf.cost}",
        f"Board 88 cost Korf {KORFS_NODES_FOR_88:,} nodes",
        f"the total is {usual.stats.visited:,}",
        f"{WORDS[bfs(lesson.easier).cost].capitalize()}: one tile must step out",
        f"= {len(lesson.pair)} entries",
        f"the thresholds {in_words(*weak.thresholds)}, and {weak.stats.visited} nodes",
        f"start at {strong.thresholds[0]}, the true distance, and need {strong.stats.visited}",
        f"a board of {ida_star(lesson.practice, lesson.blocks).cost} moves",
        f"{entries / 1e6:.1f} million entries",
        f"The mean is up by {gain:.0f}",
        f"about {hard / easy:.0f} times the work",
        f"divide the nodes by only {easy / easy_tables:.0f}",
        f"divide the nodes by about {round(hard // hard_tables, -2):,}",
    ]
    assert_prose_says(LESSON, phrases)


def test_each_round_is_five_or_six_times_the_last(lesson):
    assert all(5 < after / before < 6.1 for before, after in pairwise(lesson.korf.rounds[2:-1]))


def test_the_pair_table_knows_more_on_one_square(lesson):
    slice_ = {square: moves for (square, other), moves in lesson.pair.items() if other == 2}
    assert [s for s, moves in slice_.items() if moves != lesson.easy.distance(s, 1)] == [3]


def test_the_partitions(lesson):
    plain, gain = {}, {}
    for name, patterns in lesson.PARTITIONS.items():
        h = additive_patterns(lesson.easy, patterns)
        plain[name] = lesson.score(h)
        _, mirrored = lesson.score(lambda board, h=h: max(h(board), h(lesson.image(board))))
        gain[name] = plain[name][1] / mirrored
    (_, mean_h, visited), (_, _, conflict_visited) = lesson.known
    assert conflict_visited == pytest.approx(plain["blocks"][1], rel=0.05)
    assert plain["single tiles"] == [mean_h, visited]
    assert plain["scattered"][1] > 0.9 * visited
    assert 1 < plain["blocks"][0] - mean_h < 1.4
    assert visited // plain["blocks"][1] == 3
    assert (max(gain, key=gain.get), gain["neighbours"]) == ("rows", 1)


@pytest.mark.slow
def test_the_figures_for_all_of_korfs_boards(lesson, public_data):
    lines = (public_data / "korf100.tsv").read_text(encoding="utf-8").splitlines()
    rows = sorted(csv.DictReader(lines, delimiter="\t"), key=lambda row: int(row["nodes"]))
    boards = {row["id"]: lesson.KorfPuzzle(row["tiles"], lesson.GOAL) for row in rows}
    assert (rows[0]["id"], rows[-1]["id"], int(rows[-1]["nodes"])) == (
        "79",
        "88",
        KORFS_NODES_FOR_88,
    )
    shown = {"79": lesson.easy, "88": lesson.hard, "71": lesson.board_71}
    assert all(boards[name].start == puzzle.start for name, puzzle in shown.items())
    ours = sum(lesson.compiled_ida_star(board).stats.visited for board in boards.values())
    his = sum(int(row["nodes"]) for row in rows)
    prose = prose_of(LESSON)
    assert f"{his / 1e9:.0f} billion nodes become {ours / 1e6:.0f} million" in prose
    assert f"nearly {round(his // ours, -2)} times fewer" in prose
    assert f"needs about {mean(int(row['optimal_length']) for row in rows):.0f} moves" in prose
