"""Decides whether one run of one case was right, and puts a wrong one into words."""

from dataclasses import dataclass, replace
from typing import Any

from ..core import Text, say, sentences
from ..worker.plain import TOO_LARGE, Opaque, brief
from . import check_errors, pictures
from .exercise import Case, Exercise, Run, Wrong, same
from .graphs import Estimates, Graph
from .pictures import Picture
from .verdict import FailureDetails


@dataclass(frozen=True)
class FailedCase:
    """A case that went wrong. `kind` is the run's outcome, or "malformed", "budget" or "held"."""

    case: Case
    run: Run
    wrong: Wrong
    kind: str

    @property
    def at(self) -> int | None:
        """Which input of a batch went wrong, if that is known."""
        at = self.run.at if self.wrong.at is None else self.wrong.at
        return at if at in range(len(self.case.inputs or ())) else None


def judge_run(exercise: Exercise, case: Case, run: Run) -> FailedCase | None:
    """The value is judged before the method, so an answer hears when only its method is wrong."""
    if run.outcome == "check_error":
        return _check_error(case, run, check_errors.CheckError(run.error))
    if run.outcome != "returned":
        return FailedCase(case, run, Wrong(why_no_value(run, case), "", ""), run.outcome)
    if wrong := malformed(exercise, case, run):
        return FailedCase(case, run, wrong, "malformed")
    try:
        wrong = (case.judge or exercise.judge or _equality)(case, run)
    except Exception as error:
        return _check_error(case, run, error)
    if wrong:
        return FailedCase(case, run, wrong, "returned")
    if case.budget is not None and run.expanded > case.budget:
        summary = (
            f"is right on this case but over budget: it expanded {run.expanded:,} states, "
            f"and the budget is {case.budget:,}."
        )
        return FailedCase(case, run, Wrong(summary, "", ""), "budget")
    if case.held is not None and run.held > case.held and not (case.tables and run.depth_first):
        summary = (
            f"is right on this case but holds too much: {run.held:,} states at once, "
            f"and the limit is {case.held:,}."
        )
        order = " It does not search depth first, either." * case.tables
        return FailedCase(case, run, Wrong(summary + order, "", ""), "held")
    return None


def malformed(exercise: Exercise, case: Case, run: Run) -> Wrong | None:
    """Why a returned value is not one that the check's own code can be asked to read."""
    if run.value == Opaque(TOO_LARGE["opaque"]):
        return Wrong("returned a value that is endless or too large to check.", "", "")
    if not (form := exercise.returns):
        return None
    for at, value in [(None, run.value)] if case.inputs is None else enumerate(run.value):
        if not form.fits(value):
            return Wrong(form.summary, "", at=at)
    return None


def _check_error(case: Case, run: Run, error: Exception) -> FailedCase:
    run = replace(run, outcome="check_error", error=check_errors.locate(error))
    return FailedCase(case, run, Wrong(check_errors.SUMMARY), run.outcome)


def _equality(case: Case, run: Run) -> Wrong | None:
    if case.inputs is None:
        value, expected, at = run.value, case.expect, None
    else:
        pairs = enumerate(zip(run.value, case.expect, strict=True))
        at = next((at for at, pair in pairs if not same(*pair)), 0)
        value, expected = run.value[at], case.expect[at]
    if same(value, expected):
        return None
    return Wrong("returned None." if value is None else "gave a wrong answer.", at=at)


