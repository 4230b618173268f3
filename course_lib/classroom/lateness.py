"""Whether a student's work came in late."""

from datetime import UTC, datetime

from ..search import InputError
from .identity.layouts import Submission
from .identity.students import Student


def is_late(student: Student, due: datetime | None) -> bool:
    if not student.submissions:
        return False
    if (student.person and student.person.late) or any(each.late for each in student.submissions):
        return True
    return bool(due) and any(
        due and moment and moment > due for moment in map(handed_in_at, student.submissions)
    )


def handed_in_at(submission: Submission) -> datetime | None:
    """nbgrader's timestamp, or else the date of the newest file, where that means anything."""
    for file in submission.files:
        if file.name == "timestamp.txt":
            try:
                stamp = file.read().decode("ascii").strip().removesuffix(" UTC")
                moment = datetime.fromisoformat(stamp)
            except (InputError, ValueError):
                continue
            return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    if submission.platform:
        return None  # its files are dated by the download
    return max((file.modified for file in submission.files if file.modified), default=None)
