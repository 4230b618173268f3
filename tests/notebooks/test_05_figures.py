"""The figures in lesson 5's prose, and its judge program."""

import subprocess
import sys
from itertools import islice, pairwise
from operator import add

import pytest

from course_lib import KnightsPuzzle, astar, bidirectional_bfs, ida_star, knights_distances
from course_lib.puzzles.knights import JUMPS
from tests.notebooks.lesson_code import cell_tagged, definitions
from tests.notebooks.prose import WORDS, assert_prose_says, in_words

LESSON = "05_knights"


@pytest.fixture(scope="module")
def lesson():
    return definitions(LESSON)


@pytest.fixture(scope="module")
def distances(known_answers):
    return {row["board"]: int(row["moves"]) for row in known_answers("knights.tsv")}


def test_the_numbers_in_the_prose(lesson):
    board = lesson.puzzle.start
    row, column = divmod(board.index("*"), 5)
    weak, strong = (ida_star(lesson.puzzle, h) for h in (lesson.misplaced, lesson.best))
    estimate, _, real = lesson.sizes.values()
    first, deepening = (search(lesson.hard, lesson.best).stats for search in (astar, ida_star))
    every, near = sum(lesson.BOARDS_AT), sum(lesson.BOARDS_AT[:16])
    assert (strong.thresholds, every // near) == ([strong.cost], 40)
    phrases = [
        f"Only {WORDS[lesson.misplaced(board)]} knights are on wrong squares",
        f"the shortest solution has {strong.cost} moves",
        f"paths: {estimate[15] // 10**12} million million",
        f"branching factor is about {(real[15] / real[9]) ** (1 / 6):.1f}",
        f"a board with {WORDS[lesson.misplaced(lesson.small.start)]} misplaced knights",
        f"The count says {lesson.misplaced(board)}",
        f"from its camp, which makes {lesson.camp_distance(board)}",
        f"The blank is in row {row}, column {column}",
        f"the bound becomes {lesson.best(board)}",
        f"with thresholds {in_words(*weak.thresholds[:-1])}",
        f"It visits {weak.stats.visited} nodes, and the second visits {strong.stats.visited}",
        f"it stores {first.stored:,} boards",
        f"{WORDS[deepening.visited // first.visited]} times as many and stores {deepening.stored}",
        f"add up to all {every:,} boards",
        f"Just {near:,} boards, one in forty",
        f"{lesson.BOARDS_AT[15]:,} need exactly 15 moves",
        f"which need {in_words(*knights_distances(map(''.join, lesson.TESTS), limit=20))} moves",
    ]
    assert_prose_says(LESSON, phrases)


def test_the_best_radius_starts_half_way_and_grows_slowly(lesson, monkeypatch):
    def best_radius(radii, building, searching):
        return min(zip(map(add, building, searching), radii, strict=True))[1]

    monkeypatch.setitem(lesson.total_work.__globals__, "radius_chart", best_radius)
    best = [lesson.total_work(10**power) for power in range(6)]
    assert best[0] == 15 // 2
    assert {after - before for before, after in pairwise(best)} == {1, 2}


def test_the_size_of_the_tree(lesson):
    estimate, _, real = (sizes[15] for sizes in lesson.sizes.values())
    assert 10**7 < real < 10**8
    assert 800_000 < estimate / real < 1_000_000
    paths = [(None, 12)]
    for count in islice(lesson.tree_layers(12, skip_parent=True), 7):
        assert count == len(paths)
        paths = [(at, to) for before, at in paths for to in JUMPS[at] if to != before]


def test_the_bounds_are_sound_and_the_faulty_one_is_not(lesson, distances):
    for board, moves in (lesson.near_goal | distances).items():
        misplaced = lesson.misplaced(board)
        assert lesson.mismatched(board) - 1 <= misplaced <= lesson.best(board) <= moves
        assert (lesson.best(board) - moves) % 2 == 0
        assert board[12] != "*" or moves == 0 or misplaced + 1 <= moves
        assert moves != 1 or lesson.mismatched(board) == 2


def test_the_methods_on_the_hard_board(lesson):
    assert list(knights_distances(lesson.BOARDS.values())) == list(lesson.BOARDS)
    for text in lesson.BOARDS.values():
        weak, strong = (ida_star(KnightsPuzzle(text), h) for h in (lesson.misplaced, lesson.best))
        assert 2 < weak.stats.visited / strong.stats.visited < 4
    deepening = ida_star(lesson.hard, lesson.best).stats
    assert 1 < bidirectional_bfs(lesson.hard).stats.visited / deepening.visited < 1.3


def test_the_counts_of_boards(lesson, known_answers):
    assert [int(row["boards"]) for row in known_answers("knights_by_depth.tsv")] == lesson.BOARDS_AT


def test_the_table_gives_the_judges_answers(lesson, distances):
    for board, moves in distances.items():
        assert lesson.by_table(board)[0] == (moves if moves <= 15 else -1)


def run_judge_program(text):
    program = [sys.executable, "-c", cell_tagged(LESSON, "judge-program")]
    done = subprocess.run(program, input=text, capture_output=True, text=True, check=True)
    return list(map(int, done.stdout.split()))


def test_the_judge_program_at_every_distance(distances):
    one_of_each = {moves: board for board, moves in distances.items()}
    boards = [*one_of_each.values(), *(board for board, moves in distances.items() if moves < 9)]
    rows = [board[first : first + 5] for board in boards for first in range(0, 25, 5)]
    expected = [distances[board] if distances[board] <= 15 else -1 for board in boards]
    assert run_judge_program("\r\n".join([str(len(boards)), *rows])) == expected


@pytest.mark.slow
def test_the_judge_program_on_public_files(public_data):
    files = sorted((public_data / "knights").glob("*.in"))
    assert files
    for file in files:
        expected = file.with_suffix(".out").read_text(encoding="utf-8").split()
        assert run_judge_program(file.read_text(encoding="utf-8")) == list(map(int, expected))


def test_three_jumps_wrap_around_the_edge(lesson):
    assert len(set(lesson.wrapping_jumps(10)) - set(JUMPS[10])) == 3
