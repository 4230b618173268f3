"""The `search-course` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..search import InputError, SearchLimit
from .wildcards import expand_wildcards

COMMANDS = {
    "start": "copy the course into a working folder and open it in JupyterLab",
    "check": "check the exercises in notebooks or .py files",
    "solve": "solve sliding puzzles, knights boards or Egyptian fractions",
    "stress": "test a contest program against the reference solver",
    "assign": "write a handout for a class",
    "grade": "grade a folder or zip of submissions",
    "sample": "make a sample class, for a dry run of grade",
    "site": "build the web edition",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if os.name == "nt":
        words = expand_wildcards(words)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="search-course", description="A course on iterative deepening, IDA* and their kin."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:  # Loading only the chosen command keeps every command quick.
            command = import_module(f"{__name__}.{name}")
            command.add_arguments(subparser)
    args = parser.parse_args(words)
    try:
        return int(command.run(args))
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (InputError, SearchLimit, OSError) as error:
        print(f"search-course {words[0]}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
