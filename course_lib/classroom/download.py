"""List and read the files of a class's download, a folder or a zip.

Nothing is ever unpacked: a zip's members are read into memory one at a time, so no name in it
can reach the disk, and no submission is altered.
"""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from itertools import islice
from pathlib import Path

from ..core import say, sentences
from ..search import InputError
from .encoding import ADVICE, decode, for_zip_names

MAX_FILES = 100_000
MAX_FILE_BYTES = 50 * 2**20
LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError)
_UTF8_FLAG = 0x800
_UNDECODED = re.compile(r"\\x[89a-f][0-9a-f]")
# What an unzipping program leaves of a name that it read in the wrong encoding.
_GARBLED = re.compile("[\u2500-\u2593\ufffd]")


@dataclass(frozen=True)
class Entry:
    """One file or folder of a download."""

    parts: tuple[str, ...]
    source: "Path | Entry"  # the file itself, or the zip that holds it
    member: int | None = None  # its place in that zip, where two may have one name
    size: int = 0
    modified: datetime | None = None
    is_folder: bool = False
    encoding: str | None = None  # of the names in it, if it is a zip

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def shown(self) -> str:
        return "/".join(self.parts)

    @property
    def kind(self) -> str:
        """The suffix of a file that may hold answers: a notebook, a script or a zip."""
        # Browsers save a notebook as .ipynb.json or .ipynb.txt.
        suffix = Path(self.name.lower().removesuffix(".json").removesuffix(".txt")).suffix
        return suffix if suffix in (".ipynb", ".py", ".zip") and not self.is_folder else ""

    def read(self) -> bytes:
        """The file's bytes, or an InputError that says why they cannot be had."""
        if self.size > MAX_FILE_BYTES:
            raise InputError(
                say(
                    "download.too_large",
                    "{name} is over the limit of {limit} MB.",
                    name=self.name,
                    limit=MAX_FILE_BYTES // 2**20,
                )
            )
        try:
            return self._read()
        except OSError as error:
            raise InputError(
                say(
                    "download.unreadable",
                    "{name} cannot be read: {cause}.",
                    name=self.name,
                    cause=error.strerror or str(error),
                )
            ) from error
        except _ZIP_ERRORS as error:
            raise InputError(
                say(
                    "download.in_damaged_zip",
                    "{name} is in a damaged or encrypted zip.",
                    name=self.name,
                )
            ) from error

    def _read(self) -> bytes:
        if self.member is not None:
            return _read_member(_open_zip(self.source), self.member)
        assert isinstance(self.source, Path)
        # A link could point at another student's work, or at the teacher's files.
        if self.source.is_symlink() or not self.source.is_file():
            raise InputError(
                say(
                    "download.link", "{name} is a link, and links are not followed.", name=self.name
                )
            )
        return self.source.read_bytes()

    def unzipped(self) -> list["Entry"]:
        """The files in a zip that lies in the download."""
        try:
            archive = _open_zip(self)
        except _ZIP_ERRORS as error:
            raise InputError(
                say("download.damaged_zip", "{name} is a damaged zip.", name=self.name)
            ) from error
        return [
            replace(inner, parts=self.parts + inner.parts)
            for inner in islice(_zip_entries(archive, self, self.encoding), MAX_FILES)
            if not inner.is_folder and not any(map(is_litter, inner.parts))
        ]


def is_litter(name: str) -> bool:
    """Whether an operating system or Jupyter made this file or folder, and not a student."""
    return name.startswith((".", "~$")) or name.lower() in LITTER


def list_download(
    download: Path, skip: Path | None = None, encoding: str | None = None
) -> list[Entry]:
    """Everything in the folder or zip, in order, without litter or the folder `skip`.

    Bytes of a name that cannot be decoded are written as escapes, which `require_clear` refuses.
    """
    if download.is_dir():
        found = _folder_entries(download.resolve(), skip.resolve() if skip else None, encoding)
    elif not download.exists():
        raise InputError(say("download.missing", "{path}: no such folder or zip", path=download))
    else:
        try:
            archive = _open_zip(download)
        except _ZIP_ERRORS as error:
            raise InputError(
                say(
                    "download.not_a_zip",
                    "{path} is neither a folder nor a whole zip. Download it again, or put the "
                    "submissions in a folder.",
                    path=download,
                )
            ) from error
        found = _zip_entries(archive, download, encoding)
    entries = list(islice(found, MAX_FILES + 1))
    if len(entries) > MAX_FILES:
        raise InputError(
            say(
                "download.too_many_files",
                "{path} holds more than the limit of {limit:,} files",
                path=download,
                limit=MAX_FILES,
            )
        )
    kept = filter(None, map(_without_litter, entries))
    return sorted(kept, key=lambda entry: entry.parts)


