"""One sliding-puzzle board, from text or a sequence, checked and measured."""

import re
from collections import Counter
from collections.abc import Iterable
from math import isqrt
from operator import index
from typing import Any, TypeAlias

from ..core import Message, say, say_count, sentences
from ..search import InputError

Board: TypeAlias = tuple[int, ...]
BoardLike: TypeAlias = str | Iterable[int] | Iterable[Iterable[int]]

MAX_SQUARES = 2_500
BLANKS = ("x", "X", "_", "*")
THE_BOARD, THE_GOAL = say("tiles.the_board", "the board"), say("tiles.the_goal", "the goal")
SEPARATE_THE_TILES = say("tiles.separate", "Past 3×3, separate the tiles with spaces or commas.")


def read_board(board: BoardLike) -> Board:
    """The tiles of a board as people write it.

    >>> read_board("1 2\\n3 x") == read_board("123_") == read_board([[1, 2], [3, 0]])
    True
    """
    return checked_tiles(read_rows(board))


def read_rows(board: Any) -> list[list[int]]:
    """The rows of a board as it was given; one row if it was given flat."""
    if isinstance(board, str):
        lines = re.split(r"[\n/]", board.lstrip("\ufeff"))
        rows = [words for line in lines if (words := line.replace(",", " ").split())]
        # Only up to 3×3 is every tile one character, so only there may tiles run together.
        if sum(len(word) for row in rows for word in row) <= 9:
            rows = [list("".join(row)) for row in rows]
        return [[_tile(word) for word in row] for row in rows]
    if not isinstance(board, Iterable):
        raise InputError(
            say(
                "tiles.not_a_board",
                "A board is text or a sequence of tiles, not `{value}`.",
                value=repr(board),
            )
        )
    items = list(board)
    nested = all(isinstance(item, Iterable) and not isinstance(item, str) for item in items)
    return [[_tile(item) for item in row] for row in (items if nested else [items])]


def _tile(item: Any) -> int:
    if isinstance(item, str) and item in BLANKS:
        return 0
    if isinstance(item, str) and len(item) > len(str(MAX_SQUARES)):
        raise InputError(
            sentences(
                say("tiles.long_word", "{text} is not a tile.", text=repr(item[:20])),
                SEPARATE_THE_TILES,
            )
        )
    try:
        return int(item) if isinstance(item, str) else index(item)
    except (TypeError, ValueError):
        raise InputError(
            say(
                "tiles.not_a_tile",
                "{text} is not a tile: write whole numbers, 0 for the blank.",
                text=repr(item),
            )
        ) from None


def checked_tiles(rows: list[list[int]], name: Message = THE_BOARD) -> Board:
    """The tiles in these rows. An error calls them by `name`."""
    tiles = tuple(tile for row in rows for tile in row)
    if not 0 < len(tiles) <= MAX_SQUARES:
        raise InputError(
            say(
                "tiles.squares_range",
                "There are {found:,} squares in {board}; it may have 1 to {most:,}.",
                found=len(tiles),
                board=name,
                most=MAX_SQUARES,
            )
        )
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                say_count(
                    "tiles.uneven_rows",
                    "Row {row} of {board} has {count} tile, but row 1 has {first}.",
                    "Row {row} of {board} has {count} tiles, but row 1 has {first}.",
                    len(row),
                    row=number,
                    board=name,
                    first=len(rows[0]),
                )
            )
    if missing := set(range(len(tiles))).difference(tiles):
        tile, times = Counter(tiles).most_common(1)[0]
        if times > 1:
            raise InputError(
                say(
                    "tiles.repeated",
                    "In {board}, {tile} is repeated and {missing} is missing.",
                    board=name,
                    tile=_name(tile),
                    missing=_name(min(missing)),
                )
            )
        stray = next(tile for tile in tiles if not 0 <= tile < len(tiles))
        raise InputError(
            say(
                "tiles.stray",
                "In {board}, {tile} does not belong on {squares} squares and {missing} is missing.",
                board=name,
                tile=_name(stray),
                squares=len(tiles),
                missing=_name(min(missing)),
            )
        )
    return tiles


def _name(tile: int) -> Message:
    if tile:
        return say("tiles.tile", "tile {number}", number=tile)
    return say("tiles.the_blank", "the blank")


def row_length(size: int, width: int | None, *boards: list[list[int]]) -> int:
    widths = {len(rows[0]) for rows in boards if len(rows) > 1} | ({width} - {None})
    if len(widths) > 1:
        raise InputError(
            say(
                "tiles.widths_disagree",
                "The board, the goal and `width` disagree on the length of a row.",
            )
        )
    if not widths and isqrt(size) ** 2 != size:
        raise InputError(
            say(
                "tiles.not_square",
                "{squares} squares make no square board. Give it as rows, or give a width.",
                squares=size,
            )
        )
    width = widths.pop() if widths else isqrt(size)
    if not isinstance(width, int) or width < 1 or size % width:
        raise InputError(
            say(
                "tiles.wrong_width",
                "{squares} squares cannot be laid out in rows of {width}.",
                squares=size,
                width=str(width),
            )
        )
    return width
