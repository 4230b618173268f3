"""What a handout says before its first exercise and after its last."""

from ..checks.catalogue import FOLDER_BESIDE_A_NOTEBOOK
from ..checks.reading.set_work import SetWork
from .assignment import Assignment

OPENING = """\
This assignment is marked out of {points}. In each exercise, replace \
`raise NotImplementedError()` with your answer.

| Exercise | Function | Points |
| --- | --- | --- |
{rows}

- **Get the course.** This notebook needs it. Get the `search-course` folder from your teacher, \
open a terminal in it, and run `python run.py start` with Python 3.11 or newer. This makes the \
folder `my-course` and opens JupyterLab. Skip this if you have the course already.
- **Where this file goes.** {place} Open it in that JupyterLab and run the first code cell. If \
your class works on a server, open it there.\
"""
PLACE = "Put `{file}` in `my-course`."
PLACE_WITH_CHECKS = "Put `{file}` and the folder `{folder}` in `my-course`."
CHECK_AND_REPLAY = """\
- **`check(your_function)`** tests your answer. If it fails, you see a small case that went wrong.
- **`replay(your_function)`**, in a new cell, then steps through your own code on that case.\
"""
PRIVATE = """\
- **Checked after you hand in:** {names}. Your teacher keeps these tests, so write tests of your \
own.\
"""
HAND_IN = """\
## Hand in

Save this notebook, then run the cell below. It checks the saved file as the grader will, and \
shows your score{out_of}. Then hand in this notebook. Keep its name, unless your teacher asks \
for another.

The grader draws new cases of the same kinds, so an answer must work in general, and not only on \
the cases that `check` tries.\
"""
WITHOUT_PRIVATE = " out of {points}, which leaves out {names}"
HAND_IN_UNCHECKED = "## Hand in\n\nSave this notebook and hand it in."
LAST_CELL = """\
from course_lib import check_saved

check_saved("{file}")

# Keep the next line. It tells check_saved which exercises count.
# {record}\
"""
CHECKED_LATER = "# This exercise is checked after you hand it in. Test your answer yourself."


def has_checks(work: SetWork) -> bool:
    """Whether students can check any of the exercises themselves."""
    return len(work.private) < len(work.exercises)


def opening(assignment: Assignment, work: SetWork) -> str:
    points = enumerate(assignment.points.items(), 1)
    rows = "\n".join(f"| {number} | `{name}` | {worth} |" for number, (name, worth) in points)
    shares_checks = work.teachers and not work.private
    place = PLACE_WITH_CHECKS if shares_checks else PLACE
    place = place.format(file=work.file, folder=FOLDER_BESIDE_A_NOTEBOOK)
    lines = [OPENING.format(points=assignment.max_score, rows=rows, place=place)]
    if has_checks(work):
        lines.append(CHECK_AND_REPLAY)
    if work.private:
        lines.append(PRIVATE.format(names=_private_names(work)))
    return "\n".join([*lines, "", f"<!-- {work.record()} -->"])


def closing(assignment: Assignment, work: SetWork) -> str:
    if not has_checks(work):
        return HAND_IN_UNCHECKED
    points = assignment.max_score - sum(assignment.points[name] for name in work.private)
    out_of = WITHOUT_PRIVATE.format(points=points, names=_private_names(work))
    return HAND_IN.format(out_of=out_of if work.private else "")


def last_cell(work: SetWork) -> str:
    return LAST_CELL.format(file=work.file, record=work.record())


def _private_names(work: SetWork) -> str:
    return ", ".join(f"`{name}`" for name in work.private)
