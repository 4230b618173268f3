"""`search-course grade`"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from datetime import datetime
from pathlib import Path

from ..classroom.assignment import for_grading
from ..classroom.identity.layouts import LAYOUTS
from ..classroom.memory import Settings
from ..classroom.whole_class import Options, grade
from .options import at_least


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", metavar="CHAPTER", help="a number, or the assignment.json that assign wrote")
    add("submissions", metavar="SUBMISSIONS", type=Path, help="a folder or a zip")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder for the results")
    add("--gradebook", metavar="FILE", type=Path, help="a class list, or a Canvas or Moodle export")
    add("--column", metavar="NAME", help="the column of that gradebook to fill")
    add("--due", metavar="TIME", type=_moment, help="flag work after this: '2030-05-31 17:00'")
    add("--layout", choices=LAYOUTS, help="how the names say who is who, where that is not clear")
    add("--encoding", metavar="NAME", type=_encoding, help="of CSV files and names, such as gbk")
    add("--forget", action="store_true", help="do not reuse the five options above from last time")
    add("--jobs", metavar="N", type=at_least(1), help="students at once (default: one a core)")
    add("--again", action="store_true", help="regrade unchanged files too")
    add("--no-sandbox", action="store_true", help="let students' code run with all your rights")


def run(args: Namespace) -> int:
    settings = Settings(args.gradebook, args.column, args.due, args.layout, args.encoding)
    options = Options(settings, args.forget, args.jobs, not args.no_sandbox, args.again)
    summary = grade(for_grading(args.assignment, args.out), args.submissions, args.out, options)
    concerns = [f"{row.student}: {' '.join(row.concerns)}" for row in summary.rows if row.concerns]
    for line in [*concerns, *summary.notices]:
        print(line, file=sys.stderr)
    statuses = Counter(row.status for row in summary.rows)
    counts = ", ".join(f"{statuses[s]} {s}" for s in ("graded", "ungradable", "missing"))
    late = sum(row.late for row in summary.rows)
    print(summary.reading)
    print(f"{counts}; {late} late. Checked {summary.ran} new or changed.")
    print(*summary.written, sep="\n")
    return 0


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise ArgumentTypeError(f"{name!r} is not an encoding, such as gbk or cp1252") from None
    return name


def _moment(text: str) -> datetime:
    """Local time unless a zone is given. A bare date lasts to its end."""
    try:
        moment = datetime.fromisoformat(text if ":" in text else f"{text} 23:59:59.999999")
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not like 2030-05-31 or '2030-05-31 17:00'") from None
    return moment.astimezone()