def why_no_value(run: Run, case: Case | None = None) -> str:
    """What happened to code that did not return, as the rest of a sentence."""
    kind = run.error.partition(":")[0]
    match run.outcome:
        case "forbidden":
            return (
                f"calls the course's own `{run.error}`. The exercise is to do that work yourself."
            )
        case "stopped" if case and case.budget is not None:
            if run.expanded <= case.budget:
                return "was stopped: it went over the same few states without end."
            return (
                f"was stopped after expanding {run.expanded:,} states without an answer. "
                f"The budget is {case.budget:,}. Either it never ends or it does far too much."
            )
        case "stopped" | "timeout":
            return "ran out of time. Either it never ends or it does far too much."
        case "memory":
            return "ran out of memory. Does a list grow, or a recursion deepen, without end?"
        case "died":
            return "ended the Python process, as `os._exit` or a very deep recursion does."
    if kind == "RecursionError":
        return "went too deep in recursion. Does every branch come to an end?"
    if kind == "NotImplementedError":
        return "reached a `raise NotImplementedError()`. Is that line left over from a stub?"
    if kind == "SystemExit":
        return "called `exit`. It should return its answer instead."
    return f"raised {kind}."


def describe(exercise: Exercise, failed: FailedCase) -> FailureDetails:
    """The facts of a failure, before any diagnosis."""
    case, run, wrong, at = failed.case, failed.run, failed.wrong, failed.at
    args = arguments(failed)
    expected, returned = wrong.expected, wrong.returned
    is_whole_batch = case.inputs is not None and at is None
    if expected is None:
        is_known = case.expect is not None or not (case.judge or exercise.judge)
        hidden = exercise.kind == "predict" or is_whole_batch or not is_known
        expected = "" if hidden else brief(case.expect if at is None else case.expect[at])
    if returned is None:
        returned = run.shown if at is None else brief(run.value[at])
    error = [run.error] * (run.outcome == "raised")
    return FailureDetails(
        case=_words(exercise, case, args, at),
        expected=expected,
        returned=returned,
        traceback="\n".join([*run.frames, *error]),
        printed=run.printed,
        picture=wrong.picture or _picture(case, args),
        is_only_case=not args,
        can_replay=(
            exercise.kind in ("write", "repair", "design")
            and failed.kind not in ("memory", "died", "forbidden", "check_error")
            and not is_whole_batch
        ),
    )


def arguments(failed: FailedCase) -> tuple[Any, ...]:
    """The arguments of the failing call: in a batch, the input comes first."""
    case, at = failed.case, failed.at
    return case.args if at is None or case.inputs is None else (case.inputs[at], *case.args)


def with_left_over_state(failed: FailedCase, function: str) -> FailedCase:
    """The same failure, in an answer that gets the case right when nothing ran before it."""
    left_over = say(
        "verdict.left_over",
        "It gets this case right when it is the first call, so something is left over from an "
        "earlier one: look for a global or a default argument that changes.",
    )
    summary = sentences(failed.wrong.sentence(function), left_over)
    return replace(failed, wrong=replace(failed.wrong, summary=summary), kind="remembers")


def _words(exercise: Exercise, case: Case, args: tuple[Any, ...], at: int | None) -> Text:
    if case.about is not None:
        if at is None:
            return case.about
        return say(
            "verdict.input_and_case", "{input}; {case}", input=brief(args[0]), case=case.about
        )
    if not args or (case.inputs is not None and at is None):
        return ""
    if isinstance(args[0], Graph):
        return "; ".join(repr(arg)[:600] for arg in args if _is_worth_spelling(arg))
    spelt = ", ".join(brief(arg) if _is_worth_spelling(arg) else "h" for arg in args)
    return spelt if case.through else f"{exercise.name}({spelt})"


def _is_worth_spelling(argument: object) -> bool:
    return isinstance(argument, Estimates) or not callable(argument)


def _picture(case: Case, args: tuple[Any, ...]) -> Picture:
    if case.picture is not None:
        return (case.picture() if callable(case.picture) else case.picture) or []
    problem = args[0] if args else None
    if isinstance(problem, Graph):
        return pictures.graph(problem, h=next((a for a in args if isinstance(a, Estimates)), None))
    if problem is not None and hasattr(problem, "picture"):
        ends = {
            name: getattr(problem, name) for name in ("start", "goal") if hasattr(problem, name)
        }
        return pictures.states(problem, ends.values(), list(ends))
    return []
