"""Canvas names each file `name[_LATE]_user_file_original`, and so, by chance, do some teachers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ..download import Entry
from ..name_words import squashed
from .directory import Directory
from .file_names import FileNames, related, stem_of

# Canvas removes a number from the middle of a name, but not from either end.
HEAD = re.compile(r"(?:(?P<name>[^\s.,]*?)_)??(?P<late>LATE_)?(?P<user>anon_[a-zA-Z0-9]+|[1-9]\d*)")
NOT_IN_A_NAME = re.compile(r"_\d+_|(?:^|_)LATE(?:_|$)")
TAIL = re.compile(r"(?P<file>[1-9]\d*)_(?P<original>.+)|(?:text|link)\.html")
MOST_FILES_COMPARED = 50


@dataclass(frozen=True)
class CanvasName:
    name: str
    late: bool
    user: str
    file: str  # empty for text or a link that was typed into Canvas
    original: str
    is_sure: bool = True  # False where other numbers in it may be the ids

    @property
    def only_canvas_writes_it(self) -> bool:
        return self.late or not self.file or not self.user.isdecimal()

    @property
    def return_as(self) -> str:
        """Canvas gives a returned file to the first two numbers in its name."""
        name = [field for field in self.name.split("_") if field and not field.isdecimal()]
        fields = [*name, *["LATE"] * self.late, self.user, self.file, "feedback.html"]
        return "_".join(fields) if self.file else ""


def readings(file_name: str) -> Iterator[CanvasName]:
    """
    >>> [(each.name, each.user) for each in readings("group_1_107_9007_hw3.ipynb")]
    [('group', '1'), ('group_1', '107')]
    """
    for cut in (match.start() for match in re.finditer("_", file_name)):
        head, tail = HEAD.fullmatch(file_name[:cut]), TAIL.fullmatch(file_name[cut + 1 :])
        if not (head and tail) or head[0].isdecimal() or NOT_IN_A_NAME.search(head["name"] or ""):
            continue
        name, late = head["name"] or "", bool(head["late"])
        yield CanvasName(name, late, head["user"], tail["file"] or "", tail["original"] or "")


def read_as_canvas(files: Iterable[Entry], directory: Directory) -> dict[Entry, CanvasName]:
    """The files whose names have that shape. Where one has several readings, evidence chooses."""
    listed = directory.roster.people if directory.roster else {}
    choices = {file: each for file in files if (each := list(readings(file.name)))}
    for file, each in choices.items():
        each = [name for name in each if not name.file] or each
        choices[file] = [name for name in each if is_confirmed(name, directory)] or each
    # The files of one assignment were numbered at about the same time.
    sizes = {len(each[0].file) for each in choices.values() if len(each) == 1}
    chosen = {}
    for file, each in choices.items():
        each = [name for name in each if len(name.file) in sizes] or each
        each = [name for name in each if name.user in listed] or each
        chosen[file] = replace(each[0], is_sure=len(each) == 1)
    return chosen


def is_confirmed(name: CanvasName, directory: Directory) -> bool:
    """Whether the gradebook has this user under this name."""
    return any(person.id == name.user for person in directory.find(name.name).people)


def is_from_canvas(
    names: Mapping[Entry, CanvasName], others: int, directory: Directory, file_names: FileNames
) -> bool | None:
    """Whether Canvas wrote these names, beside so many `others`. None if it is too hard to tell.

    What matters is whether two notebooks with the same user are really by the same student.
    """
    if any(name.only_canvas_writes_it or is_confirmed(name, directory) for name in names.values()):
        return True
    called = {name.name for name in names.values()}
    pairs = {(name.user, name.name) for name in names.values()}
    if len(names) < others or len(pairs) > len(dict(pairs)):
        return False
    if not any(file_names.person(name) for name in called if name):
        return False
    kind = {".ipynb", ".zip"} if any(file.kind == ".ipynb" for file in names) else {".py", ".zip"}
    originals = defaultdict(list)
    for file, name in names.items():
        if file.kind in kind:
            originals[name.user].append(name.original)
    if len(called) == 1:  # A class of one, or of namesakes, unless the rest of the names differ.
        everything = [each for theirs in originals.values() for each in set(theirs)]
        if _name_several_people(everything, file_names):
            return False
    repeats = any(len(set(theirs)) < len(theirs) for theirs in originals.values())
    shared = {u for u, theirs in originals.items() if _name_several_people(theirs, file_names)}
    if not (repeats or shared):
        return True
    people = defaultdict[str, set[object]](set)
    for file, name in names.items():
        people[name.user] |= {directory.find(stem_of(file.name)).person} - {None}
    if len(called) == 1 or any(len(theirs) > 1 for theirs in people.values()):
        return False
    if not repeats and all(people[user] for user in shared):
        return True
    usual = {name.user for name in names.values() if _is_usual(name, file_names)} - shared
    return True if not repeats and len(usual) >= len(shared) else None


def _name_several_people(originals: Sequence[str], file_names: FileNames) -> bool:
    people = [file_names.person(stem_of(name)) for name in originals[:MOST_FILES_COMPARED]]
    return not all(related(*pair) for pair in combinations(people, 2))


def _is_usual(name: CanvasName, file_names: FileNames) -> bool:
    """A student keeps the handout's name, or adds their own."""
    added = file_names.person(stem_of(name.original))
    return not added or any(len(word) > 1 and word in squashed(name.name) for word in added)
