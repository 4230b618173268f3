"""What a learner calls in a notebook: `check` and `replay`."""

import os
import sys
from collections.abc import Callable
from difflib import get_close_matches
from functools import wraps
from pathlib import Path
from typing import Any

from ..core import say, sentences
from ..search import InputError
from ..search.progress import is_in_a_notebook
from .catalogue import Catalogue
from .engine import PUBLIC_SEED, check_function, chosen_parts, syntax_error
from .exercise import Exercise
from .judging import FailedCase, arguments
from .kernel_log import kernel_log
from .showing import report
from .showing.links import lesson_link
from .verdict import FailureDetails, Verdict
from .versions import with_version_doubts

kernel_log()  # It must see the cells that run between this import and the first check.


class CheckFailed(AssertionError):
    """An answer did not pass. Raising is how nbgrader, and Run All, learn of it."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.message)
        self.verdict = verdict

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of our frames. The verdict is just above it."""
        return [
            str(say("check.not_yet", "{function} does not pass yet.", function=self.verdict.id))
        ]


def check(function: Callable[..., Any], name: str | None = None, part: int | None = None) -> None:
    """Show the verdict on an exercise's answer, and raise `CheckFailed` unless it passes.

    The function's name says which exercise it answers, unless `name` does. `part`, from 1,
    checks one part alone.
    """
    catalogue = Catalogue.near(Path.cwd())
    name = _exercise_name(function, name, catalogue)
    verdict, _ = _check_as_written(function, catalogue[name], part)
    if is_in_a_notebook():
        url = (
            lesson_link(catalogue.lesson(name), verdict.failure.section) if verdict.failure else ""
        )
        show(report.verdict_html(verdict, url, offer_replay=True), verdict.message)
    elif verdict.status == "passed":
        print(verdict.message)
    if verdict.status != "passed":
        raise CheckFailed(verdict)


def replay(function: Callable[..., Any], name: str | None = None) -> Any:
    """Step through your own function on the smallest case that it gets wrong."""
    from ..views.stepper import explore

    catalogue = Catalogue.near(Path.cwd())
    exercise = catalogue[_exercise_name(function, name, catalogue)]
    verdict, failed = _check_as_written(function, exercise)
    if not (failed and verdict.failure and verdict.failure.can_replay):
        print(
            sentences(
                say("replay.no_run_to_show", "There is no run to step through."), verdict.headline
            )
        )
        return None
    case, args = failed.case, arguments(failed)
    about = say("replay.failing_case", "Case: {case}", case=verdict.failure.case)
    note = str(sentences(verdict.headline, about)).replace("`", "")
    if through := case.through:
        answer, is_batch = function, case.inputs is not None

        @wraps(answer)
        def function(*args: Any) -> Any:
            return through(answer, *args[1:])(args[0]) if is_batch else through(answer, *args)

    return explore(function, *args, note=note)


def _check_as_written(
    function: Callable[..., Any], exercise: Exercise, part: int | None = None
) -> tuple[Verdict, FailedCase | None]:
    """Check a function, unless the learner has rewritten it in a cell that then failed."""
    log, aliases = kernel_log(), _aliases(function)
    if not (log and (missed := log.missed(aliases))):
        return check_function(function, exercise, learners_seed(), part)
    name, unit = missed
    points = sum(each.points for each in chosen_parts(exercise, part))
    if unit.error and name in aliases:
        return with_version_doubts(syntax_error(exercise.name, unit, points), [unit], None), None
    headline = say(
        "verdict.old_definition",
        "{function} was not checked, because the last cell that defines `{name}` stopped with an "
        "error. Python still holds the old `{name}`. Fix that cell and run it again. "
        "If you have deleted it, run the cell that defines `{name}` now.",
        function=exercise.name,
        name=name,
    )
    failure = FailureDetails(traceback=unit.error)
    return Verdict(exercise.name, "failed", 0, points, headline, failure=failure), None


def _aliases(function: object) -> list[str]:
    return [key for key, value in vars(sys.modules["__main__"]).items() if value is function]


def _exercise_name(function: object, name: str | None, catalogue: Catalogue) -> str:
    if not callable(function):
        raise InputError(
            say(
                "check.not_a_function",
                "Give the function itself, with no brackets: `check(f)`, not `check(f(x))`.",
            )
        )
    # A lambda or a decorated function is known only by the name that the learner gave it.
    candidates = [name] if name else [getattr(function, "__name__", ""), *_aliases(function)]
    for candidate in candidates:
        if candidate in catalogue:
            return candidate
    if close := get_close_matches(candidates[0], list(catalogue), n=1):
        hint = say("check.did_you_mean", "Did you mean {name}?", name=close[0])
    else:
        hint = say("check.keep_the_name", "Keep the name that the exercise gives it.")
    unknown = repr(candidates[0] or function)
    raise InputError(
        sentences(
            say("catalogue.no_exercise", "There is no exercise called {name}.", name=unknown), hint
        )
    )


def learners_seed() -> str:
    return os.environ.get("SEARCH_COURSE_SEED") or PUBLIC_SEED


def show(html: str, text: str) -> None:
    from IPython.display import display

    display({"text/html": f"<style>{report.STYLE}</style>{html}", "text/plain": text}, raw=True)
