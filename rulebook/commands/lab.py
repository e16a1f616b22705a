"""Open the notebooks in JupyterLab.

It works on copies, so that your edits and outputs stay apart from the book's own notebooks.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from gamelib.wording import LANGUAGES
from rulebook.project import BOOK, write


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Where the copies go, and what to pass on."""
    parser.add_argument("--dir", type=Path, default=Path("notebooks"), help="holds the copies")
    parser.add_argument("jupyter", nargs="*", help="arguments for JupyterLab, after --")


def run(args: argparse.Namespace) -> int:
    """Copy each notebook that is not there yet, and start JupyterLab."""
    for file in (file for lang in LANGUAGES for file in (BOOK / lang).rglob("*.ipynb")):
        copy = args.dir / file.relative_to(BOOK)
        if not copy.exists():
            write(copy, file.read_bytes())
    print(f"Your copies of the notebooks are in {args.dir}. Delete one to get it afresh.")
    return subprocess.call([sys.executable, "-m", "jupyterlab", *args.jupyter], cwd=args.dir)
