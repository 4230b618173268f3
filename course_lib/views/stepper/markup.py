"""A stepper's HTML, and the steps that stepper.js applies to it."""

import json
from collections import defaultdict
from functools import cache
from html import escape
from itertools import count
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Operator, String

from ...core import Text, say
from ...tracing.recording import NONE, Recording, Round, Source, Step
from .. import boards
from .looks import LOOKS, look_name
from .panel import POINT
from .run_view import RunView, last_step, share_of_page, step_count
from .style import SQUARES
from .svg import panel_svg

NAME = say("stepper.name", "Search stepper")
BUTTONS = (  # The key that it stands for, its text, and its tooltip.
    ("Home", "«", say("stepper.first_tip", "First step (Home)")),
    ("ArrowLeft", say("stepper.back", "‹ Back"), say("stepper.back_tip", "One step back (←)")),
    ("ArrowRight", say("stepper.next", "Next ›"), say("stepper.next_tip", "One step forward (→)")),
    ("End", "»", say("stepper.last_tip", "Last step (End)")),
)
SPOKEN = {"Home": say("stepper.first", "First step"), "End": say("stepper.last", "Last step")}
"""What a screen reader calls the buttons that have no words."""
KEYS = say("stepper.keys", "Click here, then: ← → step · Space play · Page Up/Down round")
BOARD = 126
MOST_ROUNDS = 60
"""Later rounds, but for the last, get no button; the keys still reach them."""


def markup(runs: list[RunView], note: Text) -> str:
    panes = "".join(_pane(run, share_of_page(runs)) for run in runs)
    return (
        f'<div class="sc-stepper" tabindex="0" role="group" aria-label="{html(NAME)}" '
        f'data-lm-suppress-shortcuts="true">{_bar(last_step(runs))}{_note(note)}'
        f'<div class="sc-runs">{panes}</div></div>'
    )


def html(text: Text) -> str:
    return escape(str(text))


def steps_json(runs: list[RunView]) -> str:
    data = [_steps(run, share_of_page(runs)) for run in runs]
    return json.dumps(data, separators=(",", ":")).replace("<", r"\u003c")


def _bar(last: int) -> str:
    buttons = []
    for key, text, tip in BUTTONS:
        spoken = f' aria-label="{html(SPOKEN[key])}"' if key in SPOKEN else ""
        buttons.append(
            f'<button data-key="{key}" title="{html(tip)}"{spoken}>{html(text)}</button>'
        )
    counter = step_count("{step}", last)  # stepper.js fills this in.
    return (
        f'<div class="sc-bar">{"".join(buttons)}'
        f'<span class="sc-count" data-words="{html(counter)}"></span>'
        f'<span class="sc-keys">{html(KEYS)}</span></div>'
    )


def _round_button(index: int, this_round: Round, first_step: int) -> str:
    tip = say("stepper.go_to_round", "Go to the start of round {number}", number=index + 1)
    # A threshold is hidden until its round is reached, so that the reader can predict it.
    numbered = say("stepper.round", "round {number}", number=index + 1)
    before = numbered if this_round.kind == "threshold" else this_round.name
    return (
        f'<button data-round="{index}" data-step="{first_step}" title="{html(tip)}" '
        f'data-name="{html(this_round.name)}" data-name-before="{html(before)}"></button>'
    )


def _pane(run: RunView, width: float) -> str:
    recording, by_learner = run.recording, run.is_learner_code
    starts = _round_starts(recording)
    rounds = "".join(
        _round_button(index, each, starts[index])
        for index, each in enumerate(recording.round_list)
        if len(starts) > 1 and index in starts and not MOST_ROUNDS <= index < max(starts)
    )
    panels = "".join(
        f'<div class="sc-panel{" sc-small" * panel.is_small}" title="{html(panel.name)}" '
        f'style="--width:{panel.width:.0f}px;--scale:{panel.line_scale:.2f}">'
        f"{panel_svg(panel, recording)}</div>"
        for panel in run.panels(width)
    )
    keys = "".join(
        f'<span><i class="sc-key-{name}">{LOOKS[name].sign if name in LOOKS else ""}</i>'
        f"{html(meaning)}</span>"
        for name, meaning in run.legend(width).items()
    )
    lines = _lines_shown(run)
    rows = lines + 1 if by_learner else max(len(step.variables) for step in recording.steps)
    variables = f'<div class="sc-variables" style="--rows:{rows}"></div>'
    facts = '<div class="sc-facts"></div>'
    is_text = any(isinstance(node.picture, str) for node in recording.nodes[:1])
    state = f'<div class="sc-state{" sc-words" * is_text}"></div>' * run.has_pictures
    sources = "".join(map(_source, recording.sources))
    return (
        f'<div class="sc-run{" sc-learner" * by_learner}"><div class="sc-head">'
        f'<span class="sc-title">{escape(recording.title)}</span>{rounds}'
        f"{facts * by_learner}</div>"
        f'<p class="sc-says" aria-live="polite"></p><div class="sc-panels">{panels}</div>'
        f'<div class="sc-legend">{keys}</div><div class="sc-details">{state}'
        f'{facts * (not by_learner)}<div class="sc-sources" style="--lines:{lines}">{sources}</div>'
        f"{variables * by_learner}</div>{variables * (not by_learner)}"
        f"{_note(recording.left_out)}</div>"
    )


def _steps(run: RunView, width: float) -> dict[str, Any]:
    recording, lines = run.recording, _lines_shown(run)
    texts: dict[object, int] = defaultdict(count().__next__)  # Each text or list is sent once.
    fact_label, variable_label = cache(run.fact_label), cache(run.variable_label)

    def packed(step: Step) -> list[Any]:
        """In the order in which `unpack` in stepper.js reads them."""
        first = recording.sources[step.source].first_line if step.source != NONE else step.line
        marks = tuple((node, look_name(recording, node, status)) for node, status in step.marks)
        return [
            *(step.node, step.partner, step.round, step.source, step.line),
            _scroll(step.line - first, lines, run.is_learner_code),
            *(texts[step.says], texts[step.tone], texts[marks]),
            [texts[id, fact_label(id), str(value)] for id, value in step.facts.items()],
            [texts[id, variable_label(id), str(value)] for id, value in step.variables.items()],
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


def _lines_shown(run: RunView) -> int:
    longest = max((len(source.lines) for source in run.recording.sources), default=1)
    return max(7, min(longest, 16)) if run.is_learner_code else 6


def _scroll(line: int, shown: int, is_learner_code: bool) -> int:
    """The first line in view. A learner's code moves only when it must, to stay easy to follow."""
    return max(0, line - (shown - 3 if is_learner_code else shown // 2 - 1))


def _round_starts(recording: Recording) -> dict[int, int]:
    starts: dict[int, int] = {}
    for index, step in enumerate(recording.steps):
        starts.setdefault(step.round, index)
    return starts


def _note(words: Text) -> str:
    return f'<p class="sc-note">{html(words)}</p>' if words else ""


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
    heading = html(say("stepper.in_function", "in {name}", name=source.name))
    return (
        f'<div class="sc-source" hidden><b>{heading}</b><div class="sc-lines">{lines}</div></div>'
    )
