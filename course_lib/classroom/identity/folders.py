"""Which folders of a download are one student's, and which hold several students."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from statistics import mode

from ...search import InputError
from ..download import Entry
from ..name_words import Words, is_unspaced
from .canvas_names import readings
from .directory import Directory
from .file_names import FileNames, stem_of

MOODLE = re.compile(r"(?P<prefix>(?P<name>.+?)_(?P<id>\d+))_assignsubmission_[a-z]+(?:_.*)?")
# CS101, 计科2301, Group B, 3班.
SECTION = re.compile(
    r"(?P<code>[^\W\d]{0,6})[ _-]?\d{3,4}[ _-]?[a-z]?|(?:section|class|group|lab|tutorial)[ _-]*\w"
    r"|.*班",
    re.IGNORECASE,
)
MOST_FILES_OF_ONE_STUDENT = 4
DEEPEST = 12


class TwoReadings(Exception):
    """The names do not say whether the folders are students or sections."""


@dataclass(eq=False)
class Item:
    """A file, a zip or a folder, with all that is in it."""

    path: tuple[str, ...]
    entries: list[Entry]

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def file(self) -> Entry | None:
        only = self.entries[0]
        return only if only.parts == self.path and not only.is_folder else None

    @property
    def stem(self) -> str:
        return stem_of(self.name) if self.file else self.name

    @property
    def holds_work(self) -> bool:
        return any(entry.kind for entry in self.entries)

    @cached_property
    def children(self) -> list["Item"]:
        """Nothing, where a platform has already said that all of it is one student's."""
        if MOODLE.fullmatch(self.name) or len(self.path) > DEEPEST:
            return []
        if not self.file:
            return items_of(self.entries, len(self.path))
        if self.file.kind == ".zip" and not any(readings(self.name)):
            with suppress(InputError):  # It is reported when it is marked.
                return items_of(self.file.unzipped(), len(self.path))
        return []

    @cached_property
    def work(self) -> list["Item"]:
        """The children that may be somebody's answers. Scripts beside notebooks are helpers."""
        work = [child for child in self.children if child.holds_work]
        return [each for each in work if not (each.file and each.file.kind == ".py")] or work

    @property
    def is_a_copy_of_the_course(self) -> bool:
        folders = {child.name for child in self.children if not child.file}
        return len(folders & {"notebooks", "exercises", "solutions"}) > 1


def items_of(entries: Sequence[Entry], depth: int = 0) -> list[Item]:
    groups = defaultdict(list)
    for entry in entries:
        if len(entry.parts) > depth:
            groups[entry.parts[: depth + 1]].append(entry)
    return [Item(path, inside) for path, inside in groups.items()]


