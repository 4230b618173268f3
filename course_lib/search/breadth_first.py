"""Breadth-first search."""

from collections.abc import Iterator

from .listings import shown_as
from .meter import Limits, Meter
from .problem import Problem, S, known_unsolvable
from .result import Result
from .runs import FrontierRun
from .textbook import bfs as textbook


@shown_as(textbook.bfs)
def bfs(problem: Problem[S], *, limits: Limits | None = None) -> Result[S]:
    """Find a path with the fewest moves, remembering every state on the way."""
    with FrontierRun(problem, limits, order="oldest", needs_unit_costs="bfs") as run:
        return run.result(None if known_unsolvable(problem) else textbook.bfs(run.checked(), run))


def layers(problem: Problem[S], *, limits: Limits | None = None) -> Iterator[list[S]]:
    """Yield the states that are 0, 1, 2, ... moves from the start.

    >>> from itertools import islice
    >>> from course_lib import SlidingPuzzle
    >>> [len(layer) for layer in islice(layers(SlidingPuzzle("123456780")), 4)]
    [1, 2, 4, 8]
    """
    with Meter(problem, limits) as meter:
        layer, seen = [problem.start], {problem.start}
        while layer:
            yield layer
            reached = (child for state in layer for child, _ in problem.successors(state))
            layer = []
            for child in reached:
                if child not in seen:
                    seen.add(child)
                    layer.append(child)
                    meter.visit(stored=len(seen))
