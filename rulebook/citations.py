"""Finds where a game's code cites each rule: `"rule-id/message"`, or `# rule: rule-id`."""

import re
from pathlib import Path
from typing import NamedTuple

import gamelib

GAMES = Path(gamelib.__file__).parent / "games"
_MESSAGE = re.compile(r'"([a-z][a-z0-9-]*)/([a-z0-9-]+)"')
_COMMENT = re.compile(r"#.*\brules?: ([a-z0-9-]+(?:, [a-z0-9-]+)*)")


class Citation(NamedTuple):
    """A line of code that applies a rule."""

    rule: str
    message: str | None
    file: Path
    line: int


def citations(game: str) -> list[Citation]:
    """Every citation in a game's package, in file and line order."""
    found = []
    for file in sorted((GAMES / game).rglob("*.py")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            found += [Citation(rule, said, file, number) for rule, said in _MESSAGE.findall(line)]
            if comment := _COMMENT.search(line):
                found += [Citation(rule, None, file, number) for rule in comment[1].split(", ")]
    return found
