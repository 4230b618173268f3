"""The stepper itself, as a widget, a web page or a picture."""

from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any
from uuid import uuid4

import ipywidgets
import numpy as np
from IPython.display import display
from traitlets import Bool, Int, Unicode

from ...search import InputError
from ...tracing.recording import Recording
from ..display import Live
from ..drawing import Drawing, on_the_web
from ..linked import LinkedView, Play
from .markup import markup, steps_json
from .run import Run
from .still import still
from .style import asset, style_sheet


class _View(LinkedView):
    _esm = asset("stepper.js")
    _css = style_sheet()
    markup = Unicode().tag(sync=True)
    runs = Unicode().tag(sync=True)
    step = Int().tag(sync=True)
    playing = Bool().tag(sync=True)


class Stepper:
    """One or more recorded runs, under one slider. It shows itself as the last line of a cell."""

    def __init__(self, runs: list[Run], note: str = "", step: int = 0) -> None:
        self.runs, self.note = runs, note
        self.last_step = max(len(run.recording.steps) for run in runs) - 1
        self.step = self._checked(step)
        """Where the slider is."""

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
            page = '<!doctype html><meta charset="utf-8"><title>Search stepper</title>'
            page += '<meta name="viewport" content="width=device-width">'
            page += "<style>:root{color-scheme:light dark}</style>"
            Path(path).write_text(page + self.to_html(step), encoding="utf-8")
        else:
            self.picture(step).save(path)

    def to_html(self, step: int | None = None) -> str:
        """A piece of HTML that holds the whole stepper, and needs no kernel and no network."""
        name, step = f"sc-{uuid4().hex}", self.step if step is None else self._checked(step)
        return (
            f'<div class="sc-alone" id="{name}"><style>{style_sheet()}</style>'
            '<div class="sc-controls"><button class="sc-play">Play</button><input type="range" '
            f'aria-label="Step" max="{self.last_step}" value="{step}" autocomplete="off"></div>'
            f'{self._markup}<script type="application/json">{self._steps}</script>'
            f'<script type="module">{asset("stepper.js")}\n'
            f'standAlone(document.getElementById("{name}"), {self._interval});</script></div>'
        )

    def widget(self) -> Any:
        """A new widget, to put in a box of your own. `display.close_all` closes it."""
        view = _View(markup=self._markup, runs=self._steps, step=self.step)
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
        titles = " and ".join(run.recording.title for run in self.runs)
        return f"Stepper({titles}, steps 0 to {self.last_step})"

    @cached_property
    def _markup(self) -> str:
        return markup(self.runs, self.note)

    @cached_property
    def _steps(self) -> str:
        return steps_json(self.runs)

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
                f"There is no step {step!r}: this run has steps 0 to {self.last_step}."
            )
        return int(step) % (self.last_step + 1)
