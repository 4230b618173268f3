"""The two charts of the knights lesson."""

from collections.abc import Sequence

from matplotlib.ticker import StrMethodFormatter

from ..core import Message, say, say_count
from . import theme
from .drawing import Drawing


def distance_chart(boards_at: Sequence[int], limit: int) -> Drawing:
    """How many boards lie at each distance, with those inside the judge's `limit` marked."""
    figure = theme.new_figure(8, 3)
    axes = figure.add_subplot()
    within = sum(boards_at[: limit + 1])
    colours = [theme.ORANGE if moves <= limit else theme.BLUE for moves in range(len(boards_at))]
    axes.bar(range(len(boards_at)), boards_at, color=colours)
    axes.axvline(limit + 0.5, color=theme.INK, linestyle="--", linewidth=1)
    words = say_count(
        "knights_chart.within",
        "within {count} move:\n{boards}, {share:.1%}",
        "within {count} moves:\n{boards}, {share:.1%}",
        limit,
        boards=_boards(within),
        share=within / sum(boards_at),
    )
    axes.text(limit, max(boards_at) * 0.8, str(words), ha="right")
    axes.set(
        xlabel=say("knights_chart.distance", "fewest moves to the goal"),
        ylabel=say("knights_chart.boards", "boards"),
        xlim=(-1, len(boards_at)),
    )
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    alt = say(
        "knights_chart.distances",
        "A bar chart of the number of boards at each distance from the goal",
    )
    return Drawing(figure, alt)


def radius_chart(radii: Sequence[int], table: Sequence[int], searches: Sequence[int]) -> Drawing:
    """The work of the table, of the searches and of both at each radius, with the least ringed."""
    figure = theme.new_figure(8, 3.2)
    axes = figure.add_subplot()
    totals = [once + each for once, each in zip(table, searches, strict=True)]
    for work, style, colour, label in (
        (table, "--s", theme.ORANGE, say("knights_chart.table", "building the table")),
        (searches, ":^", theme.GREEN, say("knights_chart.searches", "all the searches")),
        (totals, "-o", theme.BLUE, say("knights_chart.both", "both")),
    ):
        axes.plot(radii, work, style, color=colour, label=str(label))
    least, best = min(zip(totals, radii, strict=True))
    words = str(
        say("knights_chart.least", "least: {least:,},\nat radius {best}", least=least, best=best)
    )
    axes.plot(best, least, "o", color=theme.INK, markersize=15, fillstyle="none", label=words)
    axes.set(
        xlabel=say("knights_chart.radius", "radius of the table"),
        ylabel=say("knights_chart.reached", "boards reached"),
        yscale="log",
        xticks=radii,
    )
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    figure.legend(loc="outside right center", frameon=False, labelspacing=1)
    alt = say(
        "knights_chart.radii",
        "The total work is least at radius {best}: {boards}",
        best=best,
        boards=_boards(least),
    )
    return Drawing(figure, alt)


def _boards(count: int) -> Message:
    return say_count("knights_chart.count", "{count:,} board", "{count:,} boards", count)
