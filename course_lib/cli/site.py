"""`search-course site`: build the web edition."""

import argparse
import sys
from contextlib import redirect_stdout
from pathlib import Path

from ..core import say
from ..web.site import build_site
from .argparse_words import DIR, add_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_argument(
        parser,
        "--out",
        metavar=DIR,
        type=Path,
        default="site",
        help=say("site.help_out", "the folder for the site (default: `site`)"),
    )


def run(args: argparse.Namespace) -> int:
    with redirect_stdout(sys.stderr):
        build_site(args.out)
    print(args.out / "index.html")
    return 0
