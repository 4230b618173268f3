"""Decides whether one run of one case was right, and puts a wrong one into words."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from ..core import Message, Text, say, say_count, sentences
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
        if wrong:  # A message that cannot be shown must fail here, as a fault of the check.
            str(sentences(wrong.sentence(exercise.name), wrong.expected, wrong.returned))
    except Exception as error:
        return _check_error(case, run, error)
    if wrong:
        return FailedCase(case, run, wrong, "returned")
    if case.budget is not None and run.expanded > case.budget:
        summary = say_count(
            "verdict.over_budget",
            "{function} is right on this case but over budget: it expanded {count} state, "
            "and the budget is {budget:,}.",
            "{function} is right on this case but over budget: it expanded {count:,} states, "
            "and the budget is {budget:,}.",
            run.expanded,
            budget=case.budget,
        )
        return FailedCase(case, run, Wrong(summary, "", ""), "budget")
    if case.held is not None and run.held > case.held and not (case.tables and run.depth_first):
        summary = say_count(
            "verdict.holds_too_much",
            "{function} is right on this case but holds too much: {count} state at once, "
            "and the limit is {limit:,}.",
            "{function} is right on this case but holds too much: {count:,} states at once, "
            "and the limit is {limit:,}.",
            run.held,
            limit=case.held,
        )
        if case.tables:
            order = say("verdict.not_depth_first", "It does not search depth first, either.")
            summary = sentences(summary, order)
        return FailedCase(case, run, Wrong(summary, "", ""), "held")
    return None


def malformed(exercise: Exercise, case: Case, run: Run) -> Wrong | None:
    """Why a returned value is not one that the check's own code can be asked to read."""
    if run.value == Opaque(TOO_LARGE["opaque"]):
        return Wrong(
            say(
                "verdict.too_large",
                "{function} returned a value that is endless or too large to check.",
            ),
            "",
            "",
        )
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
    if value is None:
        return Wrong(say("verdict.returned_none", "{function} returned None."), at=at)
    return Wrong(say("verdict.wrong_answer", "{function} gave a wrong answer."), at=at)


def why_no_value(run: Run, case: Case) -> Message:
    """What happened to an answer that did not return."""
    match run.outcome:
        case "forbidden":
            return say(
                "verdict.forbidden",
                "{function} calls the course's own `{name}`. "
                "The exercise is to do that work yourself.",
                name=run.error,
            )
        case "stopped" if case.budget is not None:
            if run.expanded <= case.budget:
                return say(
                    "verdict.stopped_in_a_loop",
                    "{function} was stopped: it kept returning to the same few states.",
                )
            return say_count(
                "verdict.stopped",
                "{function} was stopped after expanding {count} state without an answer. "
                "The budget is {budget:,}. Either it never ends or it does far too much.",
                "{function} was stopped after expanding {count:,} states without an answer. "
                "The budget is {budget:,}. Either it never ends or it does far too much.",
                run.expanded,
                budget=case.budget,
            )
        case "stopped" | "timeout":
            return say(
                "verdict.timeout",
                "{function} ran out of time. Either it never ends or it does far too much.",
            )
        case "memory":
            return say(
                "verdict.memory",
                "{function} ran out of memory. Does a list keep growing, or a recursion never end?",
            )
        case "died":
            return say(
                "verdict.died",
                "{function} ended the Python process, as `os._exit` or a very deep recursion does.",
            )
    match run.error.partition(":")[0]:
        case "RecursionError":
            return say(
                "verdict.recursion",
                "{function} went too deep in recursion. Does every branch come to an end?",
            )
        case "NotImplementedError":
            return say(
                "verdict.not_implemented",
                "{function} reached a `raise NotImplementedError()`. "
                "Did you forget to delete that line?",
            )
        case "SystemExit":
            return say(
                "verdict.exit", "{function} called `exit`. It should return its answer instead."
            )
        case error:
            return say("verdict.raised", "{function} raised {error}.", error=error)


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
    return FailureDetails(
        case=_words(exercise, case, args, at),
        expected=expected,
        returned=returned,
        traceback=run.traceback,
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
        return case.about if at is None else _both(brief(args[0]), case.about)
    if not args or (case.inputs is not None and at is None):
        return ""
    if isinstance(args[0], Graph):
        return reduce(_both, map(_in_words, filter(_is_worth_spelling, args)))
    spelt = ", ".join(brief(arg) if _is_worth_spelling(arg) else "h" for arg in args)
    return spelt if case.through else f"{exercise.name}({spelt})"


def _both(first: Text, second: Text) -> Text:
    return say("verdict.two_facts", "{first}; {second}", first=first, second=second)


def _in_words(argument: object) -> Text:
    return argument.in_words() if isinstance(argument, Graph | Estimates) else brief(argument)


def _is_worth_spelling(argument: object) -> bool:
    return isinstance(argument, Estimates) or not callable(argument)


def _picture(case: Case, args: tuple[Any, ...]) -> Picture:
    if case.picture is not None:
        return (case.picture() if callable(case.picture) else case.picture) or []
    problem = args[0] if args else None
    if isinstance(problem, Graph):
        return pictures.graph(problem, h=next((a for a in args if isinstance(a, Estimates)), None))
    if problem is not None and hasattr(problem, "picture"):
        labels = {"start": pictures.START, "goal": pictures.GOAL}
        ends = [name for name in labels if hasattr(problem, name)]
        states = [getattr(problem, name) for name in ends]
        return pictures.states(problem, states, [labels[name] for name in ends])
    return []
