"""A puzzle to model: sort a grid by turning 2×2 blocks, clockwise only."""

from collections.abc import Iterable, Iterator
from itertools import product
from operator import itemgetter
from random import Random

from course_lib.checks import pictures
from course_lib.checks.boards import walked_back
from course_lib.checks.exercise import Ask, Case, Exercise, Form, Run, Wrong
from course_lib.core import say, say_count
from course_lib.search import Picture, bidirectional_bfs

Grid = tuple[int, ...]
Move = tuple[int, int]


class Turntables:
    """A state is the rows, joined."""

    unit_costs = True

    def __init__(self, height: int, width: int) -> None:
        self.width = width
        self.start = self.goal = tuple(range(1, height * width + 1))
        corners = list(product(range(height - 1), range(width - 1)))
        self.clockwise = {corner: self._turn(corner, 1) for corner in corners}
        self.anticlockwise = {corner: self._turn(corner, -1) for corner in corners}

    def _turn(self, corner: Move, quarters: int) -> "itemgetter[Grid]":
        first = corner[0] * self.width + corner[1]
        ring = [first, first + 1, first + self.width + 1, first + self.width]
        source = {square: ring[(place - quarters) % 4] for place, square in enumerate(ring)}
        return itemgetter(*(source.get(square, square) for square in range(len(self.goal))))

    def is_goal(self, state: Grid) -> bool:
        return state == self.goal

    def successors(self, state: Grid) -> list[tuple[Grid, int]]:
        return [(turn(state), 1) for turn in self.clockwise.values()]

    def predecessors(self, state: Grid) -> list[tuple[Grid, int]]:
        return [(turn(state), 1) for turn in self.anticlockwise.values()]

    def rows(self, state: Grid) -> tuple[Grid, ...]:
        return tuple(
            state[first : first + self.width] for first in range(0, len(state), self.width)
        )

    def picture(self, state: Grid) -> Picture:
        return [list(map(str, row)) for row in self.rows(state)]

    def after(self, moves: Iterable[Move], clockwise: bool = True) -> Grid:
        state = self.start
        for move in moves:
            state = (self.clockwise if clockwise else self.anticlockwise)[move](state)
        return state


def puzzle_of(case: Case) -> Turntables:
    (rows,) = case.args
    puzzle = Turntables(len(rows), len(rows[0]))
    puzzle.start = sum(rows, ())
    return puzzle


def judge(case: Case, run: Run) -> Wrong | None:
    puzzle = puzzle_of(case)
    fewest = say_count("turntable_moves.moves", "{count} move", "{count} moves", case.expect)
    if strays := [move for move in run.value if move not in puzzle.clockwise]:
        summary = say(
            "turntable_moves.no_such_move",
            "{function} returned the move {move}, which is not the top left square of a block.",
            move=repr(strays[0])[:40],
        )
        return Wrong(summary, fewest)
    if (end := puzzle.after(run.value)) != puzzle.goal:
        captions = [pictures.START, say("turntable_moves.after_your_moves", "after your moves")]
        summary = say(
            "turntable_moves.not_sorted", "{function} returned moves that do not sort the grid."
        )
        return Wrong(
            summary, fewest, picture=pictures.states(puzzle, [puzzle.start, end], captions)
        )
    if len(run.value) > case.expect:
        summary = say_count(
            "turntable_moves.not_shortest",
            "{function} sorts the grid in {count} move, but the shortest solution has only "
            "{fewest}.",
            "{function} sorts the grid in {count} moves, but the shortest solution has only "
            "{fewest}.",
            len(run.value),
            fewest=case.expect,
        )
        return Wrong(summary, fewest)
    return None


FORM = Form(
    tuple[object, ...], say("turntable_moves.form", "{function} should return a list of moves.")
)
exercise = Exercise("write", judge=judge, returns=FORM)


def grids(rng: Random, height: int, width: int, lengths: Iterable[int]) -> Iterator[Case]:
    """One grid for each length, which needs exactly that many moves."""
    for length in lengths:
        puzzle = Turntables(height, width)
        puzzle.start = walked_back(rng, puzzle, length)
        while bidirectional_bfs(puzzle).cost != length:
            puzzle.start = walked_back(rng, puzzle, length)
        picture = pictures.states(
            puzzle, [puzzle.start, puzzle.goal], [pictures.START, pictures.GOAL]
        )
        yield Case(puzzle.rows(puzzle.start), expect=length, picture=picture, seconds=8)


@exercise.part(say("turntable_moves.part_small", "Up to 2×3, and 8 moves"), points=1)
def small(rng: Random) -> Iterator[Case]:
    yield from grids(rng, 2, 2, range(4))
    yield from grids(rng, 2, 3, [*range(9), 5, 6])
    yield from grids(rng, 3, 2, range(9))


@exercise.part(say("turntable_moves.part_medium", "3×3, up to 7 moves"), points=2)
def medium(rng: Random) -> Iterator[Case]:
    yield from grids(rng, 3, 3, [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7])


@exercise.part(say("turntable_moves.part_large", "3×4, up to 11 moves"), points=3)
def large(rng: Random) -> Iterator[Case]:
    yield from grids(rng, 3, 4, [1, 3, 5, 7, 8, 9, 10, 11, 11])


def sorts_when(case: Case, ask: Ask, *, backwards: bool, clockwise: bool) -> bool:
    """Whether the answer's moves, read in this other way, sort this grid and those near it."""
    for each in (case, *ask.nearby):
        puzzle, moves = puzzle_of(each), ask.value(each)[:: -1 if backwards else 1]
        if set(moves) - puzzle.clockwise.keys() or puzzle.after(moves, clockwise) != puzzle.goal:
            return False
    return True


@exercise.mistake(
    say("turntable_moves.anticlockwise", "Turning the wrong way"),
    section="7.3",
    advice=say(
        "turntable_moves.anticlockwise_advice",
        "Your moves sort the grid if the blocks turn anticlockwise. Where does the top left "
        "number of a block go?",
    ),
)
def anticlockwise(case: Case, run: Run, ask: Ask) -> bool:
    return sorts_when(case, ask, backwards=False, clockwise=False)


@exercise.mistake(
    say("turntable_moves.reversed", "Moves in reverse order"),
    section="7.3",
    advice=say(
        "turntable_moves.reversed_advice",
        "Read from last to first, your moves are right. Did you collect them from the goal?",
    ),
)
def reversed_moves(case: Case, run: Run, ask: Ask) -> bool:
    return sorts_when(case, ask, backwards=True, clockwise=True)
