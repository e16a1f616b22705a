"""The table's host in the browser's Python. The page calls these two functions with JSON."""

from collections.abc import Mapping
from typing import Any

from gamelib import Match
from widgets.table.presenter import Presenter, Reply
from widgets.table.seating import seated

_tables: list[Presenter] = []


def sit_down(agreed: Mapping[str, Any]) -> int:
    """Start the game that a still table stands for, and return its number."""
    if "record" in agreed:
        match = Match.from_json(agreed["record"])
    else:
        match = Match(*(agreed[key] for key in ("game", "players", "seed", "rulings", "options")))
    _tables.append(
        Presenter(match, seated(match, agreed["seats"], agreed["names"]), agreed["lang"])
    )
    return len(_tables) - 1


def answer(asked: tuple[int, Mapping[str, Any]]) -> Reply:
    """A table's reply to a tap."""
    number, tap = asked
    return _tables[number].answer(tap)
