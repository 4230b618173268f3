"""Write into a teacher's folder: each file whole or not at all, and never over their edits."""

import hashlib
import json
import os
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from ..core import say
from ..search import InputError

STATE = ".search-course"
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^[-. ]|[. ]$')
_RESERVED = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?", re.IGNORECASE)


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """A stream that becomes `path` only once it has been written in full."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.part")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            yield stream
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write(path: Path, data: bytes, mode: int = 0o666) -> None:
    if not path.is_file() or path.read_bytes() != data:
        with replacing(path, mode) as stream:
            stream.write(data)


class Outputs:
    """A folder that remembers what we wrote in it, and so can tell what a person has changed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.state = folder / STATE

    def write_unless_edited(self, files: dict[str, bytes], private: Container[str] = ()) -> None:
        """Write all the files or none. Only their owner may read the `private` ones."""
        for name, data in files.items():
            if self._is_edited(self.folder / name, data):
                raise InputError(
                    say(
                        "classroom.would_overwrite",
                        "{path} has been edited, or was not written by this command, and would be "
                        "lost. Move it away, or choose another --out.",
                        path=self.folder / name,
                    )
                )
        for name, data in files.items():
            self._write(self.folder / name, data, 0o600 if name in private else 0o666)

    def write_beside_edits(self, name: str, data: bytes) -> Path:
        """Write `name`, or `name (2)` and so on if that is edited or locked. Returns which."""
        first = self.folder / name
        for number in count(1):
            path = first if number == 1 else first.with_stem(f"{first.stem} ({number})")
            try:
                if not self._is_edited(path, data):
                    self._write(path, data)
                    break
            except PermissionError:  # Excel locks what it has open
                if not path.exists():
                    raise
        return path

    def is_ours(self, path: Path) -> bool:
        """Whether a file is as we wrote it."""
        return self._receipt(path.read_bytes()).exists()

    def keep_only(self, folder: str, names: Iterable[str]) -> None:
        """Remove the files that an earlier run listed for this folder and this one does not."""
        listing, current = self.state / f"{folder}.json", set(names)
        earlier = json.loads(listing.read_bytes()) if listing.exists() else []
        for name in set(earlier) - current:
            (self.folder / folder / name).unlink(missing_ok=True)
        write(listing, json.dumps(sorted(current)).encode())

    def _write(self, path: Path, data: bytes, mode: int = 0o666) -> None:
        # The receipt comes first, so that an interruption cannot make our file look edited.
        write(self._receipt(data), b"")
        write(path, data, mode)

    def _is_edited(self, path: Path, data: bytes) -> bool:
        return path.exists() and path.read_bytes() != data and not self.is_ours(path)

    def _receipt(self, data: bytes) -> Path:
        return self.state / "written" / hashlib.sha256(data).hexdigest()[:32]


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """A file name for each, valid and distinct on Windows, macOS and Linux.

    >>> file_stems(["Zoë", "zoë", "a/b", "CON"])
    {'Zoë': 'Zoë', 'zoë': 'zoë_2', 'a/b': 'a_b', 'CON': '_CON'}
    """
    stems, taken = {}, set()
    for name in names:
        base = _UNSAFE.sub("_", name[:60]) or "_"
        stem = base = f"_{base}" if _RESERVED.fullmatch(base) else base
        numbers = count(2)
        while stem.casefold() in taken:
            stem = f"{base}_{next(numbers)}"
        taken.add(stem.casefold())
        stems[name] = stem
    return stems
