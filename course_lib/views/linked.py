"""Widgets that are tied to one another in the browser, so a step costs no trip to the kernel."""

import ipywidgets
from anywidget import AnyWidget
from traitlets import Bool, List, Unicode


class LinkedView(AnyWidget):
    """A view whose script loads its `links`, the ids of `jslink`s.

    Colab loads only the widgets that a shown one asks for, and nothing else asks for a link.
    """

    links = List(Unicode()).tag(sync=True)


class Play(ipywidgets.Play):  # type: ignore[misc]
    """Colab's browser side has `playing`, which its ipywidgets 7 does not declare."""

    playing = Bool().tag(sync=True)
