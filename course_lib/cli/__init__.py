"""The `search-course` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..core import say
from ..search import InputError, SearchLimit
from .argparse_words import translated_argparse
from .wildcards import expand_wildcards

COMMANDS = {
    "start": say(
        "cli.about_start", "copy the course into a working folder and open it in JupyterLab"
    ),
    "check": say("cli.about_check", "check the exercises in notebooks or .py files"),
    "solve": say("cli.about_solve", "solve sliding puzzles, knights boards or Egyptian fractions"),
    "stress": say("cli.about_stress", "test a contest program against the reference solver"),
    "assign": say("cli.about_assign", "write a handout for a class"),
    "grade": say("cli.about_grade", "grade a folder or zip of submissions"),
    "sample": say("cli.about_sample", "make a sample class, for a dry run of grade"),
    "site": say("cli.about_site", "build the web edition"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if os.name == "nt":
        words = expand_wildcards(words)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with translated_argparse():
        args = _parser(words).parse_args(words)
    try:
        return int(args.run_command(args))
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (InputError, SearchLimit, OSError) as error:
        print(f"search-course {words[0]}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(say("cli.interrupted", "Interrupted."), file=sys.stderr)
        return 130


def _parser(words: list[str]) -> argparse.ArgumentParser:
    about = say("cli.about", "A course on iterative deepening, IDA* and related searches.")
    parser = argparse.ArgumentParser(prog="search-course", description=str(about))
    subparsers = parser.add_subparsers(
        required=True, metavar=str(say("cli.value_command", "COMMAND"))
    )
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=str(summary), description=str(summary))
        if words[:1] == [name]:  # Loading only the chosen command keeps every command quick.
            command = import_module(f"{__name__}.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run_command=command.run)
    return parser
