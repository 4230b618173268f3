"""`search-course solve`: read puzzles, and print the best answer to each."""

import argparse
import os
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeAlias

from ..core import Message, say
from ..puzzles import Board, reading
from ..puzzles.unit_fractions import spell
from ..search import InputError, SearchLimit
from ..solvers.progress import print_above_progress, progress
from .argparse_words import FILE
from .options import BOARD, any_board, at_least

Numbered: TypeAlias = list[tuple[int, Any]]

LARGEST_INPUT = 40_000_000
NO_ANSWER = "-1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    puzzles = parser.add_subparsers(dest="puzzle", required=True)

    def add(name: str, about: Message, moves: Message) -> argparse.ArgumentParser:
        puzzle = puzzles.add_parser(name, help=str(about), description=str(about))
        puzzle.add_argument(
            "file",
            metavar=str(FILE),
            nargs="?",
            help=str(say("solve.file_help", "default: standard input")),
        )
        puzzle.add_argument("--moves", action="store_true", help=str(moves))
        return puzzle

    add(
        "tiles",
        say("solve.tiles_help", "read sliding puzzles, and print the fewest moves for each, or -1"),
        say("solve.tiles_moves_help", "add the moves of the blank, as U, D, L and R"),
    ).add_argument(
        "--goal",
        type=any_board,
        metavar=str(BOARD),
        help=str(
            say(
                "solve.goal_help",
                "default: the tiles in order, then the blank; Luogu P1379 has 123804765",
            )
        ),
    )
    add(
        "knights",
        say(
            "solve.knights_help",
            "read boards as in Luogu P2324, and print the fewest moves for each, or -1",
        ),
        say(
            "solve.knights_moves_help",
            "add the row,column of each knight that jumps, counting from 1",
        ),
    ).add_argument(
        "--limit",
        type=at_least(0),
        default=reading.KNIGHTS_LIMIT,
        metavar="N",
        help=str(
            say(
                "solve.limit_help",
                "print -1 past N moves (default: {default}; no board needs more than 39)",
                default=reading.KNIGHTS_LIMIT,
            )
        ),
    )
    add(
        "egyptian",
        say(
            "solve.egyptian_help",
            "read one fraction on each line, and print the denominators of its best sum "
            "in ascending order",
        ),
        say("solve.egyptian_moves_help", "write out the whole sum"),
    ).add_argument(
        "--max-denominator",
        type=at_least(1),
        metavar="N",
        help=str(say("solve.cap_help", "use no larger denominator (default: no cap)")),
    )


def run(args: argparse.Namespace) -> int:
    # No solver multiplies matrices, and starting those threads is a quarter of numpy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    read, solve = _PUZZLES[args.puzzle]
    items = read(_text(args.file))
    answers = iter(solve(items, args))
    for number, _ in progress(items, say("solve.solving", "Solving")):
        try:
            print_above_progress(next(answers))
        except SearchLimit as stop:
            raise SearchLimit(reading.at_line(number, stop.args[0])) from None
    sys.stdout.flush()
    return 0


def _text(file: str | None) -> str:
    if file in (None, "-") and sys.stdin.isatty():
        end = (
            say("solve.end_on_windows", "Ctrl+Z and Enter") if sys.platform == "win32" else "Ctrl+D"
        )
        print(
            say(
                "solve.type_the_input",
                "Type the input, then {keys} on a line of its own.",
                keys=end,
            ),
            file=sys.stderr,
        )
    if file is None or file == "-":
        data = sys.stdin.buffer.read(LARGEST_INPUT + 1)
    else:
        try:
            with Path(file).open("rb") as source:
                data = source.read(LARGEST_INPUT + 1)
        except OSError as error:
            raise InputError(
                say(
                    "solve.cannot_read",
                    "Cannot read the file {file}: {reason}. Puzzles go in a file or on standard "
                    "input.",
                    file=file,
                    reason=error.strerror,
                )
            ) from None
    if len(data) > LARGEST_INPUT:
        raise InputError(
            say(
                "solve.too_large",
                "The input is over {size} MB. Split it into parts.",
                size=LARGEST_INPUT // 10**6,
            )
        )
    # PowerShell's > writes UTF-16.
    encoding = "UTF-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "UTF-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        number = data[: error.start].decode(encoding).count("\n") + 1
        raise InputError(
            reading.at_line(
                number,
                say(
                    "solve.not_text",
                    "This is not {encoding} text. Save it as UTF-8.",
                    encoding=encoding,
                ),
            )
        ) from None


def _tiles(items: Numbered, args: argparse.Namespace) -> Iterable[str]:
    from ..solvers.tiles import solve_tiles, tiles_distances

    for number, board in items:
        if args.goal and (size := reading.size_of(board)) != (goal := reading.size_of(args.goal)):
            raise InputError(
                reading.at_line(
                    number,
                    say(
                        "solve.goal_size",
                        "The board is {size}, but the goal is {goal}.",
                        size=str(size),
                        goal=str(goal),
                    ),
                )
            )
    boards = [board for _, board in items]
    if args.moves:
        return (_with_moves(path, _directions) for path in solve_tiles(boards, args.goal))
    return map(_count, tiles_distances(boards, args.goal))


def _knights(items: Numbered, args: argparse.Namespace) -> Iterable[str]:
    from ..solvers.knights import knights_distances, solve_knights

    boards = [board for _, board in items]
    if args.moves:
        return (_with_moves(path, _jumpers) for path in solve_knights(boards, args.limit))
    return map(_count, knights_distances(boards, args.limit))


def _egyptian(items: Numbered, args: argparse.Namespace) -> Iterator[str]:
    from ..solvers.egyptian import best_egyptian

    for _, (a, b) in items:
        best = best_egyptian(a, b, args.max_denominator)
        if best is None:
            yield NO_ANSWER
        else:
            yield f"{a}/{b} = {spell(best)}" if args.moves else " ".join(map(str, best))


def _count(moves: int | None) -> str:
    return NO_ANSWER if moves is None else str(moves)


def _with_moves(path: list[Any] | None, describe: Callable[[list[Any]], str]) -> str:
    return f"{len(path) - 1} {describe(path)}".strip() if path else NO_ANSWER


def _directions(path: list[Board]) -> str:
    steps = (after.index(0) - before.index(0) for before, after in pairwise(path))
    return "".join(("LR" if abs(step) == 1 else "UD")[step > 0] for step in steps)


def _jumpers(path: list[str]) -> str:
    squares = (divmod(board.index("*"), 5) for board in path[1:])
    return " ".join(f"{row + 1},{column + 1}" for row, column in squares)


_PUZZLES: dict[str, tuple[Callable[[str], Numbered], Callable[..., Iterable[str]]]] = {
    "tiles": (reading.read_tile_boards, _tiles),
    "knights": (reading.read_knight_boards, _knights),
    "egyptian": (reading.read_fractions, _egyptian),
}
