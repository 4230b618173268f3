"""Refuse a problem, a heuristic or a cost that would make a search go wrong."""

from math import inf, isnan
from typing import Any, SupportsFloat

from ..core import listed, say, sentences
from .errors import InputError


def require_valid_cost(cost: Any, edge: str = "") -> None:
    """Refuse a cost that is negative, infinite or not a number. `edge` says which move has it."""
    try:
        if 0 <= cost < inf:
            return
    except TypeError:
        pass
    if edge:
        which = say(
            "search.edge_cost",
            "The cost of the edge {edge} is `{cost}`.",
            edge=edge,
            cost=repr(cost),
        )
    else:
        which = say("search.move_cost", "The cost of a move is `{cost}`.", cost=repr(cost))
    rule = say("search.cost_rule", "A cost must be a finite number, and not negative.")
    raise InputError(sentences(which, rule))


def require_problem(problem: Any) -> None:
    if isinstance(problem, type):
        raise InputError(
            say(
                "search.class_for_problem",
                "Pass a problem such as `{name}(...)`, not the class itself.",
                name=problem.__name__,
            )
        )
    members = ("start", "is_goal", "successors")
    if missing := [f"`{name}`" for name in members if not hasattr(problem, name)]:
        raise InputError(
            say(
                "search.not_a_problem",
                "A `{kind}` is not a problem: it lacks {missing}. Pass something like "
                "`SlidingPuzzle(board)` or `GraphProblem(graph, start, goal)`.",
                kind=type(problem).__name__,
                missing=listed(missing),
            )
        )
    try:
        hash(problem.start)
    except TypeError:
        raise InputError(
            say(
                "search.unhashable",
                "States must be hashable, but the start is `{start}`. Use tuples, not lists.",
                start=repr(problem.start),
            )
        ) from None


def require_heuristic(h: Any, start: object) -> None:
    if not callable(h):
        finding = say("search.h_is", "Here it is `{h}`.", h=repr(h))
    elif not isinstance(estimate := h(start), SupportsFloat) or isnan(estimate):
        finding = say("search.h_gives", "Here `h(start)` is `{estimate}`.", estimate=repr(estimate))
    else:
        return
    rule = say(
        "search.h_rule",
        "h must be a function from a state to a number, such as `manhattan(problem)`.",
    )
    raise InputError(sentences(rule, finding))
