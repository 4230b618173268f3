"""`search-course assign`"""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from ..classroom.assignment import choose
from ..classroom.assignment_files import assign
from ..classroom.nbgrader_course import notebook_name
from ..core import listed, say
from ..search import InputError
from .argparse_words import CHAPTER, DIR, NAME, add_argument


def add_arguments(parser: ArgumentParser) -> None:
    add = partial(add_argument, parser)
    add(
        "what",
        metavar=CHAPTER,
        nargs="*",
        help=say("assign.help_what", "chapters by number, or exercises by name"),
    )
    add(
        "--out",
        metavar=DIR,
        type=Path,
        required=True,
        help=say("assign.help_out", "the folder for this assignment"),
    )
    add(
        "--core",
        action="store_true",
        help=say("assign.help_core", "take only a chapter's core exercises"),
    )
    add(
        "--name",
        metavar=NAME,
        help=say(
            "assign.help_name", "the assignment's name (default: the chapter's, or `assignment`)"
        ),
    )
    add(
        "--own",
        metavar=say("cli.value_folder", "FOLDER"),
        type=Path,
        help=say("assign.help_own", "add the exercises in a folder of yours"),
    )
    add(
        "--share-checks",
        action="store_true",
        help=say(
            "assign.help_share", "put your checks in the handout, where students can read them"
        ),
    )
    add(
        "--nbgrader",
        action="store_true",
        help=say("assign.help_nbgrader", "also write an nbgrader course folder"),
    )
    add(
        "--gradescope",
        action="store_true",
        help=say("assign.help_gradescope", "also write a Gradescope autograder"),
    )


def run(args: Namespace) -> int:
    if args.share_checks and not args.own:
        raise InputError(say("assign.share_needs_own", "--share-checks needs --own"))
    assignment = choose(args.what, args.own, args.name, args.core)
    written = assign(
        assignment,
        args.out,
        share_checks=args.share_checks,
        nbgrader=args.nbgrader,
        gradescope=args.gradescope,
    )
    exercises = listed(
        (f"{name} ({points})" for name, points in assignment.points.items()), "commas"
    )
    print(
        say(
            "assign.summary",
            "{name}, out of {most}: {exercises}",
            name=assignment.name,
            most=assignment.max_score,
            exercises=exercises,
        )
    )
    print(*written, sep="\n")
    print(
        say(
            "assign.give_students",
            "Give students {folder}. The rest is private.",
            folder=written[0],
        ),
        file=sys.stderr,
    )
    kept = notebook_name(assignment, args.out / "nbgrader")
    if args.nbgrader and kept != assignment.handout:
        print(
            say(
                "assign.old_nbgrader_name",
                "In the nbgrader course the notebook is still {name}, so that work under that "
                "name is graded. If no student has it yet, delete it from `source/` and run "
                "`assign` again.",
                name=kept,
            ),
            file=sys.stderr,
        )
    return 0
