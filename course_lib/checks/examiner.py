"""Examines one answer: runs each part, shrinks the first failure, and looks for a known mistake."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from typing import Any

from ..core import Message, say, say_count
from ..worker.protocol import Call
from ..worker.runner import Runner
from . import check_errors
from .exercise import Case, Exercise, Mistake, Part, Run
from .judging import FailedCase, describe, judge_run, malformed, with_left_over_state
from .shrinking import shrink
from .verdict import BACKSTOPS, FailureDetails, PartResult, Verdict

# A plain answer needs a twentieth of a case's time. One that has already overrun gets a quarter
# from then on, so that an endless loop does not cost the whole wait in every part.
SHARE_AFTER_A_TIMEOUT = 1 / 4
# If it has yet to return from any call, it gets only this long to show that it can.
SECONDS_TO_SHOW_LIFE = 1
CASES_BEFORE, CASES_AFTER = 15, 25
LARGE_BATCH = 5_000


def not_attempted(exercise: Exercise, points: int | None = None) -> Verdict:
    """The verdict on a stub, or on an answer that is not there."""
    most = exercise.points if points is None else points
    headline = say(
        "verdict.not_attempted", "{function} has not been attempted yet.", function=exercise.name
    )
    return Verdict(exercise.name, "not_attempted", 0, most, headline)


class Examiner:
    """Tries the function that has the exercise's name in a runner's program."""

    def __init__(
        self, exercise: Exercise, runner: Runner, seed: str, share_of_time: float = 1
    ) -> None:
        self.exercise, self.runner, self.seed = exercise, runner, seed
        self.failed: FailedCase | None = None  # The failure that the verdict shows.
        self._share_of_time = share_of_time
        self._has_overrun = self._has_returned = False
        self._runs = self._inputs = 0
        self._batches: dict[tuple[int, ...], Run] = {}  # Several parts may judge one large batch.
        self._kept: list[Case] = []
        self._check_errors: list[str] = []

    def verdict(self, parts: Sequence[Part]) -> Verdict:
        """Run these parts of the exercise."""
        name, results, failure = self.exercise.name, [], None
        for part in parts:
            cases = part.cases(self.seed)
            failed = self.first_failed(cases)
            if failed and not self.failed:
                failed, failure = self._explain(failed, cases)
                self.failed = failed
            facts = (failed.wrong.sentence(name), failed.run.outcome) if failed else ()
            results.append(PartResult(part.title, part.points, *facts))
        most = sum(part.points for part in parts)
        score = sum(result.points for result in results if result.passed)
        if not self.failed:
            return Verdict(name, "passed", score, most, self._passing_headline(), tuple(results))
        headline = self.failed.wrong.sentence(name)
        verdict = Verdict(name, "failed", score, most, headline, tuple(results), failure)
        if self.failed.run.outcome == "raised":
            verdict = replace(verdict, python_errors=(self.failed.run.error,))
        if not self._check_errors:
            return verdict
        place = self._check_errors[-1]
        cost_points = any(result.outcome == "check_error" for result in results)
        doubt = check_errors.doubt(name, place, cost_points)
        return replace(verdict, notes=(check_errors.note(place),), for_the_teacher=(doubt,))

    def first_failed(self, cases: Sequence[Case]) -> FailedCase | None:
        """Run cases in order until one goes wrong."""
        if self._seems_endless and len(cases) > 1:  # If the first returns, the rest get more time.
            return self.first_failed(cases[:1]) or self.first_failed(cases[1:])
        known = {case: self._batches.get(_identity(case)) for case in cases if case.inputs}
        calls = [self._call(case) for case in cases if not known.get(case)]
        with closing(self.runner.run(self.exercise.name, calls, self.exercise.forbid)) as runs:
            for case in cases:
                run = known.get(case) or self._note(case, next(runs))
                if failed := judge_run(self.exercise, case, run):
                    if failed.kind == "check_error":
                        self._check_errors.append(failed.run.error)
                    return failed
        return None

    def run(self, case: Case) -> Run:
        """Run one case, with a log of its calls."""
        if case.inputs and (known := self._batches.get(_identity(case))):
            return known
        call = self._call(case)._replace(log=True)
        (run,) = self.runner.run(self.exercise.name, [call], self.exercise.forbid)
        return self._note(case, run)

    def _passing_headline(self) -> Message:
        if self._inputs <= 2:  # A prediction or an example, which nobody thinks of as cases.
            return say("verdict.passes", "{function} passes.", function=self.exercise.name)
        return say_count(
            "verdict.passes_all",
            "{function} passes {count} case.",
            "{function} passes all {count:,} cases.",
            self._inputs,
            function=self.exercise.name,
        )

    @property
    def _seems_endless(self) -> bool:
        return self._has_overrun and not self._has_returned

    def _call(self, case: Case) -> Call:
        call = case.call(self._share_of_time)
        if self._seems_endless:
            return call._replace(patience=min(call.patience, SECONDS_TO_SHOW_LIFE))
        return call

    def _note(self, case: Case, run: Run) -> Run:
        self._runs += 1
        self._inputs += len(case.inputs or [case])
        if len(case.inputs or ()) > LARGE_BATCH:
            self._batches[_identity(case)] = run
            self._kept.append(case)  # Its objects must live for as long as their ids are keys.
        # A batch that ends on a later input, or on none in particular, got past its first.
        self._has_returned |= run.outcome == "returned" or (bool(case.inputs) and run.at != 0)
        if run.outcome == "timeout":
            self._has_overrun = True
            self._share_of_time = min(self._share_of_time, SHARE_AFTER_A_TIMEOUT)
        return run

    def _explain(
        self, failed: FailedCase, cases: Sequence[Case]
    ) -> tuple[FailedCase, FailureDetails]:
        """The smallest failure, described. If the check cannot describe it, it still stands."""
        failure = FailureDetails(returned=failed.run.shown)
        with self._noting_check_errors():
            if failed.kind in ("forbidden", "check_error"):
                return failed, describe(self.exercise, failed)
            is_quick = failed.kind not in BACKSTOPS and len(failed.case.inputs or ()) <= LARGE_BATCH
            if self._runs > 1 and is_quick and self._passes_afresh(failed.case):
                failed = with_left_over_state(failed, self.exercise.name)
                return failed, describe(self.exercise, failed)
            place = cases.index(failed.case)
            nearby = cases[max(place - CASES_BEFORE, 0) : place + CASES_AFTER + 1]
            failed = self._shrink(failed)
            failure = describe(self.exercise, failed)
            if mistake := self._diagnose(failed, nearby):
                title, section, advice = mistake.title, mistake.section, mistake.advice
                failure = replace(
                    failure, mistake=title, mistake_id=mistake.id, section=section, advice=advice
                )
        return failed, failure

    def _diagnose(self, failed: FailedCase, nearby: Sequence[Case]) -> Mistake | None:
        if failed.kind == "malformed":
            return None
        ask = _Inquiry(self, [case for case in nearby if case is not failed.case], failed)
        for mistake in self.exercise.mistakes:
            with self._noting_check_errors(), suppress(_NoEvidence):
                if mistake.is_shown_by(failed.case, failed.run, ask):
                    return mistake
        return None

    @contextmanager
    def _noting_check_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._check_errors.append(check_errors.locate(error))

    def _passes_afresh(self, case: Case) -> bool:
        """Whether a case passes as the first call in a new worker, twice, so not by luck."""
        for _ in range(2):
            self.runner.stop()
            if self.first_failed([case]):
                return False
        return True

    def _shrink(self, failed: FailedCase) -> FailedCase:
        """Move to a smaller case that fails in the same way, for as long as there is one."""
        kinds = {failed.kind}

        def attempt(case: Case) -> FailedCase | None:
            if found := self.first_failed([case]):
                kinds.add(found.kind)
            return found if found and found.kind == failed.kind else None

        return shrink(
            failed,
            smaller=lambda found: found.case.smaller() if found.case.smaller else (),
            attempt=attempt,
            is_out_of_time=lambda: not kinds.isdisjoint(BACKSTOPS),
        )


def _identity(case: Case) -> tuple[int, ...]:
    return tuple(map(id, (case.inputs, case.through, *case.args)))


class _NoEvidence(Exception):
    """The answer gave a diagnosis nothing to go on."""


class _Inquiry:
    """The `ask` that a mistake's evidence is given. It runs each case once."""

    def __init__(self, examiner: Examiner, nearby: Sequence[Case], failed: FailedCase) -> None:
        self.nearby, self.at = nearby, failed.at
        self._examiner, self._failed = examiner, failed
        self._runs: dict[Case, Run] = {}

    def __call__(self, case: Case) -> Run:
        if case not in self._runs:
            if sum(run.outcome in BACKSTOPS for run in self._runs.values()) >= 2:
                raise _NoEvidence  # Each further question would keep the learner waiting.
            self._runs[case] = self._examiner.run(case)
        run = self._runs[case]
        if run.outcome == "check_error":
            raise check_errors.CheckError(run.error)
        if run.outcome == "returned" and malformed(self._examiner.exercise, case, run):
            raise _NoEvidence
        return run

    def value(self, case: Case) -> Any:
        run = self._failed.run if case is self._failed.case else self(case)
        if run.outcome != "returned":
            raise _NoEvidence
        return run.value
