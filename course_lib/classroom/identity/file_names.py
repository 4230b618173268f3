"""Which part of a file's or folder's name says whose it is."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from ..name_words import Words, words

EXTENSION = re.compile(r"(?:\.ipynb)?\.[A-Za-z]\w{0,4}$")
# What browsers, file managers, Colab and Jupyter add to the name of a copy.
COPY_MARK = re.compile(
    r"^(?:(?:Copy(?: \(\d+\))? of|Kopie von|Copie de|Copia de|Cópia de) |“(?=.*”的副本))+"
    r"|(?: ?[(（]\d{1,3}[)）]|-Copy\d+| - Copy| copy(?: \d+)?|-checkpoint"
    r"|(?:\.ipynb)?(?: - |”? ?的)副本)+$"
)
NUMBERED_COPY = re.compile(r"[(（]\d{1,3}[)）]$")
# Words that are about the work, and so about nobody. A small number after one belongs to it.
ABOUT_THE_WORK = re.compile(
    r"(?<![a-zà-ž])(?:assignments?|homework|hw|lab|week|wk|chapter|ch|lesson|exercises?|ex|task"
    r"|part|problem[ _-]?set|pset|ps|sheet|project|submissions?|submitted|solutions?|answers?|work"
    r"|notebooks?|untitled|handout|copy|final|draft|new|old|latest|updated|revised|fixed|version"
    r"|v|late|resubmission|backup|scratch|my[ _-]?(?:course|work|answers?|solutions?)|course"
    r"|search[ _-]course|class|section|students|downloads?|archive|files|main|code|ipynb"
    r"|abgabe|aufgabe|übung|blatt|tarea|práctica|ejercicio|entrega|devoir|exercice)"
    r"(?:[ _-]?\d{1,2}(?!\d)(?:-\d$)?|(?![a-zà-ž]))"
    r"|第[\d一二三四五六七八九十]+[次周章]|(?:作业|作業|实验|练习|課題|과제)(?:\d{1,2}(?!\d)|[一二三四五六七八九十])?"
    r"|未命名\d?|副本|(?:最终|修改|更新)版?|提交|[补重迟]交|我的|(?<=\d)班"
)


class FileNames:
    """Reads names, knowing the names of the handouts and of the exercises."""

    def __init__(
        self, assignment: str, handouts: Iterable[str] = (), exercises: Iterable[str] = ()
    ) -> None:
        self.assignment, handouts = assignment, [assignment, *handouts]
        self._handout = _any_of(handouts)
        unnumbered = (re.sub(r"^\d+_", "", name) for name in handouts)
        self._subject = _any_of([*handouts, *unnumbered, *exercises])

    def label(self, stem: str) -> str:
        """The name without the handout's name or the marks of a copy.

        >>> FileNames("03_ida_star").label("Copy of Ann Doe - 03_ida_star (1)")
        'Ann Doe'
        """
        name = COPY_MARK.sub("", stem)
        if self._handout.search(name):
            name = COPY_MARK.sub("", self._handout.sub("_", name).strip("_"))
        return name.strip()

    def person(self, stem: str) -> Words:
        """The words that may name somebody.

        >>> [FileNames("03_ida_star").person(s) for s in ("ann_hw3_v2", "IDA star final")]
        [('ann',), ()]
        """
        name = normalize("NFKC", self._subject.sub("_", self.label(stem))).casefold()
        return words(ABOUT_THE_WORK.sub("_", name))


def stem_of(file_name: str) -> str:
    return EXTENSION.sub("", file_name)


def related(first: Words, second: Words) -> bool:
    """Whether one name may be the other with something added."""
    return set(first) <= set(second) or set(second) <= set(first)


def _any_of(names: list[str]) -> re.Pattern[str]:
    """Matches one of the names as a whole word, with the punctuation round it."""
    longest_first = sorted(names, key=len, reverse=True)
    spellings = "|".join(re.escape(name).replace("_", "[_ -]?") for name in longest_first)
    return re.compile(
        rf"(?:^|[ _.-]+|(?<=[^\0-\u2e7f]))(?:{spellings})(?:$|[ _.-]+|(?=[(]|[^\0-\u2e7f]))",
        re.IGNORECASE,
    )
