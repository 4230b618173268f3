"""The one engine behind `check`, pytest, `search-course check` and grading."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from ..search import InputError
from ..worker.packing import pack
from ..worker.process import Wrap
from ..worker.runner import MEMORY_MB, Runner
from .catalogue import Catalogue
from .examiner import Examiner, not_attempted
from .exercise import Exercise, Part
from .judging import FailedCase, why_no_value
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
            f"{exercise.name} is checked in another process, and it uses a global that cannot be "
            f"copied there ({error}). Make that value inside the function."
        ) from None
    with Runner(program, exercise.forbid) as runner:
        examiner = Examiner(exercise, runner, seed)
        verdict = examiner.verdict(parts)
        notes = (
            f"Copying it to another process failed: {run.error}"
            for run in runner.failed_statements.values()
        )
        return replace(verdict, notes=(*verdict.notes, *notes)), examiner.failed


def chosen_parts(exercise: Exercise, part: int | None) -> Sequence[Part]:
    """All of the parts, or the one with this number, from 1."""
    if part is not None and part not in range(1, len(exercise.parts) + 1):
        raise InputError(f"{exercise.name} has parts 1 to {len(exercise.parts)}, not {part!r}.")
    return exercise.parts if part is None else [exercise.parts[part - 1]]


def check_submission(
    submission: Submission,
    names: Sequence[str],
    catalogue: Catalogue,
    seed: str = PUBLIC_SEED,
    wrap: Wrap | None = None,
    memory_mb: int = MEMORY_MB,
    announce: Callable[[Verdict], object] = lambda verdict: None,
) -> list[Verdict]:
    """One verdict for each name, which `announce` hears of as soon as it is known.

    `wrap` may put the worker's command inside a sandbox. A worker that cannot start raises
    OSError, since that is not the learner's failed.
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
        return Runner(program._replace(modules=submission.modules), forbidden, wrap, memory_mb)

    def examine(exercise: Exercise, units: Sequence[Unit], runner: Runner) -> Verdict:
        runner.make_room()
        verdict = Examiner(exercise, runner, seed).verdict(exercise.parts)
        if verdict.status != "failed":
            return verdict
        notes = _notes(exercise.name, units, broken, runner, names)
        return replace(verdict, notes=verdict.notes + notes)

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
    headline = f"{name} has a syntax error, so it cannot be run."
    return Verdict(
        name, "failed", 0, points, headline, failure=FailureDetails(traceback=unit.error)
    )


def _notes(
    name: str, units: Sequence[Unit], broken: Sequence[Unit], runner: Runner, names: Collection[str]
) -> tuple[str, ...]:
    """What went wrong in the other statements that a failed answer relies on."""
    needed = planning.feeding([*units, *broken], [name], names)
    notes = [
        f"The code at {unit.place} needs a newer Python."
        if unit.needs_python
        else f"The code at {unit.place} has a syntax error."
        for unit in broken
        if unit in needed
    ]
    for number, run in sorted(runner.failed_statements.items()):
        if units[number] in needed:
            what = f"raised {run.error}." if run.outcome == "raised" else why_no_value(run)
            notes.append(f"The code at {units[number].place}, which it relies on, {what}")
    return tuple(notes[:MOST_NOTES])
