"""Rewrites the syntax of newer Pythons in older syntax, to tell it from a syntax error.

The result is never run. If it compiles and the original does not, then the newer syntax was the
only obstacle.
"""

import ast
import re
from collections.abc import Iterator
from typing import TypeAlias

Version: TypeAlias = tuple[int, int]

NEWEST_KNOWN: Version = (3, 14)
COMMENT_OR_QUOTE = re.compile(r"""#.*|(?:\b([a-zA-Z]{1,2}))?('''|\"\"\"|'|")""")
CONVERSION = re.compile(r"(=\s*)?(![rsa]\s*)?\Z")
BRACKETED = r"\[((?:[^][]|\[(?:[^][]|\[[^][]*\])*\])+)\]"
GENERIC = re.compile(rf"^([ \t]*(?:async +)?(?:def|class|type) +\w+) *{BRACKETED}", re.MULTILINE)
TYPE_ALIAS = re.compile(r"^([ \t]*)type +(\w+ *=)", re.MULTILINE)
BARE_EXCEPTIONS = re.compile(r"^([ \t]*except\*? +)([\w.]+(?: *, *[\w.]+)+) *:", re.MULTILINE)


def rewritings(source: str) -> Iterator[tuple[Version, str]]:
    """For each version, oldest first, the source without the syntax that it allows."""
    for version in ((3, 12), (3, 13), (3, 14)):
        try:
            yield version, _rewritten(source, version)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue


def _rewritten(source: str, version: Version) -> str:
    def without_parameters(generic: re.Match[str]) -> str:
        has_default = "=" in generic[2]
        return generic[0] if has_default and version < (3, 13) else generic[1]

    text, _ = _Scanner(source, "ft" if version >= (3, 14) else "f").code(0, "")
    text = TYPE_ALIAS.sub(r"\1\2", GENERIC.sub(without_parameters, text))
    return BARE_EXCEPTIONS.sub(r"\1(\2):", text) if version >= (3, 14) else text


class _Scanner:
    """Replaces each string that has fields by an empty one, and checks that the fields are code."""

    def __init__(self, source: str, letters: str) -> None:
        self.source = source
        self.prefixes = {
            prefix for letter in letters for prefix in (letter, f"r{letter}", f"{letter}r")
        }

    def code(self, at: int, ends: str) -> tuple[str, int]:
        """The code from `at` to one of `ends` outside all brackets, and where it stops."""
        pieces, depth = [], 0
        while at < len(self.source) and (depth or self.source[at] not in ends):
            if not (found := COMMENT_OR_QUOTE.match(self.source, at)):
                depth += (self.source[at] in "([{") - (self.source[at] in ")]}")
                pieces.append(self.source[at])
                at += 1
            elif found[2]:
                prefix = (found[1] or "").lower()
                end = self._string_end(found.end(), found[2], prefix)
                pieces.append('""' if prefix in self.prefixes else self.source[at:end])
                at = end
            else:
                at = found.end()
        return "".join(pieces), at

    def _string_end(self, at: int, quote: str, prefix: str) -> int:
        source, has_fields = self.source, prefix in self.prefixes
        while not source.startswith(quote, at):
            letter = source[at : at + 1]
            if not letter or (letter == "\n" and len(quote) == 1):
                raise SyntaxError
            if letter == "\\":
                at += 1 if has_fields and source.startswith(("{", "}"), at + 1) else 2
            elif has_fields and source.startswith(("{{", "}}"), at):
                at += 2
            elif has_fields and letter == "}":
                raise SyntaxError
            else:
                at = self._field_end(at + 1, quote) if has_fields and letter == "{" else at + 1
        return at + len(quote)

    def _field_end(self, at: int, quote: str) -> int:
        expression, at = self.code(at, ":}")
        ast.parse(f"({CONVERSION.sub('', expression).strip() or '?'})")  # An empty field is wrong.
        while not self.source.startswith("}", at):  # The format, which may have fields too.
            if at >= len(self.source) or self.source.startswith(quote, at):
                raise SyntaxError
            at = self._field_end(at + 1, quote) if self.source[at] == "{" else at + 1
        return at + 1
