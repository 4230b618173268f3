"""Kinds of option value that more than one command takes."""

import argparse
from collections.abc import Callable

from ..core import say
from ..puzzles.reading import Written, read_tile_boards, size_of
from ..search import InputError

BOARD = say("options.value_board", "BOARD")


def at_least(lowest: int) -> Callable[[str], int]:
    """A whole number with a lower bound."""

    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < lowest:
            raise argparse.ArgumentTypeError(
                say(
                    "options.not_whole",
                    "{text} is not a whole number from {lowest} up",
                    text=repr(text),
                    lowest=lowest,
                )
            )
        return int(text)

    return whole_number


def any_board(text: str) -> Written:
    """A goal, written like any other board."""
    try:
        (_, board), *more = read_tile_boards(text)
    except InputError as error:
        place = error.args[0].values
        is_first_line = place.get("line") == 1  # Most goals have no other line.
        raise argparse.ArgumentTypeError(place["cause"] if is_first_line else error) from None
    if more:
        raise argparse.ArgumentTypeError(say("options.several_boards", "it is more than one board"))
    return board


def square_board(text: str) -> Written:
    board = any_board(text)
    size = size_of(board)
    if size.height != size.width:
        raise argparse.ArgumentTypeError(
            say("options.not_square", "it is {size}, not square", size=str(size))
        )
    return board
