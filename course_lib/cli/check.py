"""`search-course check`: the verdicts on notebooks and .py files, and a learner's progress."""

import argparse
import json
import sys
from functools import partial
from pathlib import Path
from textwrap import indent

from ..checks.catalogue import Catalogue
from ..checks.engine import check_submission
from ..checks.reading.submission import read_submission
from ..checks.showing import report
from ..checks.verdict import Verdict
from ..core import listed, say
from ..search import InputError
from .argparse_words import FILE, add_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_argument(
        parser,
        "files",
        nargs="+",
        type=Path,
        metavar=FILE,
        help=say("check_command.help_files", "a notebook, a .py file or a folder"),
    )
    add_argument(
        parser,
        "--json",
        action="store_true",
        help=say("check_command.help_json", "print the verdicts as JSON"),
    )


def run(args: argparse.Namespace) -> int:
    # Everything is read first, so that a bad file is reported before any wait.
    submissions = {path: read_submission(path) for given in args.files for path in _files(given)}
    results: dict[Path, list[Verdict]] = {}
    for path, submission in submissions.items():
        catalogue = Catalogue.near(path.parent)
        names = submission.found(catalogue)
        if not names:
            if path in args.files and len(submissions) > 1:
                print(
                    say("check_command.no_exercise", "{path} holds no exercise.", path=path),
                    file=sys.stderr,
                )
            continue
        if not args.json:
            print(path, flush=True)
        announce = (lambda verdict: None) if args.json else partial(_print, max(map(len, names)))
        results[path] = check_submission(submission, names, catalogue, announce=announce)
    everything = [verdict for each in results.values() for verdict in each]
    if args.json:
        print(json.dumps({"exercises": [verdict.summary() for verdict in everything]}, indent=2))
    if not everything:
        raise InputError(
            say(
                "check_command.nothing_found",
                "No exercise was found in {paths}. An answer must keep the name that its exercise "
                "gives it.",
                paths=listed(args.files, "commas"),
            )
        )
    if not args.json:
        _print_progress(results, everything)
    return int(any(verdict.status != "passed" for verdict in everything))


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise InputError(
            say(
                "check_command.no_such_file", "There is no file or folder called {path}.", path=path
            )
        )
    if not path.is_dir():
        return [path]
    inside = sorted(each for each in path.iterdir() if each.is_file() and each.name[0] != ".")
    return [each for each in inside if each.suffix.lower() in (".ipynb", ".py")]


def _print(width: int, verdict: Verdict) -> None:
    print(" ", report.score_line(verdict, width), flush=True)
    if verdict.status == "failed":
        print(indent(verdict.message, " " * 6), flush=True)


def _print_progress(results: dict[Path, list[Verdict]], everything: list[Verdict]) -> None:
    print()
    if len(results) > 1:
        width = max(len(path.name) for path in results)
        most = max(map(len, results.values()))
        for path, each in results.items():
            marks = "".join(report.MARKS[verdict.status] for verdict in each)
            print(f"{path.name:<{width}}  {marks:<{most}}  {report.total(each)}")
    print(say("check_command.total", "Total: {total}", total=report.total(everything)))
