"""Build the site. Any warning or failed cell fails the build and leaves the last good site."""

import argparse
from pathlib import Path

from rulebook.commands import add_only


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The flags that say what to build, and where."""
    parser.add_argument("--out", type=Path, default=Path("_build/site"), metavar="DIR")
    parser.add_argument("--no-live", action="store_true", help="leave out Pyodide and live play")
    add_only(parser)


def run(args: argparse.Namespace) -> None:
    """Build."""
    from rulebook.site.build import build

    build(args.out, live=not args.no_live, only=args.only)
