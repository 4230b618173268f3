"""`search-course grade`"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from datetime import datetime
from functools import partial
from pathlib import Path

from ..classroom.assignment import for_grading
from ..classroom.identity.layouts import LAYOUTS
from ..classroom.memory import Settings
from ..classroom.whole_class import Options, grade
from ..core import say, sentences
from .argparse_words import CHAPTER, DIR, FILE, NAME, add_argument
from .options import at_least


def add_arguments(parser: ArgumentParser) -> None:
    add = partial(add_argument, parser)
    add(
        "assignment",
        metavar=CHAPTER,
        help=say("cli.help_assignment", "a number, or the assignment.json that `assign` wrote"),
    )
    add(
        "submissions",
        metavar=say("cli.value_submissions", "SUBMISSIONS"),
        type=Path,
        help=say("grade.help_submissions", "a folder or a zip"),
    )
    add(
        "--out",
        metavar=DIR,
        type=Path,
        required=True,
        help=say("grade.help_out", "the folder for the results"),
    )
    add(
        "--gradebook",
        metavar=FILE,
        type=Path,
        help=say("grade.help_gradebook", "a class list, or a Canvas or Moodle export"),
    )
    add(
        "--column",
        metavar=NAME,
        help=say("grade.help_column", "the column of that gradebook to fill"),
    )
    add(
        "--due",
        metavar=say("cli.value_time", "TIME"),
        type=_moment,
        help=say("grade.help_due", "flag work that is later than this, such as '2030-05-31 17:00'"),
    )
    add(
        "--layout",
        choices=LAYOUTS,
        help=say(
            "grade.help_layout",
            "how the names of files and folders show whose work is whose, if that is not clear",
        ),
    )
    add(
        "--encoding",
        metavar=NAME,
        type=_encoding,
        help=say(
            "grade.help_encoding", "the encoding of CSV files and of file names, such as `gbk`"
        ),
    )
    add(
        "--forget",
        action="store_true",
        help=say("grade.help_forget", "do not reuse the five options above from last time"),
    )
    add(
        "--jobs",
        metavar="N",
        type=at_least(1),
        help=say(
            "grade.help_jobs", "how many students to grade at once (default: one for each core)"
        ),
    )
    add("--again", action="store_true", help=say("grade.help_again", "regrade unchanged files too"))
    add(
        "--no-sandbox",
        action="store_true",
        help=say("grade.help_no_sandbox", "let students' code run with all your rights"),
    )


def run(args: Namespace) -> int:
    settings = Settings(args.gradebook, args.column, args.due, args.layout, args.encoding)
    options = Options(settings, args.forget, args.jobs, not args.no_sandbox, args.again)
    summary = grade(for_grading(args.assignment, args.out), args.submissions, args.out, options)
    concerns = [
        f"{row.student}: {sentences(*row.concerns)}" for row in summary.rows if row.concerns
    ]
    for line in [*concerns, *summary.notices]:
        print(line, file=sys.stderr)
    statuses = Counter(row.status for row in summary.rows)
    late = sum(row.late for row in summary.rows)
    print(summary.reading)
    print(
        say(
            "grade.counts",
            "{graded} graded, {ungradable} ungradable, {missing} missing; {late} late. Checked "
            "{ran} new or changed.",
            graded=statuses["graded"],
            ungradable=statuses["ungradable"],
            missing=statuses["missing"],
            late=late,
            ran=summary.ran,
        )
    )
    print(*summary.written, sep="\n")
    return 0


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise ArgumentTypeError(
            say(
                "grade.bad_encoding",
                "{name} is not an encoding, such as `gbk` or `cp1252`",
                name=repr(name),
            )
        ) from None
    return name


def _moment(text: str) -> datetime:
    """Local time unless a zone is given. A bare date lasts to its end."""
    try:
        moment = datetime.fromisoformat(text if ":" in text else f"{text} 23:59:59.999999")
    except ValueError:
        raise ArgumentTypeError(
            say(
                "grade.bad_time",
                "{text} is not like 2030-05-31 or '2030-05-31 17:00'",
                text=repr(text),
            )
        ) from None
    return moment.astimezone()
