"""What the course says, as data: an id and values, which become words only when shown."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, TypeAlias

from .language import ENGLISH, language, translations

# Only names, so that a template from a learner's process can reach nothing through a value.
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)(?::([,\w.%]{1,6}))?\}")
_LIST, _SENTENCES = "list", "sentences"


@dataclass(frozen=True)
class Message:
    """`str(message)` is its text in the language in use. Make one with `say` or `say_count`."""

    id: str
    english: str = ""
    plural: str = ""  # The English for a `count` that is not 1.
    values: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def given(self, **values: Any) -> Self:
        """The same message, with values that were not known when it was made."""
        if self.id == _SENTENCES:
            items = [
                m.given(**values) if isinstance(m, Message) else m for m in self.values["items"]
            ]
            return replace(self, values={"items": items})
        return replace(self, values=values | dict(self.values))

    @property
    def ids(self) -> list[str]:
        """Its id, or those of the sentences that it is made of."""
        if self.id != _SENTENCES:
            return [self.id]
        return [id_ for m in self.values["items"] if isinstance(m, Message) for id_ in m.ids]

    def __str__(self) -> str:
        if self.id == _LIST:
            return _join_list([*map(str, self.values["items"])], self.values["style"])
        if self.id == _SENTENCES:
            return str(_BETWEEN_SENTENCES).join(map(str, self.values["items"]))
        return PLACEHOLDER.sub(self._fill, self._template())

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def _template(self) -> str:
        if language() == ENGLISH:
            return self.plural if self.plural and self.values["count"] != 1 else self.english
        if self.plural:
            return translations().npgettext(
                self.id, self.english, self.plural, self.values["count"]
            )
        return translations().pgettext(self.id, self.english)

    def _fill(self, match: re.Match[str]) -> str:
        if not match[1]:
            return match[0][0]
        value, spec = self.values[match[1]], match[2] or ""
        if spec == "," and language() != ENGLISH:
            from babel.numbers import format_decimal

            return format_decimal(value, locale=language(), decimal_quantization=False)
        return format(value, spec)


Text: TypeAlias = str | Message
"""A plain string is shown as it is: a name, a number, code, or a teacher's or learner's words."""


def say(id: str, english: str, /, **values: Any) -> Message:
    """A whole sentence or label. `id` and `english` must be literals, for Babel to find them.

    >>> message = say("demo.cost", "The path from {start} costs {cost:,}.", start="S", cost=1500)
    >>> message.id, message.values["cost"], str(message)
    ('demo.cost', 1500, 'The path from S costs 1,500.')
    """
    return Message(id, english, "", values)


def say_count(id: str, singular: str, plural: str, count: int, /, **values: Any) -> Message:
    """A message whose form depends on the value `count`.

    >>> str(say_count("demo.moves", "It takes {count} move.", "It takes {count:,} moves.", 2))
    'It takes 2 moves.'
    """
    return Message(id, singular, plural, {"count": count, **values})


def sentences(*texts: Text | None) -> Message:
    """Whole sentences, one after another. Those that are None or empty are left out."""
    return Message(_SENTENCES, values={"items": [text for text in texts if text]})


def listed(items: Iterable[object], style: Literal["and", "or", "commas"] = "and") -> Message:
    """A value that lists things in the way of the language.

    >>> str(listed("abc")), str(listed([1, 2], "or")), str(listed("ab", "commas"))
    ('a, b and c', '1 or 2', 'a, b')
    """
    return Message(_LIST, values={"items": list(items), "style": style})


def to_data(value: object) -> Any:
    """For `json.dumps(..., default=to_data)`. A value that JSON lacks becomes its text."""
    if isinstance(value, Message):
        return {"message": [value.id, value.english, value.plural, dict(value.values)]}
    return value.item() if type(value).__module__ == "numpy" else str(value)  # type: ignore[attr-defined]


def from_data(record: dict[str, Any]) -> Any:
    """For `json.loads(..., object_hook=from_data)`."""
    match record:
        case {"message": [str(id_), str(english), str(plural), dict(values)]} if len(record) == 1:
            return Message(id_, english, plural, values)
    return record


def _join_list(items: list[str], style: str) -> str:
    if style == "commas" or len(items) < 2:
        return str(_BETWEEN_ITEMS).join(items)
    if language() == ENGLISH:
        return f"{', '.join(items[:-1])} {style} {items[-1]}"
    from babel.lists import format_list

    return format_list(items, "or" if style == "or" else "standard", locale=language())


_BETWEEN_SENTENCES = say("core.between_sentences", " ")
_BETWEEN_ITEMS = say("core.between_items", ", ")
