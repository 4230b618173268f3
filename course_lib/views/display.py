"""Puts widgets in a notebook so that a reader with no kernel still sees a picture."""

import re
from collections import defaultdict
from collections.abc import Iterable
from html import escape
from typing import Any
from uuid import uuid4

from IPython.core.getipython import get_ipython
from IPython.display import display

from ..core import Text, say
from .drawing import Drawing, on_the_web

__all__ = ["Drawing", "Live", "as_html", "close_all", "committed", "on_the_web"]

WIDGET = "application/vnd.jupyter.widget-view+json"
STILL = "search_course_still"
NOTE_IN_A_NOTEBOOK = say(
    "still.in_a_notebook", "This is a still picture. Run the cell to use its controls."
)
NOTE_ON_THE_WEB = say(
    "still.on_the_web",
    "This is a still picture: its controls need Python. "
    "Run `search-course start` and open this chapter to use them.",
)

# JupyterLab shows "model not found" for a saved widget whatever else its output holds. So the
# stills are outputs of their own, and these rules show either the widget or them, never both.
# They give each depth and class exactly, or the browser would restyle a whole tree at every step.
_RULES = """<style>
.sc-still-ID {display: none}
.jp-OutputArea:not(:has(> * > * > .sc-live-ID)) .sc-still-ID {display: block}
.jp-OutputArea:has(> * > * > .sc-live-ID) > .jp-OutputArea-child:has(> * > .sc-still-ID),
.jp-OutputArea-child:not(:has(> * > .sc-live-ID)):has(+ * > * > .sc-first-ID) {display: none}
</style>"""

_widgets_of_cell: dict[str, list[Any]] = defaultdict(list)


class Live:
    """A widget, and the `still` that stands in for it where there is no kernel.

    `still` is a Drawing, text, an object with `_repr_html_`, a list of those, or a function that
    returns one. The widget, its children and `also_close` (links, say) are closed when the cell
    that made this runs again.
    """

    def __init__(self, widget: Any, still: Any, also_close: Iterable[Any] = ()) -> None:
        self.widget, self._still = widget, still
        self._id = uuid4().hex[:8]
        widget.add_class(f"sc-live-{self._id}")
        _close_on_rerun([widget, *also_close])

    def _ipython_display_(self) -> None:
        if on_the_web():
            display(*map(as_html, self._stills()), raw=True)
            display({"text/html": _note(NOTE_ON_THE_WEB)}, raw=True)
            return
        view = {"model_id": self.widget.model_id, "version_major": 2, "version_minor": 0}
        display({WIDGET: view, "text/plain": ""}, raw=True)
        outputs = [*map(_as_stored, self._stills()), ({"text/html": _note(NOTE_IN_A_NOTEBOOK)}, {})]
        for number, (data, metadata) in enumerate(outputs):
            classes = "sc-still-ID" if number else "sc-still-ID sc-first-ID"
            opening = f'{_RULES}<div class="{classes}">'.replace("-ID", f"-{self._id}")
            data["text/html"] = f"{opening}{data['text/html']}</div>"
            display(data, metadata={**metadata, STILL: len(opening)}, raw=True)

    def _stills(self) -> list[Any]:
        still = self._still() if callable(self._still) else self._still
        return list(still) if isinstance(still, list | tuple) else [still]


def committed(output: dict[str, Any]) -> dict[str, Any] | None:
    """What to store of one of a cell's outputs: no widget, and a PNG for a picture.

    Return None for an output that is to be left out.
    """
    if "data" not in output:
        return output
    data, metadata = dict(output["data"]), dict(output["metadata"])
    if WIDGET in data:
        return None
    opening = metadata.pop(STILL, None)
    if "image/png" in data:
        data = {kind: data[kind] for kind in ("image/png", "text/plain") if kind in data}
    elif opening is not None:
        data["text/html"] = data["text/html"][opening:].removesuffix("</div>")
    return type(output)({**output, "data": data, "metadata": metadata})


def as_html(still: Any) -> dict[str, Any]:
    """A display bundle whose "text/html" needs no kernel."""
    if isinstance(still, Drawing):
        return {"text/html": still.html(), "text/plain": still.alt}
    if hasattr(still, "_repr_html_"):
        return {"text/html": still._repr_html_()}
    return {"text/html": f"<pre>{escape(str(still))}</pre>", "text/plain": str(still)}


def _as_stored(still: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    if not isinstance(still, Drawing):
        return as_html(still), {}
    data, metadata = still._repr_mimebundle_()
    return {**as_html(still), "image/png": data["image/png"]}, metadata


def _note(words: Text) -> str:
    html = re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(str(words)))
    return f"<p><small><em>{html}</em></small></p>"


def _close_on_rerun(widgets: list[Any]) -> None:
    shell: Any = get_ipython()
    request = shell.get_parent() if hasattr(shell, "kernel") else {}
    if cell := request.get("metadata", {}).get("cellId"):
        _widgets_of_cell[cell] += widgets
        shell.events.register("pre_run_cell", _close_old)  # Registering twice has no effect.


def _close_old(run: Any) -> None:
    for widget in _widgets_of_cell.pop(run.cell_id, []):
        close_all(widget)


def close_all(widget: Any) -> None:
    """Close a widget with its children, layout and style, which ipywidgets leaves open."""
    own = [getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name)]
    widget.close()
    for part in (*getattr(widget, "children", ()), *own):
        close_all(part)
