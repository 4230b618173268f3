"""Kinds of option value that more than one command takes."""

import argparse
from collections.abc import Callable

from ..puzzles.reading import Written, read_tile_boards, size_of
from ..search import InputError


def at_least(lowest: int) -> Callable[[str], int]:
    """A whole number with a lower bound."""

    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < lowest:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {lowest} up")
        return int(text)

    return whole_number


def any_board(text: str) -> Written:
    """A goal, written like any other board."""
    try:
        (_, board), *more = read_tile_boards(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error).removeprefix("line 1: ")) from None
    if more:
        raise argparse.ArgumentTypeError("it is more than one board")
    return board


def square_board(text: str) -> Written:
    board = any_board(text)
    size = size_of(board)
    if size.height != size.width:
        raise argparse.ArgumentTypeError(f"it is {size}, not square")
    return board
