"""The sections of the lessons, and the links that lead to them."""

import re

import nbformat

from course_lib.checks.materials import course_folder

LESSONS = sorted(course_folder("notebooks").glob("*.ipynb"))


def section_of(cell):
    """The id of the section that this cell opens, such as "3.4" or "3.recap", or None."""
    return cell.metadata.get("search_course", {}).get("section")


def section_links(file):
    """Each link to a place in a lesson, as (its words, the lesson's file name, the fragment)."""
    cells = nbformat.read(file, 4).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return re.findall(r"\[([^]]*)\]\((?!https?:)([^)#\s]*)#([^)]*)\)", prose)


def heading_at(lesson, fragment):
    cells = nbformat.read(course_folder("notebooks") / lesson, 4).cells
    [source] = [cell.source for cell in cells if fragment == f"cell-id={cell.id}"]
    return source.splitlines()[0].removeprefix("## ").replace("\\", "")
