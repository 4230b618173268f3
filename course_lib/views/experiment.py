"""Controls that rerun a function and show what it returns."""

import inspect
from collections.abc import Callable
from html import escape
from traceback import format_exception_only
from typing import Any

import ipywidgets as widgets
from matplotlib.figure import Figure

from ..core import say
from ..search import InputError, SearchLimit
from .display import Live, as_html
from .drawing import Drawing


def experiment(function: Callable[..., Any], /, **controls: Any) -> Live:
    """Give each named argument a control, as `interact` does, and show the function's result.

    `b=(2, 8)` makes a slider, a list a menu, a bool a tick box and a string a text box. The
    function's defaults are the first values. It returns a picture, a table, text or a list of them.
    """
    parameters = inspect.signature(function).parameters
    if unknown := controls.keys() - parameters.keys():
        raise InputError(
            say(
                "experiment.no_such_argument",
                "`{name}` has no argument called `{argument}`.",
                name=function.__name__,
                argument=min(unknown),
            )
        )
    inputs = {name: _control(parameters[name], short) for name, short in controls.items()}
    output, status = widgets.HTML(), widgets.Label()

    def run() -> list[Any]:
        try:
            result = function(**{name: control.value for name, control in inputs.items()})
        except (SearchLimit, InputError) as refusal:
            result = _Notice(str(refusal))
        parts = result if isinstance(result, list | tuple) else [result]
        alt = say("experiment.chart", "The experiment's chart")
        return [Drawing(p, alt) if isinstance(p, Figure) else p for p in parts]

    def show(parts: list[Any]) -> None:
        output.value = "".join(f"<div>{as_html(part)['text/html']}</div>" for part in parts)

    def rerun(change: object) -> None:
        status.value = str(say("experiment.working", "Working…"))
        try:
            show(run())
        except (Exception, KeyboardInterrupt) as error:  # A callback's traceback would be hidden.
            show([_Notice("".join(format_exception_only(error)))])
        finally:
            status.value = ""

    first = run()
    show(first)
    output.add_class("jp-RenderedHTMLCommon")  # JupyterLab's look for tables and text.
    for control in inputs.values():
        control.observe(rerun, "value")
    row = widgets.HBox([*inputs.values(), status], layout={"flex_flow": "row wrap"})
    settings = ",  ".join(f"{name} = {control.value!r}" for name, control in inputs.items())
    return Live(widgets.VBox([row, output]), [settings, *first])


class _Notice:
    def __init__(self, words: str) -> None:
        self.words = words

    def _repr_html_(self) -> str:
        return f'<p role="alert"><b>⚠</b> {escape(self.words)}</p>'


def _control(parameter: inspect.Parameter, short: Any) -> Any:
    control = short
    if not isinstance(short, widgets.ValueWidget):
        if isinstance(short, dict):
            short = list(short.items())
        control = widgets.interactive.widget_from_abbrev(short, parameter.default)
    if control is None:
        raise InputError(
            say(
                "experiment.no_control",
                "No control can be made from `{argument}={value}`.",
                argument=parameter.name,
                value=repr(short),
            )
        )
    control.description = control.description or parameter.name.replace("_", " ")
    control.style.description_width = "initial"
    control.layout.margin = "2px 20px 2px 2px"
    if isinstance(control, widgets.Checkbox):
        control.indent, control.layout.width = False, "auto"
    if control.has_trait("continuous_update"):
        control.continuous_update = False  # One run for each drag, however slow a run is.
    return control
