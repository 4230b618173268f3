"""`search-course assign`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..classroom.assignment import choose
from ..classroom.assignment_files import assign
from ..classroom.nbgrader_course import notebook_name
from ..search import InputError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("what", metavar="CHAPTER", nargs="*", help="chapters by number, or exercises by name")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder for this assignment")
    add("--core", action="store_true", help="take only a chapter's core exercises")
    add("--name", help="the assignment's name (default: the chapter's, or 'assignment')")
    add("--own", metavar="FOLDER", type=Path, help="add the exercises in a folder of yours")
    add("--share-checks", action="store_true", help="put your checks in the handout, to be read")
    add("--nbgrader", action="store_true", help="also write an nbgrader course folder")
    add("--gradescope", action="store_true", help="also write a Gradescope autograder")


def run(args: Namespace) -> int:
    if args.share_checks and not args.own:
        raise InputError("--share-checks needs --own")
    assignment = choose(args.what, args.own, args.name, args.core)
    written = assign(
        assignment,
        args.out,
        share_checks=args.share_checks,
        nbgrader=args.nbgrader,
        gradescope=args.gradescope,
    )
    exercises = ", ".join(f"{name} ({points})" for name, points in assignment.points.items())
    print(f"{assignment.name}, out of {assignment.max_score}: {exercises}")
    print(*written, sep="\n")
    print(f"Give students {written[0]}. The rest is private.", file=sys.stderr)
    kept = notebook_name(assignment, args.out / "nbgrader")
    if args.nbgrader and kept != assignment.handout:
        print(
            f"In the nbgrader course the notebook is still {kept}, so that work under that name "
            "is graded. If no student has it yet, delete it from source/ and assign again.",
            file=sys.stderr,
        )
    return 0
