"""Files of sliding-puzzle boards."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import filterfalse
from math import isqrt
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from ...core import Message, say, say_count, sentences
from ...search import InputError
from ..tile_boards import BLANKS, SEPARATE_THE_TILES, Board, read_board
from .lines import NO_BOARD, SEPARATORS, error_at, numbered_lines

Written: TypeAlias = Board | tuple[Board, ...]
"""A square board is flat, and any other is a tuple of rows, as `SlidingPuzzle` takes them."""

LARGEST_SIDE = 10
_ASK_FOR_SIZE = say(
    "reading.ask_for_size",
    "A board that is not square needs a size line, such as 2 3 for 2 rows of 3.",
)
_TILES = {str(tile): tile for tile in range(LARGEST_SIDE**2)} | dict.fromkeys(BLANKS, 0)


class Line(NamedTuple):
    number: int
    words: list[str]
    rows: int
    """How many rows of equal length its own brackets or slashes mark."""


class Size(NamedTuple):
    height: int
    width: int

    def __str__(self) -> str:
        return f"{self.height:,}×{self.width:,}"


def size_of(board: Written) -> Size:
    """The size of a board that `read_tile_boards` gave."""
    if isinstance(board[0], tuple):
        return Size(len(board), len(board[0]))
    return Size(isqrt(len(board)), isqrt(len(board)))


def read_tile_boards(text: str) -> list[tuple[int, Written]]:
    """Boards, each on one line or as rows, and each with or without a line for its size.

    A first line that does not fit as a size may be the count of boards.

    >>> read_tile_boards("123x\\n\\n2 3\\n1, 2, 3\\n4, _, 5")
    [(1, (1, 2, 3, 0)), (4, ((1, 2, 3), (4, 0, 5)))]
    """
    written = normalize("NFKC", text).splitlines()
    lines = [
        Line(number, line.split(), _marked_rows(written[number - 1]))
        for number, line in numbered_lines(text, NO_BOARD)
    ]
    try:
        return list(_tile_boards(lines))
    except InputError as as_a_size:
        count = " ".join(lines[0].words)
        if not re.fullmatch("[1-9][0-9]{0,6}", count):
            raise
        counted = _tile_boards(lines[1:])
        try:
            first = next(counted)
        except (InputError, StopIteration):
            raise as_a_size from None
        boards = [first, *counted]
        if len(boards) != int(count):
            raise
        return boards


def _tile_boards(lines: list[Line]) -> Iterator[tuple[int, Written]]:
    at = 0
    while at < len(lines):
        size_line, stated = lines[at], _stated_size(lines[at : at + 4])
        at += stated is not None
        if at == len(lines):
            raise error_at(
                size_line.number,
                say(
                    "reading.size_alone",
                    "This gives the size as {size}, but no board follows.",
                    size=str(stated),
                ),
            )
        rows, size = _rows(lines, at, stated)
        board = _board(rows)
        if stated is None and _reads_two_ways(rows, lines[at + len(rows) : at + len(rows) + 1]):
            raise error_at(
                rows[0].number,
                say(
                    "reading.two_ways",
                    "This could be a whole board or the first row of a larger one. Put a size "
                    "line before it.",
                ),
            )
        if stated not in (None, size):
            raise error_at(
                size_line.number,
                say(
                    "reading.wrong_size",
                    "This gives the size as {stated}, but the board on line {line} is {size}.",
                    stated=str(stated),
                    line=rows[0].number,
                    size=str(size),
                ),
            )
        height, width = size
        if height == width:
            yield rows[0].number, board
        else:
            yield rows[0].number, tuple(board[n * width : (n + 1) * width] for n in range(height))
        at += len(rows)


def _marked_rows(line: str) -> int:
    """Two for [[1, 2, 3], [4, 0, 5]] or 123/405, and one if nothing marks equal rows."""
    if "]" not in line and "/" not in line:
        return 1
    groups = (group.translate(SEPARATORS).split() for group in re.split(r"[]/]", line))
    rows = list(filter(None, groups))
    if sum(len(word) for row in rows for word in row) <= 9:
        rows = [list("".join(row)) for row in rows]
    return len(rows) if len({*map(len, rows)}) == 1 and len(rows[0]) > 1 else 1


def _stated_size(lines: list[Line]) -> Size | None:
    """The size on the first of four lines, written 3, 2 3 or 2x3, if that is what it holds."""
    (number, words, _), after = lines[0], lines[1:]
    pattern = r"([0-9]{1,6})(?:(?: | ?[xX×*] ?)([0-9]{1,6}))?"
    match = len(words) <= 3 and re.fullmatch(pattern, " ".join(words))
    if not match:
        return None
    size = Size(int(match[1]), int(match[2] or match[1]))
    below = [_split(line.words) for line in after]
    fits = bool(below) and len(below[0]) in (size.width, size.height * size.width)
    if size.height == size.width:
        # 10 or 123 may be a row of a small board, unless a line of that many tiles follows.
        if len(match[1]) > 1 and not (size.width > 9 and fits):
            return None
    elif not _states_an_oblong(size, _split(words), below, fits):
        return None
    _check_size(number, size)
    return size


def _states_an_oblong(size: Size, tiles: list[str], below: list[list[str]], fits: bool) -> bool:
    """3 2 may be a row of a 2×2 board, 4x5 a row of a 3×3, and 12 30 a whole board."""
    if min(size) < 2 or _is_board(tiles):
        return False
    rest = [tile for row in below[: len(tiles) - 1] for tile in row]
    if len(rest) + len(tiles) == len(tiles) ** 2 and _is_board(tiles + rest):
        as_stated = [tile for row in below[: size.height] for tile in row]
        return fits and len(as_stated) == size.height * size.width and _is_board(as_stated)
    return fits or len(tiles) == 2


def _check_size(number: int, size: Size) -> None:
    if not 2 <= min(size) <= max(size) <= LARGEST_SIDE:
        raise error_at(
            number,
            say(
                "reading.size_range",
                "A board is from 2×2 to {most}×{most}, not {size}.",
                most=LARGEST_SIDE,
                size=str(size),
            ),
        )


def _split(words: list[str]) -> list[str]:
    """Up to nine tiles may run together: 123456780, 123 456 780, or a row such as 123."""
    if len(words) > 4 or len({*map(len, words)}) > 1 or len(words) * len(words[0]) > 9:
        return words
    squares = list("".join(words))
    is_run = len(words) == 1 or len(words) == len(words[0]) or _is_board(squares)
    return squares if is_run and _TILES.keys() >= set(squares) else words


def _tiles(line: Line) -> Line:
    words = _split(line.words)
    _check_tiles(line.number, words)
    return Line(line.number, words, line.rows)


def _check_tiles(number: int, words: list[str]) -> None:
    for word in filterfalse(_TILES.__contains__, words):
        if re.fullmatch("[0-9xX_*]{10,}", word):
            raise error_at(number, SEPARATE_THE_TILES)
        if not re.fullmatch("[0-9]+", word):
            raise error_at(
                number,
                say(
                    "reading.not_a_tile",
                    "{text} is not a tile: write whole numbers, and 0, x, _ or * for the blank.",
                    text=repr(word[:20]),
                ),
            )


def _rows(lines: list[Line], at: int, stated: Size | None) -> tuple[list[Line], Size]:
    """The line or lines of the board that starts at `at`, and the size that they show."""
    first = _tiles(lines[at])
    count = len(first.words)
    if first.rows > 1:
        size = Size(first.rows, count // first.rows)
    elif stated and count == stated.height * stated.width:
        size = stated
    elif stated and stated.height != stated.width:
        source = say(
            "reading.size_line_gives",
            "Line {line} gives {height} rows of {width}.",
            line=lines[at - 1].number,
            height=stated.height,
            width=stated.width,
        )
        return _full_rows(lines[at : at + stated.height], stated, source), stated
    elif _starts_rows(first.words, lines[at + 1 : at + 1 + count]):
        size = Size(count, count)
        _check_size(first.number, size)
        source = say(
            "reading.first_row_has", "Line {line} has {width}.", line=first.number, width=count
        )
        return _full_rows(lines[at : at + count], size, source), size
    elif isqrt(count) ** 2 == count > 1:
        size = Size(isqrt(count), isqrt(count))
    else:
        raise error_at(
            first.number,
            sentences(
                say_count(
                    "reading.neither_board_nor_row",
                    "{count:,} tile is neither a whole board (4, 9, 16, ... with the blank) nor "
                    "the first row of a square one.",
                    "{count:,} tiles are neither a whole board (4, 9, 16, ... with the blank) "
                    "nor the first row of a square one.",
                    count,
                ),
                _ASK_FOR_SIZE,
            ),
        )
    _check_size(first.number, size)
    return [first], size


def _full_rows(lines: list[Line], size: Size, source: Message) -> list[Line]:
    """The rows of a board of this size. `source` says where the size came from."""
    rows = []
    for line in lines:
        # Tiles such as 12 13 do not run together in a row that is already full.
        words = line.words if len(line.words) == size.width else _split(line.words)
        _check_tiles(line.number, words)
        if len(words) != size.width:
            row = say_count(
                "reading.row_has",
                "This row has {count} tile.",
                "This row has {count} tiles.",
                len(words),
            )
            raise error_at(line.number, sentences(row, source))
        rows.append(line._replace(words=words))
    if len(rows) < size.height:
        advice = _ASK_FOR_SIZE if size.height == size.width else None
        cause = say(
            "reading.too_few_rows",
            "This board has only {found} of its {rows} rows.",
            found=len(rows),
            rows=size.height,
        )
        raise error_at(rows[0].number, sentences(cause, advice))
    return rows


def _starts_rows(words: list[str], after: list[Line]) -> bool:
    """Four tiles may be a 2×2 board or a row of a 4×4. Two boards share tiles; two rows do not."""
    if not after or len(words) <= 3:
        return bool(after) and len(words) > 1
    below = after[0].words
    if 2 * len(set(words).intersection(below)) >= len(words):
        return False
    is_whole = isqrt(len(words)) ** 2 == len(words) and _is_board(words)
    if is_whole and _is_board(_joined(after)):  # The rows below make a board without this one.
        return _is_board(words + _joined(after[: len(words) - 1]))
    return len(below) == len(words) or (len(below) > 1 and not is_whole)


def _reads_two_ways(rows: list[Line], after: list[Line]) -> bool:
    """Whether the first row is a small board, and the line after the last could take its place."""
    if len(rows) not in (4, 9) or not after or len(after[0].words) != len(rows):
        return False
    return _is_board(rows[0].words) and _is_board(after[0].words)


def _joined(rows: list[Line]) -> list[str]:
    return [word for row in rows for word in row.words]


def _is_board(words: list[str]) -> bool:
    return set(map(_TILES.get, words)) == _every_tile(len(words))


@cache
def _every_tile(size: int) -> set[int]:
    return set(range(size))


def _board(rows: list[Line]) -> Board:
    words = _joined(rows)
    if _is_board(words):
        return tuple(map(_TILES.__getitem__, words))
    tiles = [(row.number, 0 if word in BLANKS else int(word)) for row in rows for word in row.words]
    try:
        return read_board(tile for _, tile in tiles)
    except InputError as error:
        unused = set(range(len(tiles)))
        for number, tile in tiles:
            if tile not in unused:
                raise error_at(number, error.args[0]) from None
            unused.remove(tile)
        raise
