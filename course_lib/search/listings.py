"""Which textbook functions stand behind each of the course's searches."""

import inspect
from collections.abc import Callable
from textwrap import dedent
from typing import Any, TypeVar

Function = Callable[..., Any]
Search = TypeVar("Search", bound=Function)

# Not an attribute of the search, which a learner's decorator would copy to its own wrapper.
_LISTINGS: dict[Function, tuple[Function, ...]] = {}


def shown_as(*textbook: Function) -> Callable[[Search], Search]:
    """Decorate a search, so that `show_source` and the stepper show these functions for it."""

    def register(search: Search) -> Search:
        _LISTINGS[search] = textbook
        return search

    return register


def listing_of(search: object) -> tuple[Function, ...]:
    """Its textbook functions, or nothing if it is not one of the course's searches."""
    return _LISTINGS.get(search, ()) if inspect.isfunction(search) else ()


def source_of(definition: Any) -> str:
    return dedent(inspect.getsource(definition))
