"""A board on which the tables of two overlapping patterns add up to more than its distance."""

from collections.abc import Iterator
from random import Random

from course_lib.checks import pictures
from course_lib.checks.boards import random_board
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.core import say
from course_lib.puzzles import Board, SlidingPuzzle, manhattan
from course_lib.puzzles.patterns import PatternPuzzle, Squares
from course_lib.search import astar


def entry(puzzle: SlidingPuzzle, pattern: Squares) -> float:
    """One entry of a table, found without building the rest."""
    tray = PatternPuzzle(puzzle, pattern)
    return astar(tray, lambda squares: sum(map(puzzle.distance, squares, tray.goal))).cost or 0


def judge(case: Case, run: Run) -> Wrong | None:
    goal, first, second = case.args
    board = run.value
    if sorted(board) != sorted(goal):
        return Wrong(FORM.summary)
    puzzle = SlidingPuzzle(board, goal)
    drawn = pictures.tiles(
        [board, goal], [say("overlap_witness.your_board", "your board"), pictures.GOAL]
    )
    distance = astar(puzzle, manhattan(puzzle)).cost
    if distance is None:
        summary = say(
            "overlap_witness.cannot_reach",
            "{function} returned a board that cannot reach the goal.",
        )
        return Wrong(summary, picture=drawn)
    one, other = entry(puzzle, first), entry(puzzle, second)
    if one + other > distance:
        return None
    summary = say(
        "overlap_witness.no_overestimate",
        "{function} returned a board at distance {distance}, where the tables give only {one} + "
        "{other}.",
        distance=distance,
        one=one,
        other=other,
    )
    return Wrong(summary, picture=drawn)


FORM = Form(
    tuple[int, ...],
    say("overlap_witness.form", "{function} should return a board: the numbers 0 to 8, each once."),
)
exercise = Exercise("counterexample", judge=judge, returns=FORM)


def sharing(rng: Random, goal: Board, shared: list[int]) -> Case:
    others = [tile for tile in rng.sample(goal, 9) if tile and tile not in shared]
    first, second = (tuple(sorted(shared + half)) for half in (others[:3], others[3:]))
    return Case(goal, first, second, picture=pictures.tiles([goal], [pictures.GOAL]))


def at_distance(rng: Random, steps: int, count: int = 1) -> Case:
    """A case whose shared tiles are this many steps from the blank in the goal."""
    while True:
        goal = random_board(rng, 3)
        apart = SlidingPuzzle(goal).distance
        tiles = [tile for square, tile in enumerate(goal) if apart(square, goal.index(0)) == steps]
        if len(tiles) >= count:
            return sharing(rng, goal, rng.sample(tiles, count))


@exercise.part(
    say("overlap_witness.part_beside_the_blank", "A shared tile is next to the blank"), points=1
)
def beside_the_blank(rng: Random) -> Iterator[Case]:
    for blank, shared in ((4, 1), (4, 3), (4, 5), (4, 7), (2, 5), (6, 7)):
        tiles = rng.sample(range(1, 9), 8)
        goal = (*tiles[:blank], 0, *tiles[blank:])
        yield sharing(rng, goal, [goal[shared]])


@exercise.part(say("overlap_witness.part_anywhere", "The shared tiles are anywhere"), points=2)
def anywhere(rng: Random) -> Iterator[Case]:
    yield sharing(rng, tuple(range(9)), [2])
    yield sharing(rng, (*range(1, 9), 0), [5])
    for steps, count in ((2, 1), (2, 2), (3, 1), (3, 2), (4, 1)):
        yield at_distance(rng, steps, count)
    yield sharing(rng, tuple(range(9)), [8])


@exercise.mistake(
    say("overlap_witness.unsolvable", "An unsolvable board"),
    section="2.9",
    advice=say(
        "overlap_witness.unsolvable_advice",
        "Half of all arrangements are unsolvable. Make yours by sliding tiles from the goal.",
    ),
)
def unsolvable(case: Case, run: Run, ask: Ask) -> bool:
    board, goal = ask.value(case), case.args[0]
    return sorted(board) == sorted(goal) and not SlidingPuzzle(board, goal).is_solvable()


@exercise.mistake(
    say("overlap_witness.shared_tile_at_home", "The shared tile stays at home"),
    section="7.4",
    advice=say(
        "overlap_witness.shared_tile_at_home_advice",
        "On your board no shared tile is out of place. Whose moves get counted twice?",
    ),
)
def never_moves(case: Case, run: Run, ask: Ask) -> bool:
    goal, first, second = case.args
    if sorted(board := ask.value(case)) != sorted(goal):
        return False
    return all(board.index(tile) == goal.index(tile) for tile in {*first} & {*second})
