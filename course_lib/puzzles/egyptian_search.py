"""Deepening on the number of terms: the algorithm, and the search that runs it."""

from collections.abc import Collection

from ..core import say
from ..search import InputError, Limits, PathRun, Result, shown_as
from ..search.path import Path
from .egyptian import EgyptianFraction, Partial
from .egyptian_reasons import Reasons
from .egyptian_round import Round, estimate_for

__all__ = ["IMPROVEMENTS", "Round", "egyptian_search"]

IMPROVEMENTS = ("count", "lowest", "highest", "last_two", "tighten")


def deepen(
    problem: EgyptianFraction, improvements: Collection[str], run: PathRun[Partial]
) -> tuple[int, ...]:
    """Allow 1, 2, 3, ... terms, and return the best sum of the first round that finds one."""
    path = run.new_path(problem.start)
    for limit in problem.possible_lengths():
        this_round = Round(problem, limit, improvements, run.limits)
        run.begin_round(limit, this_round=this_round)
        search(this_round, path, limit, run)
        run.end_round()
        if this_round.best:
            return this_round.best
    return ()


def search(this_round: Round, path: Path[Partial], left: int, run: PathRun[Partial]) -> None:
    """Try every way to finish the sum with at most `left` more terms."""
    state = path[-1]
    needed = this_round.terms_needed(state)
    if needed > left:
        run.cut_off(state, len(state.terms) + needed)
    elif state.p == 0:
        this_round.keep_if_best(state.terms)  # Do not stop: a better answer may follow.
        run.goal(state)
    elif left == 0:
        run.cut_off(state)
    else:
        run.expand(state)
        for _ in path.extensions(this_round):  # Puts each next term on the path in turn.
            search(this_round, path, left - 1, run)


@shown_as(deepen, search)
def egyptian_search(
    problem: EgyptianFraction,
    improvements: Collection[str] = IMPROVEMENTS,
    *,
    limits: Limits | None = None,
) -> Result[Partial]:
    """Find the best sum by allowing 1, 2, 3, ... terms. Each round is walked to its end.

    The improvements change the work and never the answer, which is `result.path[-1].terms`.

    >>> egyptian_search(EgyptianFraction(19, 45)).path[-1].terms
    (5, 6, 18)
    """
    _check(problem, improvements)
    with PathRun(problem, limits, "none", h=estimate_for(improvements), narration=Reasons()) as run:
        terms = deepen(problem, improvements, run)
        return run.result(problem.path_through(terms) if terms else None)


def _check(problem: EgyptianFraction, improvements: Collection[str]) -> None:
    if not isinstance(problem, EgyptianFraction):
        raise InputError(
            say(
                "egyptian.wrong_problem",
                "`egyptian_search` needs an `EgyptianFraction(a, b)`, not `{given}`.",
                given=repr(problem),
            )
        )
    if (
        not isinstance(improvements, Collection)
        or isinstance(improvements, str)
        or not set(improvements) <= set(IMPROVEMENTS)
    ):
        raise InputError(
            say(
                "egyptian.wrong_improvements",
                "`improvements` must be a list drawn from `{choices}`, not `{given}`.",
                choices=repr(list(IMPROVEMENTS)),
                given=repr(improvements),
            )
        )
    if problem.max_denominator is None and "highest" not in improvements:
        raise InputError(
            say(
                "egyptian.endless_round",
                "With no highest denominator a node has infinitely many children, so a round would "
                "never end. Switch on `'highest'`, or give the problem a `max_denominator`.",
            )
        )
