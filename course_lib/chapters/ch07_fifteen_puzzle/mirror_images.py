"""Every image of a board under the symmetries that leave the goal's blank where it is."""

from collections.abc import Callable, Iterator
from functools import partial
from math import isqrt
from random import Random

from course_lib.checks import pictures
from course_lib.checks.boards import random_board, walked_back
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.core import say
from course_lib.puzzles.patterns import mirror
from course_lib.puzzles.tile_boards import Board
from course_lib.puzzles.tiles import SlidingPuzzle
from course_lib.worker.plain import brief


def turnings(board: Board) -> list[Board]:
    """The board under each symmetry of the square. The first two are itself and its flip."""
    width, found = isqrt(len(board)), []
    for _ in range(4):
        flipped = tuple(tile for column in range(width) for tile in board[column::width])
        found += [board, flipped]
        board = tuple(tile for column in range(width) for tile in board[column::width][::-1])
    return found


def images(board: Board, goal: Board, rename: bool = True, symmetries: int = 8) -> set[Board]:
    return {
        tuple(goal[turned_goal.index(tile)] for tile in turned) if rename else turned
        for turned, turned_goal in zip(turnings(board), turnings(goal)[:symmetries], strict=False)
        if turned_goal.index(0) == goal.index(0)
    }


def judge(case: Case, run: Run) -> Wrong | None:
    board, goal = case.args
    returned = set(run.value)
    if not all(sorted(image) == sorted(goal) for image in returned):
        return Wrong(FORM.summary)
    if strays := sorted(returned - case.expect):
        summary = say(
            "mirror_images.stray", "{function} returned a board that is not one of the images."
        )
        image, caption = strays[0], say("mirror_images.not_an_image", "not an image")
    elif missing := sorted(case.expect - returned):
        if missing == [board]:
            summary = say("mirror_images.board_missing", "{function} leaves out the board itself.")
        else:
            summary = say("mirror_images.image_missing", "{function} leaves out an image.")
        image, caption = missing[0], say("mirror_images.left_out", "left out")
    else:
        return None
    captions = [say("caption.board", "board"), pictures.GOAL, caption]
    picture = pictures.tiles([board, goal, image], captions)
    # Shown as a set, like the expected images, even if the answer is a generator.
    return Wrong(summary, returned=brief(returned), picture=picture)


FORM = Form(
    list[tuple[float, ...]],
    say(
        "mirror_images.form",
        "{function} should return a collection of boards, each a flat tuple of the tiles.",
    ),
)
exercise = Exercise("write", judge=judge, forbid=[mirror], returns=FORM)


def cases_for(rng: Random, goal: Board) -> Iterator[Case]:
    puzzle = SlidingPuzzle(goal, goal)
    for board in (walked_back(rng, puzzle, 1), goal, random_board(rng, puzzle.width)):
        yield Case(board, goal, expect=images(board, goal))


@exercise.part(
    say("mirror_images.part_usual_goals", "The goals 0, 1, 2, … and 1, 2, …, 0"), points=1
)
def usual_goals(rng: Random) -> Iterator[Case]:
    for squares in (4, 9, 16):
        yield from cases_for(rng, tuple(range(squares)))
        yield from cases_for(rng, (*range(1, squares), 0))


@exercise.part(say("mirror_images.part_any_goal", "Any goal"), points=3)
def any_goal(rng: Random) -> Iterator[Case]:
    for squares in (4, 9, 16, 25):
        for blank in range(squares):
            tiles = rng.sample(range(1, squares), squares - 1)
            yield from cases_for(rng, (*tiles[:blank], 0, *tiles[blank:]))


def returns(model: Callable[[Board, Board], set[Board]]) -> Callable[[Case, Run, Ask], bool]:
    return lambda case, run, ask: all(
        set(ask.value(each)) == model(*each.args) for each in (case, *ask.nearby)
    )


def under_all_eight(board: Board, goal: Board) -> set[Board]:
    pairs = zip(turnings(board), turnings(goal), strict=True)
    return {tuple(goal[home.index(tile)] for tile in turned) for turned, home in pairs}


exercise.mistake(
    say("mirror_images.no_renaming", "Flipping without renaming"),
    section="7.6",
    advice=say(
        "mirror_images.no_renaming_advice",
        "You move the tiles, but keep their names. What does that do to the goal itself?",
    ),
)(returns(partial(images, rename=False)))
exercise.mistake(
    say("mirror_images.only_diagonal", "Only the main diagonal"),
    section="7.6",
    advice=say(
        "mirror_images.only_diagonal_advice",
        "That is the lesson's mirror. Which others leave this goal's blank where it is?",
    ),
)(returns(partial(images, symmetries=2)))
exercise.mistake(
    say("mirror_images.moves_blank", "A symmetry that moves the goal's blank"),
    section="7.6",
    advice=say(
        "mirror_images.moves_blank_advice",
        "You use all eight. If the goal's blank moves, the renaming turns it into a tile, and "
        "that is a different puzzle.",
    ),
)(returns(under_all_eight))
