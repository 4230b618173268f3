"""Mazes on a grid."""

from collections.abc import Callable, Iterator
from textwrap import dedent
from typing import TypeAlias

from ..core import say, say_count
from ..search import InputError, Picture

Cell: TypeAlias = tuple[int, int]

MAX_CELLS = 4_000_000


class Maze:
    """Rows of `#` for wall and `.` for floor, with one `S` and one `G`. A state is (row, column).

    A maze with no `.` in it may use spaces for floor.

    >>> maze = Maze('''
    ...     S.#
    ...     ..G''')
    >>> list(maze.successors(maze.start))
    [((1, 0), 1), ((0, 1), 1)]
    """

    unit_costs = True

    def __init__(self, text: str) -> None:
        self.terrain = _read_terrain(text)
        self.height, self.width = len(self.terrain), len(self.terrain[0])
        self.start, self.goal = self._find("S"), self._find("G")

    def is_goal(self, state: Cell) -> bool:
        return state == self.goal

    def successors(self, state: Cell) -> Iterator[tuple[Cell, int]]:
        """Step up, down, left and right."""
        row, column = state
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < self.height and 0 <= c < self.width and self.terrain[r][c] != "#":
                yield (r, c), 1

    predecessors = successors

    def picture(self, state: Cell) -> Picture:
        rows = [list(row) for row in self.terrain]
        rows[state[0]][state[1]] = "●"
        return rows

    def __repr__(self) -> str:
        return "Maze({!r})".format("\n".join(self.terrain))

    def _find(self, mark: str) -> Cell:
        cells = "".join(self.terrain)
        if cells.count(mark) != 1:
            raise InputError(
                say(
                    "maze_text.one_mark",
                    "A maze needs exactly one {mark}; this one has {found}.",
                    mark=mark,
                    found=cells.count(mark),
                )
            )
        return divmod(cells.index(mark), self.width)


def maze_distance(problem: Maze) -> Callable[[Cell], int]:
    """The number of steps to the goal if there were no walls."""
    if not hasattr(problem, "terrain"):
        raise InputError(
            say(
                "maze_text.heuristic_needs_maze",
                "`maze_distance` is made from a `Maze`, not a `{kind}`.",
                kind=type(problem).__name__,
            )
        )
    goal_row, goal_column = problem.goal
    return lambda cell: abs(cell[0] - goal_row) + abs(cell[1] - goal_column)


def _read_terrain(text: str) -> list[str]:
    if not isinstance(text, str):
        raise InputError(
            say(
                "maze_text.not_text",
                "A maze is text with a line for each row, not a `{kind}`.",
                kind=type(text).__name__,
            )
        )
    lines = [line.rstrip() for line in text.lstrip("\ufeff").splitlines() if line.strip()]
    if "." in text:
        rows = ["".join(line.split()) for line in lines]
    else:
        rows = dedent("\n".join(lines)).replace(" ", ".").splitlines()
    if not 0 < sum(map(len, rows)) <= MAX_CELLS:
        raise InputError(
            say(
                "maze_text.cells_range",
                "A maze may have 2 to {most:,} cells, not {found:,}.",
                most=MAX_CELLS,
                found=sum(map(len, rows)),
            )
        )
    for number, row in enumerate(rows, 1):
        if unknown := set(row) - set("#.SG"):
            raise InputError(
                say(
                    "maze_text.unknown_cell",
                    "Row {row} of the maze has {text}; use # . S and G.",
                    row=number,
                    text=repr(min(unknown)),
                )
            )
        if len(row) != len(rows[0]):
            raise InputError(
                say_count(
                    "maze_text.uneven_rows",
                    "Row {row} of the maze has {count} cell, but row 1 has {first}.",
                    "Row {row} of the maze has {count} cells, but row 1 has {first}.",
                    len(row),
                    row=number,
                    first=len(rows[0]),
                )
            )
    return rows
