"""The sizes of BFS's layers, beside those of two searches that meet halfway."""

from collections.abc import Sequence, Sized

from ..core import say, say_count
from . import theme
from .drawing import Drawing

HEIGHTS = (1.12, 0.25)
"""Of the two rows, in units of the largest layer."""


def layer_chart(from_start: Sequence[Sized], from_goal: Sequence[Sized]) -> Drawing:
    """One bar for each layer, placed by its moves from the start, in two rows to one scale."""
    one, back = ([len(layer) for layer in layers] for layers in (from_start, from_goal))
    moves = len(one) - 1
    forward = one[: moves - len(back) + 2]
    figure = theme.new_figure(8.6, 3.6)
    upper, lower = figure.subplots(2, sharex=True, height_ratios=HEIGHTS)
    upper.bar_label(upper.bar(range(moves + 1), one, color=theme.BLUE), fmt="{:,.0f}", fontsize=9)
    # The meeting layer belongs to both sides, so each is nudged away from the other.
    sides = [
        ([at - 0.3 for at in range(len(forward))], forward, theme.BLUE),
        ([moves - at + 0.3 for at in range(len(back))], back, theme.PURPLE),
    ]
    for places, sizes, colour in sides:
        lower.bar_label(lower.bar(places, sizes, 0.5, color=colour), fmt="{:,.0f}", fontsize=8)
    titles = [
        say_count(
            "layers.one_search",
            "One search: {count:,} state in these layers",
            "One search: {count:,} states in these layers",
            sum(one),
        ),
        say(
            "layers.two_searches",
            "Two searches, to the same scale: {forward:,} + {backward:,} states",
            forward=sum(forward),
            backward=sum(back),
        ),
    ]
    for axes, title, height in zip((upper, lower), titles, HEIGHTS, strict=True):
        axes.set(ylim=(0, height * max(one)), yticks=[])
        axes.spines["left"].set_visible(False)
        axes.set_title(str(title), loc="left", fontsize=10, weight="bold", y=0.8)
    lower.set(xticks=range(moves + 1), xlabel=say("layers.moves", "moves from the start"))
    return Drawing(figure, ". ".join(map(str, titles)))
