"""`search-course sample`"""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from ..classroom.assignment import named
from ..classroom.outputs import Outputs
from ..classroom.sample import sample_class
from ..core import say
from .argparse_words import CHAPTER, DIR, add_argument
from .options import at_least


def add_arguments(parser: ArgumentParser) -> None:
    add = partial(add_argument, parser)
    add(
        "assignment",
        metavar=CHAPTER,
        help=say("cli.help_assignment", "a number, or the assignment.json that `assign` wrote"),
    )
    add(
        "--out",
        metavar=DIR,
        type=Path,
        required=True,
        help=say("sample.help_out", "the folder for the sample class"),
    )
    add(
        "--students",
        metavar="N",
        type=at_least(1),
        default=16,
        help=say("sample.help_students", "how many students (default: 16)"),
    )
    add(
        "--layout",
        choices=["canvas", "moodle"],
        default="canvas",
        help=say("sample.help_layout", "the platform whose files to imitate"),
    )


def run(args: Namespace) -> int:
    files = sample_class(named(args.assignment), args.students, args.layout)
    Outputs(args.out).write_unless_edited(files)
    print(*(args.out / name for name in files), sep="\n")
    return 0
