"""`search-course stress`: test a contest program against the reference solver."""

import argparse
from pathlib import Path
from random import Random
from textwrap import indent
from typing import Any
from zlib import crc32

from ..checks.stress import Counterexample
from ..checks.stress.judges import Case, EgyptianJudge, Judge, KnightsJudge, TilesJudge
from ..checks.stress.programs import stress_program
from ..puzzles.reading import KNIGHTS_LIMIT
from ..search import InputError
from .options import at_least, square_board

PUZZLES = {
    "tiles": "the 8-puzzle, as in Luogu P1379",
    "knights": "the knights puzzle, as in Luogu P2324",
    "egyptian": "Egyptian fractions, as in Luogu P1763",
}
TILES_DEPTH = 31
PAST_THE_LIMIT = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    puzzles = parser.add_subparsers(dest="puzzle", required=True)
    tiles, knights, egyptian = parsers = [
        puzzles.add_parser(
            name, help=about, description=about, usage="%(prog)s [options] -- COMMAND..."
        )
        for name, about in PUZZLES.items()
    ]
    number = {"type": at_least(0), "metavar": "N"}
    _option(
        tiles, "--goal", "default: %(default)s", "123804765", type=square_board, metavar="BOARD"
    )
    _option(tiles, "--depth", "most moves from the goal (default: 31)", TILES_DEPTH, **number)
    _option(knights, "--limit", "expect -1 past N moves (default: 15)", KNIGHTS_LIMIT, **number)
    _option(knights, "--depth", "most moves from the goal (default: the limit + 5)", **number)
    _option(egyptian, "--depth", "most terms in an answer (default: any number)", **number)
    _option(egyptian, "--max-denominator", "expect the best answer under this cap", **number)
    for each in parsers:
        _option(each, "--cases", "how many runs (default: 200)", 200, type=at_least(1), metavar="N")
        _option(each, "--seed", "the same seed gives the same cases (default: 0)", 0, **number)
        _option(each, "--timeout", "for each run (default: 10)", 10, type=float, metavar="SECONDS")
        _option(each, "--save", "where to write a failing input", type=Path, metavar="FILE")
        each.add_argument("command", nargs=argparse.REMAINDER, help="the program to test")


def _option(
    parser: argparse.ArgumentParser, flag: str, about: str, default: object = None, **more: Any
) -> None:
    parser.add_argument(flag, help=about, default=default, **more)


def run(args: argparse.Namespace) -> int:
    command = args.command[1:] if args.command[:1] == ["--"] else args.command
    if not command:
        raise InputError(f"Name the program to test: search-course stress {args.puzzle} -- ./a.out")
    if not args.timeout > 0:
        raise InputError(f"--timeout is a number of seconds above 0, not {args.timeout:g}.")
    report = stress_program(command, _judge(args), args.cases, args.timeout)
    if report.failure is None:
        print(f"Passed all {report.tried:,} cases with --seed {args.seed}.")
        return 0
    print(f"{report.failure.kind.capitalize()} on case {report.tried:,} with --seed {args.seed}.")
    print(_account(report.failure))
    text = report.failure.case.text.encode()
    # Named after its contents, so that it replaces no other failure.
    path = args.save or Path(f"stress-{args.puzzle}-{crc32(text):08x}.in")
    try:
        path.write_bytes(text)
    except OSError as error:
        print(f"The input could not be saved as {path}: {error.strerror}.")
    else:
        print(f"The input is saved as {path}")
    return 1


def _judge(args: argparse.Namespace) -> Judge:
    rng = Random(args.seed)
    if args.puzzle == "tiles":
        return TilesJudge(args.goal, args.depth, rng)
    if args.puzzle == "knights":
        depth = args.limit + PAST_THE_LIMIT if args.depth is None else args.depth
        return KnightsJudge(args.limit, depth, rng)
    return EgyptianJudge(args.max_denominator, args.depth, rng)


def _account(failure: Counterexample[Case]) -> str:
    parts = {
        "Smallest failing input found": failure.case.text.strip(),
        "Expected": " ".join(map(str, failure.expected)),
        "Your program printed": failure.got or "(nothing)",
    }
    lines = [f"{title}:\n{indent(text, '    ')}" for title, text in parts.items()]
    return "\n".join([*lines, failure.why]).strip()