class Folders:
    """Finds the items that are each one student's."""

    def __init__(self, file_names: FileNames, directory: Directory, download_name: str) -> None:
        self._person, self._directory = file_names.person, directory
        self._download_name = download_name

    def students(self, items: Sequence[Item], layout: str | None = None) -> Iterator[Item]:
        """`layout` is "files", "folders", "sections", or None to go by the names."""
        names = {item.name for item in items}
        if "submitted" in names and names & {"source", "release", "nbgrader_config.py"}:
            yield from next(item for item in items if item.name == "submitted").children
            return
        folders = [item for item in items if item.work and not item.is_a_copy_of_the_course]
        is_alone = sum(item.holds_work for item in items) == 1
        inner_layout = layout
        if layout == "files" or (is_alone and folders and self._is_a_wrapper(folders[0], layout)):
            opened = folders
        elif layout:
            opened = [
                f for f in folders if layout == "sections" and (is_alone or self._names_in(f))
            ]
            inner_layout = "students"
        else:
            opened = self._sections(folders, [item for item in items if item.holds_work])
        opened_set = set(opened)
        for item in items:
            if item not in opened_set:
                yield item
            elif inner_layout == "students":
                yield from item.children
            else:
                yield from self.students(item.children, layout)

    def _is_a_wrapper(self, folder: Item, layout: str | None) -> bool:
        """Whether the only folder here holds the whole class."""
        if layout == "folders" and not any(child.work for child in folder.work):
            return False
        if layout == "sections":
            return any(len(self._names_in(child)) > 1 for child in folder.work)
        if layout:
            return len(self._names_in(folder)) > 1 or not self._person(folder.stem)
        if (known := self._holds_students(folder)) is not None:
            return known
        if folder.stem == self._download_name or any(any(readings(c.name)) for c in folder.work):
            return True
        names = len(self._names_in(folder))
        if names < 2 and len(folder.work) > (1 if names else MOST_FILES_OF_ONE_STUDENT):
            raise TwoReadings
        return names > 1

    def _sections(self, folders: Sequence[Item], everything: Sequence[Item]) -> list[Item]:
        usual = mode([_shape(self._person(each.stem)) for each in everything] or [()])
        known = {folder: self._holds_students(folder) for folder in folders}
        is_flat = 4 * sum(not item.children for item in everything) >= 3 * len(everything)
        for folder in (folder for folder in folders if known[folder] is None):
            # emailed/Cy Fox.ipynb is named as the rest of the class is, and its folder is not.
            alike = sum(_shape(name) == usual for name in self._names_in(folder))
            stands_out = is_flat and not folder.file and alike
            if (alike > 1 or stands_out) and _shape(self._person(folder.stem)) != usual:
                known[folder] = True
            elif stands_out and not self._is_named_inside(folder):
                raise TwoReadings
        unknown = [folder for folder in folders if known[folder] is None]
        sections = [folder for folder in folders if known[folder]]
        return sections + unknown if self._are_sections(unknown, len(everything)) else sections

    def _holds_students(self, folder: Item) -> bool | None:
        """What a platform, the gradebook or a name that means nobody says about one folder."""
        if any(MOODLE.fullmatch(part) for e in folder.entries for part in e.parts[:-1]):
            return True
        from_canvas = {each.name for c in folder.work for each in [*readings(c.name)][:1]}
        if len(from_canvas) > 1 or any(MOODLE.fullmatch(c.name) for c in folder.children):
            return True
        own, names = self._directory.find(folder.stem), self._names_in(folder)
        inside = [self._directory.find(" ".join(name)) for name in names if not _is_short(name)]
        listed = {match.people for match in inside if match.is_sure}
        if own.people and len(listed) < 2:
            if listed - {own.people}:  # One student's folder holds a file named after another.
                raise TwoReadings
            return False
        if listed and 2 * len(listed) >= len(names):
            return True
        if not self._person(folder.stem):
            return bool(names) or len(folder.work) > 1 or any(c.work for c in folder.work)
        return None

    def _are_sections(self, folders: Sequence[Item], neighbours: int) -> bool:
        """One answer for all. A student's files have no name, theirs, or those of a classmate's."""
        names = {folder: self._names_in(folder) for folder in folders}
        times = Counter(name for theirs in names.values() for name in theirs)
        crowded = [folder for folder in folders if len(names[folder]) > 1]
        varied = [folder for folder in crowded if any(times[name] == 1 for name in names[folder])]
        large = [folder for folder in varied if len(names[folder]) > MOST_FILES_OF_ONE_STUDENT]
        codes = [SECTION.fullmatch(folder.stem) for folder in folders]
        is_series = all(codes) and len({(c["code"] or "").casefold() for c in codes if c}) == 1
        if varied and (
            2 * len(varied) >= len(folders) if is_series else 2 * len(large) > neighbours
        ):
            return True
        is_usual = 2 * len(crowded if is_series else varied) <= neighbours
        if is_usual and not large and all(map(self._has_its_own_work, varied)):
            return False
        raise TwoReadings

    def _names_in(self, folder: Item) -> set[Words]:
        """The different people that the work in a folder would name, if each were one."""
        if folder.is_a_copy_of_the_course:
            return set()
        own, names = set(self._person(folder.stem)), set()
        for child in folder.work:
            name = tuple(word for word in self._person(child.stem) if word not in own)
            inner = self._names_in(child) if not name or len(folder.work) == 1 else set()
            names |= inner if len(inner) > 1 or not name else {name}
        return names

    def _has_its_own_work(self, folder: Item) -> bool:
        """Whether something in it is named after the folder, or after nobody."""
        return self._is_named_inside(folder) or not all(self._person(c.stem) for c in folder.work)

    def _is_named_inside(self, folder: Item) -> bool:
        own = set(self._person(folder.stem))
        return any(own.intersection(self._person(child.stem)) for child in folder.work)


def _shape(name: Words) -> tuple[object, ...]:
    """What the names in one class have in common, such as eight digits and then Chinese."""
    return tuple(len(word) if word.isdecimal() else str(is_unspaced(word)) for word in name)


def _is_short(name: Words) -> bool:
    """As in 1.ipynb, which may be a student's first try, and not the student with the id 1."""
    return len("".join(name)) < 3 and "".join(name).isdecimal()
