"""For tests that use the `pseudo` fixture: what English is left in some output."""

import html
import re

NOT_PROSE = re.compile(r"<(style|script|code|pre)\b.*?</\1>|<!--.*?-->|`[^`]*`", re.DOTALL)
SPOKEN = re.compile(r'\b(?:title|alt|aria-label|placeholder)="([^"]*)"')


def english_in(text, allowed=""):
    """Its words of two or more Latin letters, outside code, that are not in `allowed`.

    A word with a digit or an underscore in it, or after a dot or dashes, is a name in code.
    """
    text = NOT_PROSE.sub(" ", str(text))
    text = html.unescape(
        " ".join([*SPOKEN.findall(text), re.sub(r"</?[a-zA-Z!?][^>]*>", " ", text)])
    )
    words = re.findall(r"(?<![\w./-])[A-Za-z]{2,}(?![\w(]|[./]\w)", text)
    return sorted(set(words) - set(re.findall(r"\w+", allowed)))
