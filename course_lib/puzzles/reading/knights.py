"""Files of knights boards, as in Luogu P2324 and UVa 10422."""

import re

from ...core import say
from ...search import InputError
from ..knights import read_knights
from .lines import NO_BOARD, error_at, numbered_lines

KNIGHTS_LIMIT = 15
"""The judge answers -1 for a knights board that needs more moves than this."""


def read_knight_boards(text: str) -> list[tuple[int, str]]:
    """Boards of five rows or one line each, with or without a first line that counts them."""
    lines = numbered_lines(text, NO_BOARD)
    packed = ["".join(line.split()) for _, line in lines]
    count, boards = _stated_count(packed), []
    # Where any board has a *, a short row is a slip and not a gap.
    has_gaps = not any("*" in squares for squares in packed)
    at = int(count is not None)
    while at < len(lines):
        end = at + (1 if len(packed[at]) == 25 else 5)
        first, board = lines[at][0], _squares(lines[at:end], packed[at:end], has_gaps)
        try:
            boards.append((first, read_knights(board)))
        except InputError as error:
            raise error_at(first, error.args[0]) from None
        at = end
    if count is not None and count != len(boards):
        raise error_at(
            lines[0][0],
            say(
                "reading.wrong_count",
                "The count of boards is {stated}, but there are {found}.",
                stated=count,
                found=len(boards),
            ),
        )
    return boards


def _stated_count(lines: list[str]) -> int | None:
    """A first line such as 10000 may be a count or a row; what follows it shows which."""
    first = lines[0]
    if not re.fullmatch("0|[1-9][0-9]{0,11}", first):
        return None
    # A row of four has a space for its blank.
    boards, spare = divmod(sum(5 if len(line) == 4 else len(line) for line in lines[1:]), 25)
    if re.fullmatch("[01]{4,6}", first) and spare:
        completes_a_board = (len(first), spare) == (5, 20)
        if completes_a_board or abs(int(first) - boards) > 1:
            return None
    return int(first)


def _squares(lines: list[tuple[int, str]], packed: list[str], has_gaps: bool) -> str:
    """The 25 squares on one board's lines, which `packed` has without their spaces."""
    if has_gaps and sorted(map(len, packed)) == [4, 5, 5, 5, 5]:
        packed = [
            row if len(row) == 5 else _with_blank(line, lines)
            for line, row in zip(lines, packed, strict=True)
        ]
    for (number, _), squares in zip(lines, packed, strict=True):
        if stray := squares.strip("01*"):
            raise error_at(
                number,
                say(
                    "reading.not_a_knight",
                    "{text} is not 0 (white), 1 (black) or * (the blank).",
                    text=repr(stray[0]),
                ),
            )
        if len(squares) != 5 and (len(lines), len(squares)) != (1, 25):
            raise error_at(
                number,
                say(
                    "reading.knights_row",
                    "A row needs 5 squares, but this has {found}.",
                    found=len(squares),
                ),
            )
    board = "".join(packed)
    if len(board) < 25:
        raise error_at(
            lines[0][0],
            say(
                "reading.too_few_rows",
                "This board has only {found} of its {rows} rows.",
                found=len(lines),
                rows=5,
            ),
        )
    return board


def _with_blank(short: tuple[int, str], lines: list[tuple[int, str]]) -> str:
    """UVa 10422's blank is a space, which editors strip from a row's end. Columns place it."""
    number, line = short
    margin, *others = {row.removesuffix(row.lstrip()) for n, row in lines if n != number}
    squares = line.removeprefix(margin).rstrip().ljust(5)
    if others or not line.startswith(margin) or len(squares) != 5 or " " not in squares:
        raise error_at(
            number,
            say("reading.no_gap", "The rows do not line up to show a gap. Write * for the blank."),
        )
    return squares.replace(" ", "*")
