"""The one engine behind `check`, pytest, `search-course check` and grading."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import starmap
from typing import Any

from ..core import Message, say
from ..search import InputError
from ..worker.backend import Backend
from ..worker.packing import pack
from ..worker.runner import MEMORY_MB, Runner
from .catalogue import Catalogue
from .examiner import Examiner, not_attempted
from .exercise import Exercise, Part, Run
from .judging import FailedCase
from .reading import planning
from .reading.parsing import Unit
from .reading.stubs import is_stub
from .reading.submission import Submission
from .verdict import FailureDetails, Verdict
from .versions import with_version_doubts

PUBLIC_SEED = "public"
MOST_NOTES = 3


def check_function(
    function: Callable[..., Any],
    exercise: Exercise,
    seed: str = PUBLIC_SEED,
    part: int | None = None,
) -> tuple[Verdict, FailedCase | None]:
    """The verdict on a live function, or on one part of it, and the failure that it shows."""
    parts = chosen_parts(exercise, part)
    if is_stub(function):
        return not_attempted(exercise, sum(part.points for part in parts)), None
    try:
        program = pack(function, exercise.name)
    except Exception as error:  # Pickling runs the learner's own hooks, which may raise anything.
        raise InputError(
            say(
                "check.cannot_copy",
                "{function} is checked in another process, and it uses a global that cannot be "
                "copied there ({error}). Make that value inside the function.",
                function=exercise.name,
                error=str(error),
            )
        ) from None
    with Runner(program, exercise.forbid) as runner:
        examiner = Examiner(exercise, runner, seed)
        verdict = examiner.verdict(parts)
        notes = (
            say(
                "verdict.copying_failed",
                "Copying it to another process failed: {error}",
                error=run.error_text,
            )
            for run in runner.failed_statements.values()
        )
        return replace(verdict, notes=(*verdict.notes, *notes)), examiner.failed


def chosen_parts(exercise: Exercise, part: int | None) -> Sequence[Part]:
    """All of the parts, or the one with this number, from 1."""
    if part is not None and part not in range(1, len(exercise.parts) + 1):
        raise InputError(
            say(
                "check.no_such_part",
                "{function} has parts 1 to {last}, not {part}.",
                function=exercise.name,
                last=len(exercise.parts),
                part=repr(part),
            )
        )
    return exercise.parts if part is None else [exercise.parts[part - 1]]


def check_submission(
    submission: Submission,
    names: Sequence[str],
    catalogue: Catalogue,
    seed: str = PUBLIC_SEED,
    backend: Backend | None = None,
    memory_mb: int = MEMORY_MB,
    announce: Callable[[Verdict], object] = lambda verdict: None,
) -> list[Verdict]:
    """One verdict for each name, which `announce` hears of as soon as it is known.

    `backend` may put the worker inside a sandbox. A worker that cannot start raises
    OSError, since that is not the learner's fault.
    """
    exercises = [catalogue[name] for name in names]
    attempted = submission.attempted(names)
    given = dict.fromkeys(
        cell for n in names if n in attempted for cell in catalogue.given_cells(n)
    )
    broken = [unit for unit in submission.units if not unit.code]
    units = planning.with_given([unit for unit in submission.units if unit.code], given, names)
    units = planning.without_idle_imports(units, names)
    forbidden = {key for exercise in exercises for key in exercise.forbid}
    folders = [str(submission.folder)] if submission.folder else []

    def runner_for(units: Sequence[Unit]) -> Runner:
        program = planning.program(units, attempted, folders)
        return Runner(program._replace(modules=submission.modules), forbidden, backend, memory_mb)

    def examine(exercise: Exercise, units: Sequence[Unit], runner: Runner) -> Verdict:
        runner.make_room()
        verdict = Examiner(exercise, runner, seed).verdict(exercise.parts)
        if verdict.status != "failed":
            return verdict
        needed = planning.feeding([*units, *broken], [exercise.name], names)
        runs = {units[number]: run for number, run in sorted(runner.failed_statements.items())}
        return _with_notes(
            verdict,
            unreadable=[unit for unit in broken if unit in needed],
            failed={unit: run for unit, run in runs.items() if unit in needed},
        )

    def verdict_on(exercise: Exercise, shared: Runner) -> Verdict:
        if exercise.name not in attempted:
            return not_attempted(exercise)
        if not any(exercise.name in unit.binds for unit in units):
            last = next(unit for unit in reversed(broken) if exercise.name in unit.binds)
            return syntax_error(exercise.name, last, exercise.points)
        verdict = examine(exercise, units, shared)
        if verdict.status == "failed" and (before := planning.as_it_stood(units, exercise.name)):
            with runner_for(before) as runner:
                return max(examine(exercise, before, runner), verdict, key=lambda each: each.score)
        return verdict

    verdicts = []
    with runner_for(units) as shared:
        for exercise in exercises:
            verdict = verdict_on(exercise, shared)
            if verdict.status == "failed":
                needed = planning.feeding([*units, *broken], [exercise.name], names)
                unreadable = [unit for unit in broken if unit in needed]
                verdict = with_version_doubts(verdict, unreadable, submission.python)
            verdicts.append(verdict)
            announce(verdict)
    return verdicts


def syntax_error(name: str, unit: Unit, points: int) -> Verdict:
    """The verdict on an answer whose own statement does not compile."""
    headline = say(
        "verdict.syntax_error", "{function} has a syntax error, so it cannot be run.", function=name
    )
    return Verdict(
        name, "failed", 0, points, headline, failure=FailureDetails(traceback=unit.error)
    )


def _with_notes(verdict: Verdict, unreadable: Sequence[Unit], failed: dict[Unit, Run]) -> Verdict:
    """Add what went wrong in the other statements that a failed answer relies on."""
    notes = [*map(_unreadable_note, unreadable), *starmap(_failed_note, failed.items())]
    errors = [run.error for run in failed.values() if run.outcome == "raised"]
    return replace(
        verdict,
        notes=(*verdict.notes, *notes[:MOST_NOTES]),
        python_errors=(*verdict.python_errors, *errors),
    )


def _unreadable_note(unit: Unit) -> Message:
    if unit.needs_python:
        return say(
            "note.newer_python", "The code at {place} needs a newer Python.", place=unit.place
        )
    return say("note.syntax_error", "The code at {place} has a syntax error.", place=unit.place)


def _failed_note(unit: Unit, run: Run) -> Message:
    match run.outcome:
        case "timeout":
            return say(
                "note.timeout",
                "The code at {place}, which it relies on, ran out of time.",
                place=unit.place,
            )
        case "memory":
            return say(
                "note.memory",
                "The code at {place}, which it relies on, ran out of memory.",
                place=unit.place,
            )
        case "died":
            return say(
                "note.died",
                "The code at {place}, which it relies on, ended the Python process.",
                place=unit.place,
            )
    return say(
        "note.raised",
        "The code at {place}, which it relies on, raised {error}.",
        place=unit.place,
        error=run.error_text,
    )
