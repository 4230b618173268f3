"""An exception in a check is the check's fault. It is reported as that, or raised in tests."""

import os
import traceback
from pathlib import Path

STRICT = "SEARCH_COURSE_STRICT"
SUMMARY = "could not be judged, because the check itself went wrong."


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


def note(place: str) -> str:
    """What the learner is told."""
    return f"The check has a fault of its own ({place}). Please tell your teacher."


def doubt(name: str, place: str, cost_points: bool) -> str:
    """What the teacher is told."""
    if cost_points:
        return (
            f"The check of {name} has a fault ({place}), so it could not give all of the points. "
            "Fix the check and grade again, or mark this answer yourself."
        )
    return f"The check of {name} has a fault ({place}). It did not change this score."
