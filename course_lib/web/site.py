"""The web edition: a static site that Sphinx builds from the course's own notebooks."""

import os
import shutil
import tempfile
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

from ..classroom.workspace import copy_course
from ..search import InputError

MARKER = ".search-course-site"


def build_site(out: Path) -> None:
    """Run the lessons and write the site to `out`, over any earlier build there."""
    if not all(map(find_spec, ("myst_nb", "sphinx_book_theme", "latex2mathml"))):
        raise InputError(
            'The web edition needs more packages: run pip install ".[site]" in a clone.'
        )
    if out.exists() and any(out.iterdir()) and not (out / MARKER).exists():
        raise InputError(f"{out} holds other files. Name a new or empty folder.")
    from sphinx.cmd.build import build_main

    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        shutil.copytree(str(files(__package__) / "sphinx_source"), source)
        copy_course(source)
        options = ["--fail-on-warning", "--doctree-dir", str(Path(scratch, "doctrees"))]
        with patch.dict(os.environ, SEARCH_COURSE_WEB="1", JUPYTER_PREFER_ENV_PATH="1"):
            if build_main([*options, str(source), str(built)]):
                raise InputError("The site was not built; Sphinx's messages above say why.")
        (built / MARKER).touch()
        shutil.copytree(built, out, dirs_exist_ok=True)


def jupyter_anchor(heading: str) -> str:
    """The anchor that JupyterLab gives a heading, so that one link serves in both places."""
    return heading.replace(" ", "-")
