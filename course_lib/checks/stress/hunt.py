"""The loop that every stress test shares: find a failing case, then look for a smaller one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from ...core import Text
from ..shrinking import shrink

C = TypeVar("C")
Kind: TypeAlias = Literal["wrong answer", "crash", "time-out"]

SHRINKING_TIME_OUTS = 3
"""Each time-out costs the whole time limit, so shrinking stops after a few."""


@dataclass(frozen=True)
class Counterexample(Generic[C]):
    """A case on which the solver under test and the reference disagree."""

    kind: Kind
    case: C
    expected: Any
    got: Any = None
    why: Text = ""


@dataclass(frozen=True)
class Report(Generic[C]):
    """How many cases were tried up to the first failure, and the smallest failure found."""

    tried: int
    failure: Counterexample[C] | None

    @property
    def passed(self) -> bool:
        return self.failure is None


def hunt(
    cases: Iterable[C],
    attempt: Callable[[C], Counterexample[C] | None],
    smaller: Callable[[C], Iterable[C]],
) -> Report[C]:
    """Attempt each case in turn. `smaller` offers cases to try in place of one that failed."""
    tried = 0
    for tried, case in enumerate(cases, 1):
        if failure := attempt(case):
            return Report(tried, _shrunk(failure, attempt, smaller))
    return Report(tried, None)


def _shrunk(
    failure: Counterexample[C],
    attempt: Callable[[C], Counterexample[C] | None],
    smaller: Callable[[C], Iterable[C]],
) -> Counterexample[C]:
    time_outs = 0

    def counting_time_outs(case: C) -> Counterexample[C] | None:
        nonlocal time_outs
        found = attempt(case)
        time_outs += bool(found and found.kind == "time-out")
        return found

    return shrink(
        failure,
        smaller=lambda found: smaller(found.case),
        attempt=counting_time_outs,
        is_out_of_time=lambda: time_outs == SHRINKING_TIME_OUTS,
    )
