"""What to say when an answer may have failed only because this Python is older than its own."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace

from ..core import say
from .reading.newer_syntax import NEWEST_KNOWN, Version
from .reading.parsing import Unit
from .verdict import FailureDetails, Verdict

MISSING_NAME = re.compile(r"cannot import name '\w+' from '(\w+)|module '(\w+)[\w.]*' has no attr")


def with_version_doubts(
    verdict: Verdict, unreadable: Sequence[Unit], written_with: Version | None
) -> Verdict:
    """A failed verdict, given the statements it needs that did not compile, and its file's Python.

    The file's version alone proves nothing: editors leave it as the handout had it.
    """
    name, ours = verdict.id, _dotted(sys.version_info[:2])
    if needed := max(filter(None, (unit.needs_python for unit in unreadable)), default=None):
        versions = {"function": name, "theirs": _dotted(needed), "ours": ours}
        headline = say(
            "verdict.newer_syntax",
            "{function} uses syntax from Python {theirs}, and was checked with Python {ours}.",
            **versions,
        )
        note = say(
            "note.newer_syntax",
            "That syntax is not a mistake. Tell your teacher, or write it for Python {ours}.",
            ours=ours,
        )
        doubt = say(
            "doubt.newer_syntax",
            "{function} uses syntax from Python {theirs}, which Python {ours} cannot run. "
            "Grade again with Python {theirs} or newer, or mark this answer yourself.",
            **versions,
        )
        # What went wrong next, such as a missing name, is no fault of the learner's either.
        lines = tuple(unit.error[0] for unit in unreadable if unit.needs_python)
        parts = tuple(replace(part, reason=part.reason and headline) for part in verdict.parts)
        verdict = replace(
            verdict, headline=headline, parts=parts, failure=FailureDetails(traceback=lines)
        )
    elif written_with and _may_need(written_with, verdict, unreadable):
        versions = {"function": name, "theirs": _dotted(written_with), "ours": ours}
        note = say(
            "note.newer_file",
            "This file was written with Python {theirs} and checked with Python {ours}. "
            "If the answer works for you, tell your teacher.",
            **versions,
        )
        doubt = say(
            "doubt.newer_file",
            "{function} was written with Python {theirs}, and may use something that Python {ours} "
            "lacks. Grade again with Python {theirs} or newer, or mark this answer yourself.",
            **versions,
        )
    else:
        return verdict
    return replace(
        verdict, notes=(*verdict.notes, note), for_the_teacher=(*verdict.for_the_teacher, doubt)
    )


def _may_need(version: Version, verdict: Verdict, unreadable: Sequence[Unit]) -> bool:
    modules = {"".join(found) for found in MISSING_NAME.findall("\n".join(verdict.python_errors))}
    has_unknown_syntax = bool(unreadable) and version > NEWEST_KNOWN
    return version > sys.version_info[:2] and (
        has_unknown_syntax or not modules.isdisjoint(sys.stdlib_module_names)
    )


def _dotted(version: Version) -> str:
    return "{}.{}".format(*version)
