"""Where the project's files are, in a checkout or in an installed wheel."""

from importlib import metadata
from pathlib import Path

PACKAGE = Path(__file__).parent
_PACKAGED = PACKAGE / "_project"
ROOT = _PACKAGED if _PACKAGED.is_dir() else PACKAGE.parent
BOOK = ROOT / "book"


class Failure(Exception):
    """A command cannot go on. The message says why, and is all that the user sees."""


def version() -> str:
    """The project's version."""
    return metadata.version("living-rulebook")


def write(file: Path, content: str | bytes) -> bool:
    """Write a file unless it already has this content, and say whether it changed."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    if file.is_file() and file.read_bytes() == data:
        return False
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    return True
