"""Step through a search with a slider."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from ...core import listed, say
from ...search import InputError
from ...tracing.course_searches import is_a_course_search, record_search
from ...tracing.problems import is_problem, require_picture
from .run_view import RunView, Show
from .stepper import Stepper

__all__ = ["Stepper", "explore", "side_by_side"]

MOST_NODES = 20_000


def explore(
    search: Callable[..., Any],
    *args: Any,
    title: str | None = None,
    note: str = "",
    show: Show | None = None,
    step: int = 0,
    max_nodes: int | None = None,
    **options: Any,
) -> Stepper:
    """Run `search(*args, **options)` once, and return a stepper that replays it.

    `search` is one of the course's searches, or any function of your own. `title` and `note` are
    shown above it. For a maze or a small graph, `show` picks the "tree", the "map" or "both".
    The slider begins at `step`, and at most `max_nodes` nodes are drawn.

    >>> from course_lib import SlidingPuzzle, ida_star, manhattan
    >>> problem = SlidingPuzzle("123405786")
    >>> explore(ida_star, problem, manhattan(problem)).recording.steps[-1].says
    'Done: a path of 2 moves.'
    """
    if isinstance(search, partial):
        args, options = (*search.args, *args), search.keywords | options
        search = search.func
    if not callable(search):
        raise InputError(
            say(
                "explore.not_a_search",
                "`explore` takes the search itself and then its arguments, as in "
                "`explore(bfs, problem)`, but it was given a {kind} first.",
                kind=type(search).__name__,
            )
        )
    if show not in (None, *get_args(Show)):
        raise InputError(
            say(
                "explore.bad_show",
                "`show` must be {choices}, not {given}.",
                choices=listed(map(repr, get_args(Show)), "or"),
                given=repr(show),
            )
        )
    if max_nodes is not None and max_nodes not in range(1, MOST_NODES + 1):
        raise InputError(
            say(
                "explore.bad_max_nodes",
                "`max_nodes` must be from 1 to {most:,}, not {given}.",
                most=MOST_NODES,
                given=repr(max_nodes),
            )
        )
    problem = next(filter(is_problem, (*args, *options.values())), None)
    require_picture(problem)
    if is_a_course_search(search):
        recording = record_search(search, problem, args, options, max_nodes)
    else:
        from ...tracing.isolated import record_function

        recording = record_function(search, problem, args, options, max_nodes)
    recording.title = str(title or recording.title)
    return Stepper(
        [RunView(recording, problem, show, is_learner_code=not is_a_course_search(search))],
        note,
        step,
    )


def side_by_side(first: Stepper, second: Stepper, *, note: str = "", step: int = 0) -> Stepper:
    """Put two runs under one slider. The one that ends first waits at its last step."""
    if not (isinstance(first, Stepper) and isinstance(second, Stepper)):
        raise InputError(
            say(
                "explore.not_steppers",
                "`side_by_side` takes two steppers, each made by `explore(...)`.",
            )
        )
    return Stepper([*first.runs, *second.runs], note or first.note or second.note, step)
