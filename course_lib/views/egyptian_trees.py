"""The whole tree of an Egyptian search, drawn small, to compare choices of improvements."""

from collections.abc import Collection, Sequence
from math import nan

from matplotlib.axes import Axes

from ..core import listed, say, say_count, sentences
from ..puzzles.egyptian import EgyptianFraction, Partial
from ..puzzles.egyptian_search import egyptian_search
from ..puzzles.unit_fractions import spell
from ..search import Limits, Result
from ..search.events import Arrival, Event, Line, RoundBegins, listening
from . import theme
from .drawing import Drawing

LIMITS = Limits(visited=200_000)
_MOST_DOTS = 120
_COLUMNS = 500  # edges that end in the same column of the picture are drawn once

_Node = tuple[int, Partial]  # the round, and the state


def draw_trees(problem: EgyptianFraction, choices: Sequence[Collection[str]]) -> Drawing:
    """Draw every round of `egyptian_search`, in one panel for each choice of improvements."""
    columns = min(2, len(choices))
    rows = -(-len(choices) // columns)
    figure = theme.new_figure(8.6, 1.75 * rows + 0.45)
    before: Collection[str] = ()
    titles = []
    for panel, improvements in enumerate(choices, 1):
        result, nodes = _search(problem, improvements)
        added = [name for name in improvements if name not in before]
        if panel > 1 and set(before) < set(improvements):
            name = say("egyptian_trees.added", "+ {names}", names=listed(added, "commas"))
        elif improvements:
            name = listed(improvements, "commas")
        else:
            name = say("egyptian_trees.no_improvements", "no improvements")
        title = say_count(
            "egyptian_trees.title",
            "{choice}: {count:,} node visited",
            "{choice}: {count:,} nodes visited",
            result.stats.visited,
            choice=name,
        )
        titles.append(str(title))
        axes = figure.add_subplot(rows, columns, panel)
        axes.set_title(titles[-1], loc="left", size=11)
        axes.set_axis_off()
        if nodes:
            _draw_rounds(axes, nodes)
        before = improvements
    if result.path:
        best = spell(result.path[-1].terms)
        key = say("egyptian_trees.best", "★ marks an answer. The best is {best}.", best=best)
    else:
        key = say("egyptian_trees.no_answer", "There is no answer.")
    order = say("egyptian_trees.order", "One tree for each round, from left to right.")
    figure.supxlabel(str(sentences(order, key)), size=10)
    about = say(
        "egyptian_trees.picture", "Search trees for {fraction}.", fraction=problem.start.rest
    )
    return Drawing(figure, sentences(about, "; ".join(titles)))


def _search(
    problem: EgyptianFraction, improvements: Collection[str]
) -> tuple[Result[Partial], list[_Node]]:
    limits: list[int] = []
    nodes = []

    def hear(event: Event, line: Line) -> bool:
        if isinstance(event, RoundBegins):
            limits.append(int(event.bound))
        elif isinstance(event, Arrival):
            nodes.append((limits[-1], event.state))
        return True

    with listening(hear):
        return egyptian_search(problem, improvements, limits=LIMITS), nodes


def _draw_rounds(axes: Axes, nodes: list[_Node]) -> None:
    # Walking backwards, each leaf takes the next place, and a parent the middle of its children.
    children: dict[tuple[int, tuple[int, ...]], list[float]] = {}
    edges = []
    points: list[tuple[float, int]] = []
    answers: list[tuple[float, int]] = []
    free, margin = 0.0, max(0.5, len(nodes) / 40)
    for limit, state in reversed(nodes):
        depth = len(state.terms)
        below = children.pop((limit, state.terms), [])
        place = (below[0] + below[-1]) / 2 if below else (free := free - 1)
        edges += [(place, child, depth) for child in below]
        (points if state.p else answers).append((place, depth))
        if depth:
            children.setdefault((limit, state.terms[:-1]), []).append(place)
        else:
            free -= margin
    step = -free / _COLUMNS
    lines = {(round(top / step), round(bottom / step), depth) for top, bottom, depth in edges}
    xs = [x for top, bottom, _ in sorted(lines) for x in (top * step, bottom * step, nan)]
    ys = [y for *_, depth in sorted(lines) for y in (depth, depth + 1, nan)]
    few = len(nodes) <= _MOST_DOTS
    axes.plot(xs, ys, color=theme.BLUE, linewidth=1 if few else 0.35)
    dots = points if few else [point for point in points if point[1] == 0]
    axes.plot(*zip(*dots, strict=True), "o", color=theme.BLUE, markersize=4.5)
    if answers:
        axes.plot(*zip(*answers, strict=True), "*", color=theme.ORANGE, markersize=12)
    axes.set(xlim=(free, margin - 1), ylim=(nodes[-1][0] + 0.3, -0.2))
