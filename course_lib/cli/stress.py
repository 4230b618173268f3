"""`search-course stress`: test a contest program against the reference solver."""

import argparse
from pathlib import Path
from random import Random
from textwrap import indent
from typing import Any
from zlib import crc32

from ..checks.stress import Counterexample
from ..checks.stress.hunt import Kind
from ..checks.stress.judges import Case, EgyptianJudge, Judge, KnightsJudge, TilesJudge
from ..checks.stress.programs import stress_program
from ..core import Message, say, say_count
from ..puzzles.reading import KNIGHTS_LIMIT
from ..search import InputError
from .argparse_words import FILE
from .options import BOARD, at_least, square_board

PUZZLES = {
    "tiles": say("stress.tiles_help", "the 8-puzzle, as in Luogu P1379"),
    "knights": say("stress.knights_help", "the knights puzzle, as in Luogu P2324"),
    "egyptian": say("stress.egyptian_help", "Egyptian fractions, as in Luogu P1763"),
}
USAGE = say("stress.usage", "[options] -- COMMAND...")
TILES_DEPTH = 31
PAST_THE_LIMIT = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    puzzles = parser.add_subparsers(dest="puzzle", required=True)
    tiles, knights, egyptian = parsers = [
        puzzles.add_parser(name, help=str(about), description=str(about), usage=f"%(prog)s {USAGE}")
        for name, about in PUZZLES.items()
    ]
    number = {"type": at_least(0), "metavar": "N"}
    _option(
        tiles,
        "--goal",
        say("stress.goal_help", "the board to reach"),
        "123804765",
        type=square_board,
        metavar=str(BOARD),
    )
    _option(
        tiles,
        "--depth",
        say("stress.tiles_depth_help", "most moves from the goal"),
        TILES_DEPTH,
        **number,
    )
    _option(
        knights,
        "--limit",
        say("stress.limit_help", "expect -1 past N moves"),
        KNIGHTS_LIMIT,
        **number,
    )
    _option(
        knights,
        "--depth",
        say(
            "stress.knights_depth_help",
            "most moves from the goal (default: the limit + {more})",
            more=PAST_THE_LIMIT,
        ),
        **number,
    )
    _option(
        egyptian,
        "--depth",
        say("stress.terms_help", "most terms in an answer (default: any number)"),
        **number,
    )
    _option(
        egyptian,
        "--max-denominator",
        say("stress.cap_help", "expect the best answer under this cap"),
        **number,
    )
    for each in parsers:
        _option(
            each,
            "--cases",
            say("stress.cases_help", "how many runs"),
            200,
            type=at_least(1),
            metavar="N",
        )
        _option(
            each,
            "--seed",
            say("stress.seed_help", "the same seed gives the same cases"),
            0,
            **number,
        )
        _option(
            each,
            "--timeout",
            say("stress.timeout_help", "the time allowed for each run"),
            10,
            type=float,
            metavar=str(say("stress.value_seconds", "SECONDS")),
        )
        _option(
            each,
            "--save",
            say("stress.save_help", "where to write a failing input"),
            type=Path,
            metavar=str(FILE),
        )
        each.add_argument(
            "command",
            metavar=str(say("cli.value_command", "COMMAND")),
            nargs=argparse.REMAINDER,
            help=str(say("stress.command_help", "the program to test")),
        )


def _option(
    parser: argparse.ArgumentParser, flag: str, about: Message, default: object = None, **more: Any
) -> None:
    if default is not None:
        about = say(
            "stress.with_default", "{help} (default: {default})", help=about, default=default
        )
    parser.add_argument(flag, help=str(about), default=default, **more)


def run(args: argparse.Namespace) -> int:
    command = args.command[1:] if args.command[:1] == ["--"] else args.command
    if not command:
        raise InputError(
            say(
                "stress.no_command",
                "Name the program to test: `search-course stress {puzzle} -- ./a.out`",
                puzzle=args.puzzle,
            )
        )
    if not args.timeout > 0:
        raise InputError(
            say(
                "stress.bad_timeout",
                "--timeout is a number of seconds above 0, not {value:g}.",
                value=args.timeout,
            )
        )
    report = stress_program(command, _judge(args), args.cases, args.timeout)
    if report.failure is None:
        print(
            say_count(
                "stress.passed",
                "Passed {count:,} case with --seed {seed}.",
                "Passed all {count:,} cases with --seed {seed}.",
                report.tried,
                seed=args.seed,
            )
        )
        return 0
    print(_headline(report.failure.kind, report.tried, args.seed))
    print(_account(report.failure))
    text = report.failure.case.text.encode()
    # Named after its contents, so that it replaces no other failure.
    path = args.save or Path(f"stress-{args.puzzle}-{crc32(text):08x}.in")
    try:
        path.write_bytes(text)
    except OSError as error:
        print(
            say(
                "stress.not_saved",
                "The input could not be saved as {path}: {reason}.",
                path=path,
                reason=error.strerror,
            )
        )
    else:
        print(say("stress.saved", "The input is saved as {path}", path=path))
    return 1


def _judge(args: argparse.Namespace) -> Judge:
    rng = Random(args.seed)
    if args.puzzle == "tiles":
        return TilesJudge(args.goal, args.depth, rng)
    if args.puzzle == "knights":
        depth = args.limit + PAST_THE_LIMIT if args.depth is None else args.depth
        return KnightsJudge(args.limit, depth, rng)
    return EgyptianJudge(args.max_denominator, args.depth, rng)


def _headline(kind: Kind, number: int, seed: int) -> Message:
    if kind == "crash":
        return say(
            "stress.run_crashed",
            "Crash on case {number:,} with --seed {seed}.",
            number=number,
            seed=seed,
        )
    if kind == "time-out":
        return say(
            "stress.run_timed_out",
            "Time-out on case {number:,} with --seed {seed}.",
            number=number,
            seed=seed,
        )
    return say(
        "stress.run_wrong",
        "Wrong answer on case {number:,} with --seed {seed}.",
        number=number,
        seed=seed,
    )


def _account(failure: Counterexample[Case]) -> str:
    parts = {
        say("stress.smallest_input", "Smallest failing input found:"): failure.case.text.strip(),
        say("stress.expected", "Expected:"): " ".join(map(str, failure.expected)),
        say("stress.printed", "Your program printed:"): failure.got
        or str(say("stress.nothing", "(nothing)")),
    }
    lines = [f"{title}\n{indent(text, '    ')}" for title, text in parts.items()]
    return "\n".join([*lines, str(failure.why)]).strip()
