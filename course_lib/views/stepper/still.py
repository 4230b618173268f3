"""One step as a picture: for slides, and for readers with no kernel."""

from textwrap import wrap
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ...core import Text, say, sentences
from ...tracing.recording import NONE, Step
from ...worker.plain import shorten
from .. import theme
from ..boards import Stamps, text_width
from ..drawing import Drawing
from .looks import AGAIN, LOOKS, TONES, TRAIL
from .run_view import GAP, PAGE, RunView, last_step, share_of_page, step_count

LINE = 20
LETTER = 7.3
BOARD = 96


def still(runs: list[RunView], index: int, note: Text) -> Drawing:
    figure, axes = theme.new_canvas(PAGE + 2 * GAP, 100)
    width, last = share_of_page(runs), last_step(runs)
    heading = _Column(axes, GAP, PAGE, 6)
    heading.paragraph(note)
    columns = [
        _Column(axes, GAP + n * (width + 2 * GAP), width, heading.y) for n in range(len(runs))
    ]
    indices = [min(index, len(run.recording.steps) - 1) for run in runs]
    steps = [run.recording.steps[at] for run, at in zip(runs, indices, strict=True)]
    for column, run, step, at in zip(columns, runs, steps, indices, strict=True):
        column.head(run, step, step_count(at, last_step([run])))
    top = max(column.y for column in columns)
    for column, run, step, at in zip(columns, runs, steps, indices, strict=True):
        column.y = top
        column.panels(figure, run, at)
        column.details(run, step)
    height = max(column.y for column in columns) + 8
    figure.set_size_inches((PAGE + 2 * GAP) / 96, height / 96)
    axes.set_ylim(height, 0)
    for column in columns:
        for inner, (x, y, across, down) in column.insets:
            inner.set_position(
                (
                    x / figure.bbox.width,
                    1 - (y + down) / height,
                    across / figure.bbox.width,
                    down / height,
                )
            )
    opening = say("stepper.still", "Stepper, at step {step} of {last}.", step=index, last=last)
    said = (
        say("stepper.run_says", "{title}: {words}", title=run.recording.title, words=step.message)
        for run, step in zip(runs, steps, strict=True)
    )
    return Drawing(figure, sentences(opening, *said))


class _Column:
    """Sets one run's parts down the page. `y` is how far it has come."""

    def __init__(self, axes: Axes, left: float, width: float, y: float) -> None:
        self.axes, self.left, self.width, self.y = axes, left, width, y
        self.insets: list[tuple[Axes, tuple[float, float, float, float]]] = []

    def write(self, x: float, text: Text, size: float = 10, **style: Any) -> None:
        style = {"color": theme.INK, "va": "center_baseline", "parse_math": False, **style}
        self.axes.text(self.left + x, self.y + LINE / 2, str(text), size=size, **style)

    def paragraph(self, text: Text, indent: float = 0, **style: Any) -> None:
        for line in wrap(str(text), int((self.width - indent) / LETTER), max_lines=6):
            self.write(indent, line, **style)
            self.y += LINE

    def head(self, run: RunView, step: Step, count: Text) -> None:
        rounds = run.recording.round_list
        self.write(0, run.recording.title, 10.5, weight="bold")
        when = f"{rounds[step.round].name} · {count}" if len(rounds) > 1 else count
        self.write(self.width, when, 9, color=theme.MUTED, ha="right")
        top = self.y = self.y + LINE + 6
        self.paragraph(step.says, 12)
        self.axes.plot(
            [self.left + 2] * 2, [top + 2, self.y - 2], color=TONES[step.tone], linewidth=3
        )

    def panels(self, figure: Figure, run: RunView, index: int) -> None:
        panels = run.panels(self.width)
        fit = sum(panel.width + GAP for panel in panels) <= self.width + GAP + 1
        for row in filter(None, [panels] if fit else [[panel] for panel in panels]):
            x = self.left + (self.width + GAP - sum(panel.width + GAP for panel in row)) / 2
            tallest = max(panel.height for panel in row)
            for panel in row:
                inner = figure.add_axes((0, 0, 1, 1))
                inner.set_axis_off()
                panel.paint_step(inner, run.recording, index)
                y = self.y + (tallest - panel.height) / 2
                self.insets.append((inner, (x, y, panel.width, panel.height)))
                x += panel.width + GAP
            self.y += tallest
        if panels:
            self.legend(run.legend(self.width))

    def legend(self, meanings: dict[str, Text]) -> None:
        x, stamps = 0.0, Stamps()
        for name, meaning in meanings.items():
            letters = text_width(str(meaning))
            if x + 24 + 6.3 * letters > self.width:
                x, self.y = 0, self.y + LINE
            at = (self.left + x + 8, self.y + LINE / 2)
            if name == "path":
                self.axes.plot(*at, "_", color=TRAIL, markersize=12, markeredgewidth=2.4)
            elif name == "again":
                self.axes.scatter([at[0]] * 2, [at[1]] * 2, [130, 45], "none", edgecolors=AGAIN)
            elif name in LOOKS:
                look = LOOKS[name]
                outline: Any = {"edgecolors": look.line, "linestyle": "--" if look.dashed else "-"}
                self.axes.scatter(*at, 110, look.fill, linewidths=look.width * 0.75, **outline)
                stamps.text(*at, 10, look.line, look.sign)
            self.write(x + 21, meaning, 8.5, color=theme.MUTED)
            x += 38 + 6.1 * letters
        stamps.paint(self.axes)
        self.y += LINE + 6

    def details(self, run: RunView, step: Step) -> None:
        self.axes.plot([self.left, self.left + self.width], [self.y] * 2, color=theme.FAINT, lw=0.8)
        self.y += 8
        indent, bottom = 0, self.y
        if run.has_pictures and step.node != NONE:
            picture, before = run.pictures_at(step.node)
            if isinstance(picture, str):
                self.paragraph(picture.replace("\n", ",  "), weight="bold")
            else:
                stamps, cell = Stamps(), BOARD / max(len(picture), len(picture[0]))
                stamps.board(self.left + BOARD / 2, self.y + BOARD / 2, cell, picture, before)
                stamps.paint(self.axes)
                indent, bottom = BOARD + 16, self.y + BOARD
        facts = (
            f"{run.fact_label(id)} {value}" for id, value in step.facts.items() if value != "–"
        )
        self.paragraph("  ·  ".join(fact.replace(" ", "\xa0") for fact in facts), indent)
        sign = " =" if run.is_learner_code else ":"
        lines = [f"{run.variable_label(id)}{sign} {value}" for id, value in step.variables.items()]
        if step.source != NONE:
            source = run.recording.sources[step.source]
            lines.insert(0, f"{source.name} ▸ {source.line(step.line).strip()}")
        for line in lines[:12]:
            self.write(
                indent, shorten(line, int((self.width - indent) / 7.3)), 9, family="monospace"
            )
            self.y += LINE
        self.y = max(self.y, bottom)
        self.paragraph(run.recording.left_out, color=theme.MUTED)
