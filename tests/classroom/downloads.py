"""Put {name: bytes} on disk as a download. A name that ends in / is an empty folder."""

import zipfile

from course_lib.classroom.identity.directory import Directory
from course_lib.classroom.identity.enrolment import enrol
from course_lib.classroom.identity.file_names import FileNames
from course_lib.classroom.identity.layouts import Download


def as_folder(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (path / name).mkdir(exist_ok=True)
        else:
            (path / name).write_bytes(data)
    return path


def as_zip(path, files):
    with zipfile.ZipFile(path.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, b"" if name.endswith("/") else data)
    return path.with_suffix(".zip")


def as_old_zip(path, files, encoding):
    """With names in this encoding and no flag to say so, as Windows and macOS write them."""
    names = [name.encode(encoding) for name in files]
    # zipfile would add the flag, so it is given ASCII names of the same lengths to swap afterwards.
    stand_ins = [f"~{number}".ljust(len(name), "^") for number, name in enumerate(names)]
    archive = as_zip(path, dict(zip(stand_ins, files.values(), strict=True)))
    data = archive.read_bytes()
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name)
    archive.write_bytes(data)
    return archive


def read(entries, roster=None, layout=None, name="class"):
    """The students in a download of chapter 3."""
    names = FileNames("03_ida_star", ["02_heuristics"])
    directory = Directory(roster, names)
    reading = Download(name, entries, names, directory).read(layout)
    return enrol(reading.submissions, directory, names)
