"""An exception in a check is the check's fault. It is reported as that, or raised in tests."""

import os
import traceback
from pathlib import Path

from ..core import Message, say

STRICT = "SEARCH_COURSE_STRICT"
SUMMARY = say(
    "verdict.check_error", "{function} could not be judged, because the check itself went wrong."
)


class CheckError(Exception):
    """A check's own code raised in the worker, where its traceback stayed."""


def locate(error: Exception) -> str:
    """The kind of an error and where it arose. Its text could give a prediction away."""
    if os.environ.get(STRICT):
        raise error
    if isinstance(error, CheckError):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}, {Path(place.filename).name}:{place.lineno}"


def note(place: str) -> Message:
    """What the learner is told."""
    return say(
        "verdict.check_has_a_bug",
        "The check has a fault of its own ({place}). Please tell your teacher.",
        place=place,
    )


def doubt(name: str, place: str, cost_points: bool) -> Message:
    """What the teacher is told."""
    if cost_points:
        return say(
            "doubt.check_cost_points",
            "The check of {function} has a fault ({place}), so it could not give all of the "
            "points. Fix the check and grade again, or mark this answer yourself.",
            function=name,
            place=place,
        )
    return say(
        "doubt.check_cost_nothing",
        "The check of {function} has a fault ({place}). It did not change this score.",
        function=name,
        place=place,
    )
