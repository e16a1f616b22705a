"""Finds the games by their folder names."""

import importlib
import pkgutil
from functools import cache

from gamelib import games
from gamelib.notation import fold
from gamelib.protocol import AnyGame
from gamelib.seeds import Problem
from gamelib.wording import quoted


def names() -> list[str]:
    """The games, sorted."""
    return list(_folders())


def game(name: str) -> AnyGame:
    """The game with this name."""
    if not isinstance(name, str) or (folder := fold(name)) not in _folders():
        raise Problem("game", given=quoted(name), allowed=tuple(map(quoted, names())))
    return _loaded(folder)


@cache
def _loaded(folder: str) -> AnyGame:
    found: AnyGame = importlib.import_module(f"{games.__name__}.{folder}").GAME
    return found


@cache
def _folders() -> tuple[str, ...]:
    return tuple(sorted(found.name for found in pkgutil.iter_modules(games.__path__)))
