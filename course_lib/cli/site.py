"""`search-course site`: build the web edition."""

import argparse
import sys
from contextlib import redirect_stdout
from pathlib import Path

from ..web.site import build_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, default="site", help="default: site")


def run(args: argparse.Namespace) -> int:
    with redirect_stdout(sys.stderr):
        build_site(args.out)
    print(args.out / "index.html")
    return 0
