import pytest

from course_lib import InputError, KnightsPuzzle
from course_lib.puzzles.knights import GOAL
from course_lib.views.knights_board import KnightsBoard, play_knights

ONE_AWAY = "111110111100011000010*000"


def test_following_the_hints_solves_a_board_in_the_fewest_moves(known_answers):
    by_distance = {int(row["moves"]): row["board"] for row in known_answers("knights.tsv")}
    for distance in (2, 9, 18):
        board = KnightsBoard(KnightsPuzzle(by_distance[distance]))
        for left in range(distance, 0, -1):
            board.hint()
            assert f"The goal is {left} move" in board.scene["words"]
            board.jump(board.scene["hinted"])
        assert board.scene["board"] == GOAL
        assert board.scene["words"] == (
            f"Solved in {distance} moves, with {distance} hints. No solution is shorter."
        )


def test_a_longer_solution_is_told_the_fewest():
    board = KnightsBoard(KnightsPuzzle(ONE_AWAY))
    for square in (10, 21, 12):
        board.jump(square)
    assert board.scene["words"] == "Solved in 3 moves. It can be done in 1."


@pytest.mark.parametrize(("square", "words"), [(0, "cannot jump"), (21, "That is the blank")])
def test_an_illegal_move_changes_nothing_and_says_why(square, words):
    board = KnightsBoard(KnightsPuzzle(ONE_AWAY))
    board.jump(square)
    assert (board.scene["board"], board.path) == (ONE_AWAY, [ONE_AWAY])
    assert words in board.scene["words"]


def test_undo_stops_at_the_start():
    board = KnightsBoard(KnightsPuzzle(ONE_AWAY))
    board.jump(10)
    board.undo()
    board.undo()
    assert board.scene["board"] == ONE_AWAY
    assert "no move to take back" in board.scene["words"]


def test_a_solved_board_has_no_hint():
    board = KnightsBoard(KnightsPuzzle(GOAL))
    board.hint()
    assert board.scene["hinted"] is None


def test_a_malformed_board_is_refused():
    with pytest.raises(InputError, match="13 white"):
        play_knights(ONE_AWAY.replace("1", "0", 1))
