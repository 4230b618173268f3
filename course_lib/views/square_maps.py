"""Boards with something written on each square: a number, a knight's cost, a tile's pattern."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, product
from string import ascii_uppercase
from typing import NamedTuple

from ..core import say
from ..puzzles.knights import LABELS
from ..puzzles.tiles import SlidingPuzzle
from . import boards, theme
from .drawing import Drawing

CELL, GAP, TITLE_LINE = 42, 36, 17
TINTS = (
    theme.BLUE_TINT,
    theme.ORANGE_TINT,
    theme.GREEN_TINT,
    theme.PURPLE_TINT,
    theme.YELLOW_TINT,
    theme.RED_TINT,
)


class Square(NamedTuple):
    label: str
    colour: str
    note: str = ""
    """Small, in the corner."""


def draw_numbers(maps: Mapping[str, Sequence[int | str]], width: int) -> Drawing:
    """One board for each title. Equal numbers share a tint; 0 and words have none."""
    numbers = {n for values in maps.values() for n in values if n and not isinstance(n, str)}
    tints: dict[int | str, str] = dict(zip(sorted(numbers), cycle(TINTS)))

    def square(value: int | str) -> Square:
        return Square(str(value), tints.get(value, theme.PANEL))

    return _draw({title: list(map(square, values)) for title, values in maps.items()}, width)


def draw_knight_costs(board: str, costs: Mapping[str, Sequence[int]]) -> Drawing:
    """The board once for each title, with a cost on each square where it is not 0."""

    def square(piece: str, cost: int) -> Square:
        label = LABELS[piece]
        if cost:
            return Square(label, boards.MOVED_SQUARE, str(cost))
        return Square(label, boards.square_colour(label))

    return _draw({title: list(map(square, board, each)) for title, each in costs.items()}, 5)


def draw_patterns(
    puzzle: SlidingPuzzle, partitions: Mapping[str, Iterable[Sequence[int]]]
) -> Drawing:
    """The goal once for each title, with a tint and a letter for each pattern."""

    def squares(patterns: Iterable[Sequence[int]]) -> list[Square]:
        marked = {
            tile: Square(str(tile), TINTS[number % len(TINTS)], ascii_uppercase[number % 26])
            for number, pattern in enumerate(patterns)
            for tile in pattern
        }
        marked[0] = Square("", boards.square_colour(""))
        return [marked.get(tile, Square(str(tile), theme.PANEL)) for tile in puzzle.goal]

    return _draw({title: squares(each) for title, each in partitions.items()}, puzzle.width)


def _draw(panels: Mapping[str, list[Square]], width: int) -> Drawing:
    height = max(map(len, panels.values())) // width
    lines = max(title.count("\n") + 1 for title in panels)
    pitch = max(width * CELL, 180) + GAP
    figure, axes = theme.new_canvas(len(panels) * pitch, height * CELL + lines * TITLE_LINE + 16)
    stamps = boards.Stamps()
    for number, (title, squares) in enumerate(panels.items()):
        middle = (number + 0.5) * pitch
        axes.text(middle, height * CELL + 10, title, ha="center", va="top", parse_math=False)
        for (row, column), square in zip(
            product(range(height), range(width)), squares, strict=True
        ):
            _stamp(stamps, middle + (column - (width - 1) / 2) * CELL, (row + 0.5) * CELL, square)
    stamps.paint(axes)
    titles = "; ".join(" ".join(title.split()) for title in panels)
    return Drawing(figure, say("picture.boards", "Boards: {titles}", titles=titles))


def _stamp(stamps: boards.Stamps, x: float, y: float, square: Square) -> None:
    label, colour, note = square
    stamps.square(x, y, CELL - 2, colour)
    ink = theme.BLACK_PIECE if colour == boards.MOVED_SQUARE else theme.INK
    if label in boards.KNIGHTS:
        stamps.text(x - 2, y + 1, CELL * 0.9, boards.KNIGHTS[label], "♞")
    else:
        stamps.text(x, y + 3 * bool(note), 18 if len(label) < 3 else 13, ink, label)
    stamps.text(x + CELL / 2 - 7, y - CELL / 2 + 9, 13, ink, note)
