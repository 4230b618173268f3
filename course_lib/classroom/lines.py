"""A message of several lines."""

from functools import reduce

from ..core import Text, say


def lines(first: Text, *more: Text) -> Text:
    return reduce(_one_above_another, more, first)


def _one_above_another(above: Text, below: Text) -> Text:
    return say("classroom.lines", "{above}\n{below}", above=above, below=below)
