"""Look up a file's name, or a name in a download, in the gradebook."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..rosters import Person, Roster
from ..words import Words, is_unspaced, squashed, unaccented, words
from .file_names import FileNames

LONGEST_NAME = 8  # in words
SHORTEST_LONG_NUMBER = 4  # A shorter one in a name may be a version, a date or a seat.


@dataclass(frozen=True)
class Match:
    """The people whom a name may mean."""

    people: tuple[Person, ...] = ()
    is_sure: bool = False  # False where part of the name is unexplained, or the parts disagree
    by_id: bool = False

    @property
    def person(self) -> Person | None:
        return self.people[0] if len(self.people) == 1 else None


class Directory:
    def __init__(self, roster: Roster | None, file_names: FileNames) -> None:
        self.roster, self._file_names = roster, file_names
        self._exact: dict[str, set[Person]] = defaultdict(set)
        self._loose: dict[str, set[Person]] = defaultdict(set)
        self._ids: set[str] = set()
        for person in roster.people.values() if roster else ():
            ids = set(map(squashed, person.aliases))
            self._ids |= set(map(_loosened, ids))
            for key in {squashed(person.name), *ids} - {""}:
                self._exact[key].add(person)
            for key in {*_orders(person.name), *ids} - {""}:
                self._loose[_loosened(key)].add(person)

    def find(self, stem: str) -> Match:
        """Every id and name in `stem` that is in the gradebook must mean the same person."""
        if not self._exact:
            return Match()
        whole, personal = words(self._file_names.label(stem)), self._file_names.person(stem)
        for key in ("".join(whole), "".join(personal)):
            if people := self._look_up(key):
                return Match(_in_order(people), True, _loosened(key) in self._ids)
        keys, others = self._clues(personal)
        if not keys:
            return Match()
        named = list(map(self._look_up, keys))
        if not (people := set.intersection(*named)):
            return Match(_in_order(set.union(*named)))
        # A short number says nothing alone, but it can tell namesakes apart.
        chosen = people & set().union(*map(self._look_up, filter(str.isdecimal, others)))
        by_id = bool(chosen) or any(_loosened(key) in self._ids for key in keys)
        lengths = {len(person.id) for person in people if len(person.id) >= SHORTEST_LONG_NUMBER}
        explained = all(word.isdecimal() and len(word) not in lengths for word in others)
        return Match(_in_order(chosen or people), by_id or explained, by_id)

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
        return self._exact.get(key) or self._loose.get(_loosened(key)) or set()


def _orders(name: str) -> Iterator[str]:
    """The name with each of its words first, since the family name may come first or last."""
    parts = [squashed(part) for part in name.replace(",", " ").split()]
    return ("".join(parts[turn:] + parts[:turn]) for turn in range(len(parts)))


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
