"""The stepper itself, as a widget, a web page or a picture."""

from os import PathLike
from pathlib import Path
from typing import Any
from uuid import uuid4

import ipywidgets
import numpy as np
from IPython.display import display
from traitlets import Bool, Int, Unicode

from ...core import Text, language, listed, say
from ...search import InputError
from ...tracing.recording import Recording
from ..display import Live
from ..drawing import Drawing, on_the_web
from ..linked import LinkedView, Play
from .markup import NAME, html, markup, steps_json
from .run_view import RunView, last_step
from .still import still
from .style import asset, style_sheet

_PLAY, _PAUSE = say("stepper.play", "Play"), say("stepper.pause", "Pause")
_STEP = say("stepper.slider", "Step")


class _View(LinkedView):
    _esm = asset("stepper.js")
    _css = style_sheet()
    markup = Unicode().tag(sync=True)
    runs = Unicode().tag(sync=True)
    step = Int().tag(sync=True)
    playing = Bool().tag(sync=True)


class Stepper:
    """One or more recorded runs, under one slider. It shows itself as the last line of a cell."""

    def __init__(self, runs: list[RunView], note: Text = "", step: int = 0) -> None:
        self.runs, self.note = runs, note
        self.last_step = last_step(runs)
        self.step = self._checked(step)
        """Where the slider is."""
        self._in_language: dict[str, tuple[str, str]] = {}

    @property
    def recording(self) -> Recording:
        """The (first) run as plain data."""
        return self.runs[0].recording

    def picture(self, step: int | None = None) -> Drawing:
        """One step as a picture: by default the slider's. Negative steps count from the end."""
        return still(self.runs, self.step if step is None else self._checked(step), self.note)

    def save(self, path: str | PathLike[str], step: int | None = None) -> None:
        """Save `picture(step)` as .png, .svg or .pdf, or the whole stepper as .html."""
        if str(path).lower().endswith(".html"):
            page = f'<!doctype html><html lang="{language()}"><meta charset="utf-8">'
            page += f"<title>{html(NAME)}</title>"
            page += '<meta name="viewport" content="width=device-width">'
            page += "<style>:root{color-scheme:light dark}</style>"
            Path(path).write_text(page + self.to_html(step), encoding="utf-8")
        else:
            self.picture(step).save(path)

    def to_html(self, step: int | None = None) -> str:
        """A piece of HTML that holds the whole stepper, and needs no kernel and no network."""
        name, step = f"sc-{uuid4().hex}", self.step if step is None else self._checked(step)
        body, steps = self._markup_and_steps()
        return (
            f'<div class="sc-alone" id="{name}"><style>{style_sheet()}</style>'
            f'<div class="sc-controls"><button class="sc-play" data-play="{html(_PLAY)}" '
            f'data-pause="{html(_PAUSE)}">{html(_PLAY)}</button>'
            f'<input type="range" aria-label="{html(_STEP)}" '
            f'max="{self.last_step}" value="{step}" autocomplete="off"></div>'
            f'{body}<script type="application/json">{steps}</script>'
            f'<script type="module">{asset("stepper.js")}\n'
            f'standAlone(document.getElementById("{name}"), {self._interval});</script></div>'
        )

    def widget(self) -> Any:
        """A new widget, to put in a box of your own. `display.close_all` closes it."""
        body, steps = self._markup_and_steps()
        view = _View(markup=body, runs=steps, step=self.step)
        play = Play(self.step, max=self.last_step, interval=self._interval, show_repeat=False)
        slider = ipywidgets.IntSlider(self.step, max=self.last_step, readout=False)
        slider.layout.flex = "1"
        view.observe(lambda change: setattr(self, "step", change.new), "step")
        controls = ipywidgets.HBox([play, slider], layout={"max_width": "920px"})
        links = [
            ipywidgets.jslink((slider, "value"), (view, "step")),
            ipywidgets.jslink((slider, "value"), (play, "value")),
            ipywidgets.jslink((play, "playing"), (view, "playing")),
        ]
        view.links = [link.model_id for link in links]
        box = ipywidgets.VBox([controls, view])
        box.observe(lambda closed: [link.close() for link in links], "comm")
        return box

    def _ipython_display_(self) -> None:
        if on_the_web():
            display({"text/html": self.to_html(), "text/plain": repr(self)}, raw=True)
        else:
            display(Live(self.widget(), lambda: self.picture(self.step or -1)))

    def __repr__(self) -> str:
        titles = listed(run.recording.title for run in self.runs)
        about = say(
            "stepper.about", "{titles}, steps 0 to {last}", titles=titles, last=self.last_step
        )
        return f"Stepper({about})"

    def _markup_and_steps(self) -> tuple[str, str]:
        """Drawing a large tree is slow, so it is done once for a language."""
        if language() not in self._in_language:
            self._in_language[language()] = markup(self.runs, self.note), steps_json(self.runs)
        return self._in_language[language()]

    @property
    def _interval(self) -> int:
        """Milliseconds a step: time to read it in a short run, and quicker in a long one."""
        return max(30, min(900, 25_000 // (self.last_step + 1)))

    def _checked(self, step: int) -> int:
        if (
            not isinstance(step, int | np.integer)
            or not -self.last_step - 1 <= step <= self.last_step
        ):
            raise InputError(
                say(
                    "stepper.no_such_step",
                    "There is no step {step}: this run has steps 0 to {last}.",
                    step=repr(step),
                    last=self.last_step,
                )
            )
        return int(step) % (self.last_step + 1)
