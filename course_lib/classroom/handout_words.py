"""What a handout says before its first exercise and after its last."""

from textwrap import indent

from ..checks.catalogue import FOLDER_BESIDE_A_NOTEBOOK
from ..checks.reading.set_work import SetWork
from ..core import Message, Text, listed, say, sentences
from .assignment import Assignment

TITLE = say("handout.title", "Assignment")
COLUMNS = (
    say("handout.column_exercise", "Exercise"),
    say("handout.column_function", "Function"),
    say("handout.column_points", "Points"),
)
GET_THE_COURSE = say(
    "handout.get_the_course",
    "**Get the course.** This notebook needs it. Get the `search-course` folder from your "
    "teacher, open a terminal in it, and run `python run.py start` with Python 3.11 or newer. "
    "This makes the folder `my-course` and opens JupyterLab. Skip this if you have the course "
    "already.",
)
OPEN_IT = say(
    "handout.open_it",
    "Open the notebook in that JupyterLab and run the first code cell. If your class works on a "
    "server, open it there.",
)
CHECK = say(
    "handout.check",
    "**`check(your_function)`** tests your answer. If it fails, you see a small case that went "
    "wrong.",
)
REPLAY = say(
    "handout.replay",
    "**`replay(your_function)`**, in a new cell, then steps through your own code on that case.",
)
HAND_IN = say("handout.hand_in", "Hand in")
SAVE_ONLY = say("handout.save_only", "Save this notebook and hand it in.")
SAVE_AND_RUN = say("handout.save_and_run", "Save this notebook, then run the cell below.")
SHOWS_THE_SCORE = say(
    "handout.shows_score", "It checks the saved file as the grader will, and shows your score."
)
KEEP_THE_NAME = say(
    "handout.keep_name",
    "Then hand in this notebook. Keep its name, unless your teacher asks for another.",
)
NEW_CASES = say(
    "handout.new_cases",
    "The grader makes new cases of the same kinds, so an answer must work in general, and not "
    "only on the cases that `check` tries.",
)
KEEP_THE_RECORD = say(
    "handout.keep_record", "Keep the next line. It tells check_saved which exercises count."
)
CHECKED_LATER = say(
    "handout.checked_later",
    "This exercise is checked after you hand it in. Test your answer yourself.",
)


def has_checks(work: SetWork) -> bool:
    """Whether students can check any of the exercises themselves."""
    return len(work.private) < len(work.exercises)


def opening(assignment: Assignment, work: SetWork) -> str:
    task = say(
        "handout.task",
        "This assignment is marked out of {points}. In each exercise, replace `raise "
        "NotImplementedError()` with your answer.",
        points=assignment.max_score,
    )
    points = enumerate(assignment.points.items(), 1)
    rows = [COLUMNS, ["---"] * 3, *((n, f"`{name}`", worth) for n, (name, worth) in points)]
    table = ["| {} | {} | {} |".format(*row) for row in rows]
    items = [GET_THE_COURSE, sentences(_where_it_goes(work), OPEN_IT)]
    if has_checks(work):
        items += [CHECK, REPLAY]
    if work.private:
        items.append(
            say(
                "handout.private",
                "**Checked after you hand in:** {names}. Your teacher keeps these tests, so write "
                "tests of your own.",
                names=_private_names(work),
            )
        )
    bullets = [f"- {item}" for item in items]
    return "\n".join([str(task), "", *table, "", *bullets, "", f"<!-- {work.record()} -->"])


def closing(assignment: Assignment, work: SetWork) -> str:
    if not has_checks(work):
        return f"## {HAND_IN}\n\n{SAVE_ONLY}"
    score = SHOWS_THE_SCORE
    if work.private:
        score = say(
            "handout.shows_part_of_score",
            "It checks the saved file as the grader will, and shows your score out of {points}, "
            "which leaves out {names}.",
            points=assignment.max_score - sum(assignment.points[name] for name in work.private),
            names=_private_names(work),
        )
    return f"## {HAND_IN}\n\n{sentences(SAVE_AND_RUN, score, KEEP_THE_NAME)}\n\n{NEW_CASES}"


def last_cell(work: SetWork) -> str:
    code = f'from course_lib import check_saved\n\ncheck_saved("{work.file}")'
    return f"{code}\n\n{_comment(KEEP_THE_RECORD)}\n{_comment(work.record())}"


def checked_later() -> str:
    """What stands in place of a check that the teacher has kept."""
    return _comment(CHECKED_LATER)


def _where_it_goes(work: SetWork) -> Message:
    if work.teachers and not work.private:
        return say(
            "handout.place_with_checks",
            "**Where this file goes.** Put `{file}` and the folder `{folder}` in `my-course`.",
            file=work.file,
            folder=FOLDER_BESIDE_A_NOTEBOOK,
        )
    return say(
        "handout.place", "**Where this file goes.** Put `{file}` in `my-course`.", file=work.file
    )


def _comment(text: Text) -> str:
    return indent(str(text), "# ")


def _private_names(work: SetWork) -> Message:
    return listed(f"`{name}`" for name in work.private)
