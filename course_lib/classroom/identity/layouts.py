"""Choose one reading of a whole download, and say which it was."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from ...core import Message, listed, say, say_count, sentences
from ...search import InputError
from ..download import Entry, require_clear
from ..lines import lines
from ..rosters.roster import Platform
from .canvas_names import CanvasName, is_from_canvas, read_as_canvas, readings
from .directory import Directory
from .file_names import NUMBERED_COPY, FileNames
from .folders import MOODLE, SECTION, Folders, Item, TwoReadings, items_of

Layout = Literal["files", "folders", "sections", "canvas"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)
MEANINGS = {
    "files": say("layout.files", "Each file is named after its student."),
    "folders": say("layout.folders", "Each folder or zip is one student's."),
    "canvas": say("layout.canvas", "The files have Canvas's names, name_user_file_original."),
    "moodle": say(
        "layout.moodle", "The files have Moodle's names, Name_participant_assignsubmission."
    ),
}
ONE_COURSE_FOLDER = say("layout.one_copy", "It is one copy of the course.")
MOST_SHOWN = 5
TEACHERS_FILES = (
    *(".csv", ".tsv", ".xlsx", ".xls", ".ods", ".md", ".db"),
    *("assignment.json", "nbgrader_config.py", "index.html"),
)


@dataclass(eq=False)
class Submission:
    """The files that a download has under one name."""

    label: str
    folder: tuple[str, ...] = ()  # where it lies in the download
    files: list[Entry] = field(default_factory=list)
    names_nobody: bool = False
    platform: Platform | None = None
    id: str = ""
    id_is_sure: bool = True
    return_as: str = ""  # the name under which the platform takes a feedback page back
    late: bool = False
    originals: list[str] = field(default_factory=list)  # the files' names before Canvas's

    @property
    def shown(self) -> str:
        return "/".join([*self.folder, self.label])


@dataclass
class Reading:
    submissions: list[Submission]
    method: list[Message]  # how the names were read
    left_out: list[str]

    @property
    def first_names(self) -> str:
        """With semicolons between them, since a name may have a comma."""
        return "; ".join(_first_few([submission.label for submission in self.submissions]))


class Download:
    """A class's files, and the ways to read their names."""

    def __init__(
        self, name: str, entries: Sequence[Entry], file_names: FileNames, directory: Directory
    ) -> None:
        for entry in entries:
            require_clear(entry.shown)
        self._name, self._names, self._directory = name, file_names, directory
        self._folders, self._top = Folders(file_names, directory, name), items_of(entries)
        self._entries = list(entries)

    def read(self, layout: Layout | None = None) -> Reading:
        """By `layout`, or else by the names, provided that they can mean only one thing."""
        if layout is None and self._is_one_students_folder:
            files = [entry for entry in self._entries if not entry.is_folder]
            return Reading([Submission(self._name, (), files)], [ONE_COURSE_FOLDER], [])
        try:
            items = list(
                self._folders.students(self._top, "files" if layout == "canvas" else layout)
            )
        except TwoReadings:
            raise self._two_readings("folders", "sections") from None
        left_out = {item for item in items if self._is_the_teachers(item)}
        items = [item for item in items if item not in left_out]
        loose = [item.file for item in items if item.file and not MOODLE.fullmatch(item.name)]
        canvas = read_as_canvas(loose, self._directory) if layout != "files" else {}
        if layout == "canvas" and not canvas:
            raise InputError(
                say(
                    "layout.not_canvas",
                    "`--layout canvas`: no file in {download} has a name of the kind that Canvas "
                    "gives.",
                    download=self._name,
                )
            )
        if canvas and layout != "canvas":
            others = len(loose) - len(canvas)
            verdict = is_from_canvas(canvas, others, self._directory, self._names)
            if verdict is None:
                raise self._two_readings("canvas", "files")
            canvas = canvas if verdict else {}
        found: dict[object, Submission] = {}
        kinds, apart = Counter[str](), self._copies_to_keep_apart(items, layout)
        for item in items:
            require_clear("/".join(item.path))
            new = self._submission(item, canvas.get(item.file) if item.file else None)
            if item in apart and not new.platform:
                new.label = item.stem
            key = (new.platform, new.id) if new.platform else (new.folder, new.label)
            theirs = found.setdefault(item if new.names_nobody else key, new)
            theirs.files += self._files_in(item)
            theirs.originals += new.originals * (theirs is not new)
            is_file = item.file and item.file.kind != ".zip"
            kinds[new.platform.lower() if new.platform else "files" if is_file else "folders"] += 1
        submissions = list(found.values())
        skipped = sorted("/".join(item.path) for item in left_out)
        return Reading(submissions, _method(kinds, submissions), skipped)

    @property
    def _is_one_students_folder(self) -> bool:
        names = {item.name for item in self._top if not item.file}
        return {"notebooks", "exercises", "solutions"} <= names

    def _copies_to_keep_apart(self, items: Sequence[Item], layout: Layout | None) -> set[Item]:
        """`x (1)` is a second try if x is a student, and somebody else's if x is the course."""
        copies = defaultdict(list)
        for item in items:
            if item.file and NUMBERED_COPY.search(item.stem):
                copies[self._names.label(item.stem)].append(item)
        is_careless = any(i.file and i.holds_work and not self._names.person(i.stem) for i in items)
        return {
            item
            for label, theirs in copies.items()
            if layout == "files"
            or is_careless
            or len(theirs) > 1
            or SECTION.fullmatch("".join(self._names.person(label)))
            for item in theirs
            if self._names.person(label)
        }

    def _files_in(self, item: Item) -> list[Entry]:
        """nbgrader keeps a folder for each of a student's assignments."""
        files = [entry for entry in item.entries if not entry.is_folder]
        ours = (*item.path, self._names.assignment)
        return [file for file in files if file.parts[:-1] == ours] or files

    def _is_the_teachers(self, item: Item) -> bool:
        is_a_students = not item.file or MOODLE.fullmatch(item.name) or any(readings(item.name))
        return not is_a_students and item.name.lower().endswith(TEACHERS_FILES)

    def _submission(self, item: Item, canvas: CanvasName | None) -> Submission:
        folder = item.path[:-1]
        if moodle := MOODLE.fullmatch(item.name):
            return Submission(
                moodle["name"],
                platform="Moodle",
                id=moodle["id"],
                return_as=f"{moodle['prefix']}_assignsubmission_file_feedback.html",
            )
        if canvas:
            return Submission(
                canvas.name or canvas.user,
                platform="Canvas",
                id=canvas.user,
                id_is_sure=canvas.is_sure,
                return_as=canvas.return_as,
                late=canvas.late,
                originals=[canvas.original],
            )
        label = self._names.label(item.stem) if item.file else item.name
        if self._names.person(item.stem) or self._directory.find(item.stem).people:
            return Submission(label, folder)
        # Two files that name nobody may well be by two people, so each keeps a row of its own.
        return Submission(item.stem if label else item.name, folder, names_nobody=True)

    def _two_readings(self, *layouts: Layout) -> InputError:
        unclear = say(
            "layout.two_readings",
            "The names in {download} can be read in two ways, so nothing was graded.",
            download=self._name,
        )
        advice = say(
            "layout.choose_one",
            "Run it again with one of these options, or give a class list with --gradebook. If "
            "both are wrong, give `grade` only the folder that holds this assignment's work.",
        )
        return InputError(lines(unclear, *map(self._what_it_gives, layouts), advice))

    def _what_it_gives(self, layout: Layout) -> Message:
        reading, option = self.read(layout), f"  --layout {layout}"
        gives = say_count(
            "layout.gives",
            "{option} gives {count} student ({names}).",
            "{option} gives {count:,} students ({names}).",
            len(reading.submissions),
            option=option,
            names=reading.first_names,
        )
        return sentences(gives, *reading.method)


def _method(kinds: Counter[str], submissions: Sequence[Submission]) -> list[Message]:
    method = [MEANINGS[kind] for kind, _ in kinds.most_common()]
    if not all(submission.id_is_sure for submission in submissions):
        method.append(
            say(
                "layout.first_two_numbers",
                "Where more numbers could be the ids, the first two were taken.",
            )
        )
    if folders := {"/".join(each.folder) + "/" for each in submissions if each.folder}:
        where = listed(_first_few(folders), "commas")
        if all(each.folder or each.platform for each in submissions):
            method.append(say("layout.in_folders", "The work is in {folders}.", folders=where))
        else:
            method.append(
                say("layout.also_in_folders", "There is also work in {folders}.", folders=where)
            )
    return method


def _first_few(names: Collection[str]) -> list[str]:
    return sorted(names)[:MOST_SHOWN] + ["…"] * (len(names) > MOST_SHOWN)
