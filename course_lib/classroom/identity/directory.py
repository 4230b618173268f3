"""Look up a file's name, or a name in a download, in the gradebook."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from ..name_words import Words, is_unspaced, squashed, unaccented, words
from ..rosters import Person, Roster
from .file_names import FileNames

LONGEST_NAME = 8  # in words
SHORTEST_LONG_NUMBER = 4  # A shorter one in a name may be a version, a date or a seat.


@dataclass(frozen=True)
class Match:
    """The people whom a name may mean."""

    people: tuple[Person, ...] = ()
    # "part": some words are unexplained. "hint": too little agrees to give anybody a mark.
    strength: Literal["whole", "part", "hint"] = "hint"
    by_id: bool = False

    @property
    def is_sure(self) -> bool:
        return self.strength == "whole"

    @property
    def person(self) -> Person | None:
        return self.people[0] if len(self.people) == 1 and self.strength != "hint" else None


class Directory:
    def __init__(self, roster: Roster | None, file_names: FileNames) -> None:
        self.roster, self._file_names = roster, file_names
        self._exact: dict[str, set[Person]] = defaultdict(set)
        self._loose: dict[str, set[Person]] = defaultdict(set)
        self._shortened: dict[str, set[Person]] = defaultdict(set)
        self._ids: set[str] = set()
        self._names: set[str] = set()
        people = roster.people.values() if roster else ()
        for person in people:
            aliases, orders = set(map(squashed, person.aliases)), set(_orders(person.name))
            self._ids |= {_loosened(alias) for alias in aliases if not alias.isalpha()}
            self._names |= set(map(_loosened, orders))
            for key in {squashed(person.name), *aliases} - {""}:
                self._exact[key].add(person)
            for key in {*orders, *aliases} - {""}:
                self._loose[_loosened(key)].add(person)
            for run in _pairs(words(person.name)):
                self._shortened[_loosened(run)].add(person)
        for person in people:  # "miller" may be one student's login, and another's family name.
            for word in filter(str.isalpha, words(person.name)):
                if word in self._exact and _loosened(word) not in self._names:
                    self._exact[word].add(person)

    def find(self, stem: str, common: Container[str] = ()) -> Match:
        """Every id and name in `stem` must mean the same person.

        The `common` words are in most names of the download, and so say nothing about this one.
        """
        if not self._exact:
            return Match()
        whole, personal = words(self._file_names.label(stem)), self._file_names.person(stem)
        for key in ("".join(whole), "".join(personal)):
            if people := self._look_up(key):
                return Match(_in_order(people), "whole", _loosened(key) in self._ids)
        keys, others = self._clues(personal)
        if not keys:  # A name may be cut short, or hold a word such as "work".
            near = self._shortened.get(_loosened("".join(personal)), set())
            return Match(_in_order(near.union(*map(self._look_up, self._clues(whole)[0]))))
        named = list(map(self._look_up, keys))
        if not (people := set.intersection(*named)):
            return Match(_in_order(set().union(*named)))
        # A short number says nothing alone, but it can tell namesakes apart.
        chosen = people & set().union(*map(self._look_up, filter(str.isdecimal, others)))
        fitting, loosened = _in_order(chosen or people), set(map(_loosened, keys))
        by_id, by_name = bool(chosen or loosened & self._ids), bool(loosened & self._names)
        others = [word for word in others if word not in common]
        if by_id and not by_name:
            others = [word for word in others if _may_be_another_name(word, fitting[0])]
        else:
            others = [
                word for word in others if not word.isdecimal() or _is_like_id(word, fitting[0])
            ]
        if not others or (by_id and by_name):
            return Match(fitting, "whole", by_id)
        return Match(fitting, "part" if by_name else "hint")

    def _clues(self, name: Words) -> tuple[list[str], list[str]]:
        """The longest runs of words that are in the gradebook, and the words left over."""
        keys, others, start = [], [], 0
        while start < len(name):
            for end in range(min(len(name), start + LONGEST_NAME), start, -1):
                key = "".join(name[start:end])
                is_short_number = key.isdecimal() and len(key) < SHORTEST_LONG_NUMBER
                if not is_short_number and self._look_up(key):
                    keys.append(key)
                    break
            else:
                keys += list(filter(self._look_up, _ends(name[start])))[:1]
                others.append(name[start])
            start = end
        return keys, others

    def _look_up(self, key: str) -> set[Person]:
        if exact := self._exact.get(key):
            return exact
        # Ali Omar is as near to Ali Omar Khan as to Omar Ali.
        loose = self._loose.get(_loosened(key))
        return loose | self._shortened.get(_loosened(key), set()) if loose else set()


def _pairs(name: Words) -> Iterator[str]:
    """Any two words of a longer name."""
    for first, second in combinations(name[:LONGEST_NAME], 2) if len(name) > 2 else ():
        yield from (first + second, second + first)


def _is_like_id(number: str, person: Person) -> bool:
    return len(number) == len(person.id) >= SHORTEST_LONG_NUMBER


def _may_be_another_name(word: str, person: Person) -> bool:
    """Beside an id, a word in another script may spell the same name, as pinyin does."""
    name, word = _loosened(squashed(person.name)), _loosened(word)
    if not word.isalpha() or is_unspaced(word) != is_unspaced(name or word):
        return False
    return len(word) >= (2 if is_unspaced(word) else 3) and word not in name


def _orders(name: str) -> Iterator[str]:
    """The name with each of its words first, and with or without its initials."""
    parts = [squashed(part) for part in name.replace(",", " ").split()]
    spelt_out = [part for part in parts if len(part) != 1 or not part.isascii()]
    for each in (parts, spelt_out) if len(spelt_out) > 1 else (parts,):
        yield from ("".join(each[turn:] + each[:turn]) for turn in range(len(each)))


def _loosened(key: str) -> str:
    """Files lose accents, and spreadsheets lose the zeros in front of an id."""
    return unaccented(key).lstrip("0") or key


def _ends(word: str) -> Iterator[str]:
    """Where a name may be in 张三人工智能. One character more, as in 张三丰, is another name."""
    for size in (4, 3, 2) if is_unspaced(word) else ():
        if len(word) >= size + 2:
            yield from (word[:size], word[-size:])


def _in_order(people: set[Person]) -> tuple[Person, ...]:
    return tuple(sorted(people, key=lambda person: person.id))
