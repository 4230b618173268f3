"""Sums of unit fractions, drawn as bars."""

from collections.abc import Iterable, Sequence

from ..core import listed, say, say_count
from ..puzzles.unit_fractions import (
    check_fraction,
    fault_in,
    highest_denominator,
    lowest_denominator,
    spell,
)
from ..search import InputError
from . import theme
from .drawing import Drawing

_TINTS = (theme.BLUE_TINT, theme.ORANGE_TINT, theme.GREEN_TINT, theme.PURPLE_TINT)
_BAR, _ROW = 500, 42  # pixels
_MOST_CANDIDATES = 22


def draw_sums(a: int, b: int, sums: Iterable[Sequence[int]]) -> Drawing:
    """Draw each list of denominators as a bar of length a/b, cut into its terms."""
    check_fraction(a, b)
    sums = list(sums)
    figure, axes = theme.new_canvas(790, _ROW * len(sums) + 34)
    axes.plot([8, 8, 8 + _BAR, 8 + _BAR], [27, 21, 21, 27], color=theme.MUTED, linewidth=1)
    axes.text(8 + _BAR / 2, 16, f"{a}/{b}", ha="center", color=theme.INK, size=11)
    for row, terms in enumerate(sums):
        if fault := fault_in(terms, a, b):
            raise InputError(
                say(
                    "fraction_bars.not_a_sum",
                    "{terms} cannot be drawn. {fault}",
                    terms=list(terms),
                    fault=fault,
                )
            )
        left, middle = 8.0, _ROW * row + 50
        for place, x in enumerate(terms):
            width = _BAR * b / (a * x)
            tint = _TINTS[place % len(_TINTS)]
            axes.barh(middle, width, 32, left, color=tint, edgecolor=theme.MUTED, linewidth=0.8)
            if width > 10 * len(label := f"1/{x}"):
                axes.text(left + width / 2, middle, label, ha="center", va="center", size=10)
            left += width
        axes.text(_BAR + 24, middle, spell(terms), va="center", color=theme.INK, size=11)
    alt = say(
        "fraction_bars.sums", "{a}/{b} written as {sums}", a=a, b=b, sums=listed(map(spell, sums))
    )
    return Drawing(figure, alt)


def draw_candidates(p: int, q: int, terms: int) -> Drawing:
    """Draw why the next denominator for p/q lies in a short range, with `terms` to spend."""
    p, q = check_fraction(p, q)
    low, high = lowest_denominator(p, q), highest_denominator(p, q, terms)
    first, last = max(2, low - 2), max(low, high) + 3
    shown: list[int | None] = list(range(first, min(last, first + _MOST_CANDIDATES) + 1))
    if last > first + _MOST_CANDIDATES:
        shown = [*range(first, first + 6), None, *range(last - 5, last + 1)]
    figure = theme.new_figure(8, 3.1)
    axes = figure.add_subplot()
    for place, x in enumerate(shown):
        if x is None:
            continue
        possible = low <= x <= high
        edge, tint = (theme.BLUE, theme.BLUE_TINT) if possible else (theme.MUTED, theme.PANEL)
        bottoms = [copy / x for copy in range(terms)]
        fills = [edge] + [tint] * (terms - 1)
        axes.bar([place] * terms, 1 / x, 0.7, bottoms, color=fills, edgecolor=edge, linewidth=0.8)
    labels = ["…" if x is None else f"{x}\n{'✓' if low <= x <= high else '✗'}" for x in shown]
    axes.set_xticks(range(len(shown)), labels)
    axes.set_yticks([0, p / q], ["0", f"{p}/{q}"])
    axes.axhline(p / q, color=theme.RED, linestyle="--", linewidth=1.5)
    axes.set(
        xlabel=say(
            "fraction_bars.next_denominator",
            "next denominator x (solid block: 1/x; whole column: {terms}/x)",
            terms=terms,
        )
    )
    if low <= high:
        title = say_count(
            "fraction_bars.range",
            "{p}/{q} left, {count} term to spend: x is from {low} to {high}",
            "{p}/{q} left, {count} terms to spend: x is from {low} to {high}",
            terms,
            p=p,
            q=q,
            low=low,
            high=high,
        )
    else:
        title = say_count(
            "fraction_bars.no_range",
            "{p}/{q} left, {count} term to spend: no x is possible",
            "{p}/{q} left, {count} terms to spend: no x is possible",
            terms,
            p=p,
            q=q,
        )
    axes.set_title(str(title), loc="left", size=11)
    return Drawing(figure, title)
