"""A stepper's HTML, and the steps that stepper.js applies to it."""

import json
from collections import defaultdict
from html import escape
from itertools import count
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Operator, String

from ...tracing.recording import NONE, Recording, Source, Step
from .. import boards
from .looks import LOOKS, look_name
from .panel import POINT
from .run import Run, share_of_page
from .style import SQUARES
from .svg import panel_svg

BAR = """<div class="sc-bar">
<button data-key="Home" title="First step (Home)" aria-label="First step">«</button>
<button data-key="ArrowLeft" title="One step back (←)">‹ Back</button>
<button data-key="ArrowRight" title="One step forward (→)">Next ›</button>
<button data-key="End" title="Last step (End)" aria-label="Last step">»</button>
<span class="sc-count"></span>
<span class="sc-keys">Click here, then: ← → step · Space play · Page Up/Down round</span>
</div>"""
BOARD = 126
MOST_ROUNDS = 60
"""Later rounds, but for the last, get no button; the keys still reach them."""


def markup(runs: list[Run], note: str) -> str:
    panes = "".join(_pane(run, share_of_page(runs)) for run in runs)
    return (
        '<div class="sc-stepper" tabindex="0" role="group" aria-label="Search stepper" '
        f'data-lm-suppress-shortcuts="true">{BAR}{_note(note)}'
        f'<div class="sc-runs">{panes}</div></div>'
    )


def steps_json(runs: list[Run]) -> str:
    data = [_steps(run, share_of_page(runs)) for run in runs]
    return json.dumps(data, separators=(",", ":")).replace("<", r"\u003c")


def _pane(run: Run, width: float) -> str:
    recording = run.recording
    starts = _round_starts(recording)
    rounds = "".join(
        f'<button data-round="{number}" data-step="{starts[number]}" '
        f'data-name="{escape(name)}" title="Go to the start of round {number + 1}"></button>'
        for number, name in enumerate(recording.rounds)
        if len(starts) > 1 and number in starts and not MOST_ROUNDS <= number < max(starts)
    )
    panels = "".join(
        f'<div class="sc-panel{" sc-small" * panel.is_small}" title="{panel.name}" '
        f'style="--width:{panel.width:.0f}px;--scale:{panel.line_scale:.2f}">'
        f"{panel_svg(panel, recording)}</div>"
        for panel in run.panels(width)
    )
    keys = "".join(
        f'<span><i class="sc-key-{name}">{LOOKS[name].sign if name in LOOKS else ""}</i>'
        f"{meaning}</span>"
        for name, meaning in run.legend(width).items()
    )
    lines = _lines_shown(run)
    rows = lines + 1 if run.is_own else max(len(step.variables) for step in recording.steps)
    variables = f'<div class="sc-variables" style="--rows:{rows}"></div>'
    facts = '<div class="sc-facts"></div>'
    is_text = any(isinstance(node.picture, str) for node in recording.nodes[:1])
    state = f'<div class="sc-state{" sc-words" * is_text}"></div>' * run.has_pictures
    sources = "".join(map(_source, recording.sources))
    return (
        f'<div class="sc-run{" sc-own" * run.is_own}"><div class="sc-head">'
        f'<span class="sc-title">{escape(recording.title)}</span>{rounds}'
        f"{facts * run.is_own}</div>"
        f'<p class="sc-says" aria-live="polite"></p><div class="sc-panels">{panels}</div>'
        f'<div class="sc-legend">{keys}</div><div class="sc-details">{state}'
        f'{facts * (not run.is_own)}<div class="sc-sources" style="--lines:{lines}">{sources}</div>'
        f"{variables * run.is_own}</div>{variables * (not run.is_own)}"
        f"{_note(str(recording.left_out))}</div>"
    )


def _steps(run: Run, width: float) -> dict[str, Any]:
    recording, lines = run.recording, _lines_shown(run)
    texts: dict[object, int] = defaultdict(count().__next__)  # Each text or pair is sent once.

    def packed(step: Step) -> list[Any]:
        """In the order in which `unpack` in stepper.js reads them."""
        first = recording.sources[step.source].first_line if step.source != NONE else step.line
        marks = tuple((node, look_name(recording, node, status)) for node, status in step.marks)
        return [
            *(step.node, step.partner, step.round, step.source, step.line),
            _scroll(step.line - first, lines, run.is_own),
            *(texts[step.says], texts[step.tone], texts[marks]),
            [texts[name, str(value)] for name, value in step.facts.items()],
            [texts[name, str(value)] for name, value in step.variables.items()],
        ]

    nodes = range(len(recording.nodes) * run.has_pictures)
    return {
        "steps": [packed(step) for step in recording.steps],
        "parents": [node.parent for node in recording.nodes],
        "pictures": [texts[_picture(*run.pictures_at(node))] for node in nodes],
        "panels": [
            {
                "slots": panel.slot_of,
                "spots": [(round(x * POINT, 1), round(y * POINT, 1)) for x, y in panel.spots],
            }
            for panel in run.panels(width)
        ],
        "rounds": list(_round_starts(recording).values()),
        "changes": [index for index, step in enumerate(recording.steps) if step.marks],
        "texts": list(texts),
    }


def _lines_shown(run: Run) -> int:
    longest = max((len(source.lines) for source in run.recording.sources), default=1)
    return max(7, min(longest, 16)) if run.is_own else 6


def _scroll(line: int, shown: int, is_own: bool) -> int:
    """The first line in view. A learner's code moves only when it must, to stay easy to follow."""
    return max(0, line - (shown - 3 if is_own else shown // 2 - 1))


def _round_starts(recording: Recording) -> dict[int, int]:
    starts: dict[int, int] = {}
    for index, step in enumerate(recording.steps):
        starts.setdefault(step.round, index)
    return starts


def _note(words: str) -> str:
    return f'<p class="sc-note">{escape(words)}</p>' if words else ""


def _picture(picture: str | boards.Rows, before: boards.Rows | None) -> str:
    if isinstance(picture, str):
        return escape(picture)
    columns = max(map(len, picture))
    squares, pieces = [], list(boards.KNIGHTS)
    for _, _, colour, label in boards.squares(picture, before):
        if label in pieces:
            squares.append(f'<i class="q{SQUARES.index(colour)} k{pieces.index(label)}">♞</i>')
        else:
            squares.append(f"<i class=q{SQUARES.index(colour)}>{escape(label)}</i>")
    text = boards.text_size(picture)
    sizes = f"--columns:{columns};--cell:{BOARD // max(columns, len(picture))}px;--text:{text:.2f}"
    return f'<div class="sc-board" style="{sizes}">{"".join(squares)}</div>'


def _source(source: Source) -> str:
    code = "\n".join(source.lines)
    if max(map(len, source.lines)) > 60:  # Half indents let deeply nested lines fit.
        code = code.replace("    ", "  ")
    pieces = []
    for kind, text in PythonLexer(stripnl=False).get_tokens(code):
        is_keyword, is_aside = (
            kind in Keyword or kind in Operator.Word,
            kind in (Comment.Single, String.Doc),
        )
        style = "sc-keyword" if is_keyword else "sc-aside" if is_aside else ""
        parts = map(escape, text.split("\n"))
        pieces.append("\n".join(f'<span class="{style}">{p}</span>' if style else p for p in parts))
    lines = "".join(
        f'<div data-line="{number}">{line}</div>'
        for number, line in enumerate("".join(pieces).splitlines(), source.first_line)
    )
    name = escape(source.name)
    return (
        f'<div class="sc-source" hidden><b>in {name}</b><div class="sc-lines">{lines}</div></div>'
    )
