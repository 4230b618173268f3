"""Let argparse speak the course's language, both in its own words and in our help."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..core import Message, say, use_language
from ..core.language import ENGLISH

# In English, each must come out exactly as the string that argparse asks gettext for. Its `%`
# fields are values here, so that a translation cannot damage them.
OWN_WORDS = (
    say("argparse.usage", "usage: "),
    say("argparse.positionals", "positional arguments"),
    say("argparse.options", "options"),
    say("argparse.help", "show this help message and exit"),
    say("argparse.error", "{command}: error: {cause}", command="%(prog)s", cause="%(message)s\n"),
    say(
        "argparse.argument",
        "argument {name}: {cause}",
        name="%(argument_name)s",
        cause="%(message)s",
    ),
    say("argparse.required", "the following arguments are required: {names}", names="%s"),
    say("argparse.unrecognized", "unrecognized arguments: {words}", words="%s"),
    say("argparse.not_allowed", "not allowed with argument {name}", name="%s"),
    say("argparse.takes_no_value", "ignored explicit argument {value}", value="%r"),
    say("argparse.expected_one", "expected one argument"),
    say("argparse.expected_some", "expected at least one argument"),
    say(
        "argparse.ambiguous",
        "ambiguous option: {option} could match {matches}",
        option="%(option)s",
        matches="%(matches)s",
    ),
    say(
        "argparse.invalid_value",
        "invalid {type} value: {value}",
        type="%(type)s",
        value="%(value)r",
    ),
    say(
        "argparse.invalid_choice",
        "invalid choice: {value} (choose from {choices})",
        value="%(value)r",
        choices="%(choices)s",
    ),
)

# What stands for a value in the help of more than one command.
CHAPTER = say("cli.value_chapter", "CHAPTER")
DIR = say("cli.value_dir", "DIR")
FILE = say("cli.value_file", "FILE")
NAME = say("cli.value_name", "NAME")


@contextmanager
def translated_argparse() -> Iterator[None]:
    """argparse reads only gettext's compiled files, and has no setting for another source."""
    with use_language(ENGLISH):
        messages = {str(message): message for message in OWN_WORDS}
    module = vars(argparse)
    gettext = module["_"]
    module["_"] = lambda text: str(messages[text]) if text in messages else gettext(text)
    try:
        yield
    finally:
        module["_"] = gettext


def add_argument(parser: argparse.ArgumentParser, name: str, /, **settings: Any) -> None:
    """As the parser's own method, but `help` and `metavar` may be messages."""
    texts: dict[str, Any] = {k: str(v) for k, v in settings.items() if isinstance(v, Message)}
    parser.add_argument(name, **settings | texts)