def is_undecoded(name: str) -> bool:
    return bool(_UNDECODED.search(name))


def require_clear(name: str) -> None:
    """Refuse a name that would not be shown as its owner wrote it."""
    if is_undecoded(name):
        unclear = say(
            "download.unclear_encoding",
            'The encoding of the name "{name}" is not clear.',
            name=name,
        )
        raise InputError(sentences(unclear, ADVICE))
    if _GARBLED.search(name):
        raise InputError(
            say(
                "download.damaged_name",
                'The name "{name}" was damaged, perhaps by unzipping. Rename it, or grade the zip '
                "itself, with `--encoding gbk` if it comes from Chinese Windows.",
                name=name,
            )
        )


def _without_litter(entry: Entry) -> Entry | None:
    """Litter becomes its folder, so that a student who handed in nothing else is still seen."""
    for depth, part in enumerate(entry.parts):
        if is_litter(part):
            return Entry(entry.parts[:depth], entry.source, is_folder=True) if depth else None
    return entry if entry.parts else None


def _folder_entries(top: Path, skip: Path | None, encoding: str | None) -> Iterator[Entry]:
    pending: list[tuple[Path, tuple[str, ...]]] = [(top, ())]
    while pending:
        folder, parts = pending.pop()
        try:
            children = list(os.scandir(folder))
        except OSError:
            if not parts:
                raise
            continue  # the student keeps a row, which says that nothing was found
        for child in children:
            path, inner = Path(child.path), (*parts, *_steps(os.fsencode(child.name), encoding))
            if path == skip or inner == parts or is_litter(child.name):
                continue
            if child.is_dir(follow_symlinks=False):
                yield Entry(inner, path, is_folder=True)
                pending.append((path, inner))
            else:
                stat = child.stat(follow_symlinks=False)
                modified = datetime.fromtimestamp(stat.st_mtime).astimezone()
                yield Entry(inner, path, size=stat.st_size, modified=modified, encoding=encoding)


def _zip_entries(
    archive: zipfile.ZipFile, source: Path | Entry, encoding: str | None
) -> Iterator[Entry]:
    for member, info in enumerate(archive.infolist()):
        if info.flag_bits & _UTF8_FLAG:
            parts = _split(info.orig_filename)
        else:  # zipfile has read the bytes as cp437, which loses none of them.
            steps = info.orig_filename.encode("cp437").split(b"/")
            parts = tuple(part for step in steps for part in _steps(step, for_zip_names(encoding)))
        try:
            modified = datetime(*info.date_time).astimezone()
        except ValueError:
            modified = None
        if parts:
            is_folder = info.orig_filename.endswith(("/", "\\")) and not info.file_size
            yield Entry(parts, source, member, info.file_size, modified, is_folder, encoding)


def _steps(name: bytes, encoding: str | None) -> tuple[str, ...]:
    try:
        return _split(decode(name, encoding))
    except UnicodeError:
        steps = filter(None, name.split(b"\\"))
        return tuple(_printable(step.decode("ascii", "backslashreplace")) for step in steps)


def _split(path: str) -> tuple[str, ...]:
    """Some programs on Windows put backslashes between folders."""
    steps = path.replace("\\", "/").split("/")
    return tuple(_printable(step) for step in steps if step not in ("", ".", ".."))


def _printable(name: str) -> str:
    """One spelling for macOS and the rest, without control characters."""
    composed = unicodedata.normalize("NFC", name)
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in composed)


def _read_member(archive: zipfile.ZipFile, member: int) -> bytes:
    info = archive.infolist()[member]
    # Only for these two does zipfile stop at the size asked for, whatever the header claims.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(
            say(
                "download.unusual_compression",
                "{name} is compressed in an unusual way. Unzip it first.",
                name=info.filename,
            )
        )
    with archive.open(info) as stream:
        return stream.read(MAX_FILE_BYTES)


def _open_zip(source: Path | Entry) -> zipfile.ZipFile:
    outermost = source
    while isinstance(outermost, Entry):
        outermost = outermost.source
    return _kept_open(source, outermost.stat().st_mtime_ns)


@lru_cache(maxsize=3)
def _kept_open(source: Path | Entry, version: int) -> zipfile.ZipFile:
    """Reading a zip's index again for each member would take quadratic time."""
    return zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source.read()))
