"""Where the project's files are, in a checkout or in an installed wheel."""

import os
import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent
_PACKAGED = PACKAGE / "_project"
INSTALLED = _PACKAGED.is_dir()
ROOT = _PACKAGED if INSTALLED else PACKAGE.parent
BOOK = ROOT / "book"


class Failure(Exception):
    """A command cannot go on. The message says why, and is all that the user sees."""


@cache
def settings() -> dict[str, Any]:
    """The contents of `pyproject.toml`."""
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))


def require_checkout() -> None:
    """Stop a command that edits the project from writing inside an installed copy."""
    if INSTALLED:
        raise Failure(
            f"This command edits the project's files, and the copy in {PACKAGE.parent} is an "
            "installed one. Clone the project, run `pip install -e .` there, and try again."
        )


def own_command(*arguments: str) -> tuple[list[str], dict[str, str]]:
    """The command line and environment that run this very copy of `rulebook` afresh."""
    paths = [None if INSTALLED else str(ROOT), os.environ.get("PYTHONPATH")]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    return [sys.executable, "-P", "-m", "rulebook", *arguments], env


def version() -> str:
    """The project's version."""
    return str(settings()["project"]["version"])


def write(file: Path, content: str | bytes) -> bool:
    """Write a file unless it already has this content, and say whether it changed."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    if file.is_file() and file.read_bytes() == data:
        return False
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    return True
