"""Moves, views and results as the numbers that learning programs want."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamelib.protocol import AnyGame

FEATURES = 2048


def rewards(game: AnyGame, winners: Sequence[int], players: int) -> list[float]:
    """A team gets 1 or -1 each. Otherwise the winners share 1, and the losers share -1."""
    if game.cooperative:
        return [1.0 if winners else -1.0] * players
    if len(winners) in (0, players):
        return [0.0] * players
    losers = players - len(winners)
    return [1 / len(winners) if seat in winners else -1 / losers for seat in range(players)]


def features(view: Any) -> NDArray[np.float32]:
    """A view as a vector of fixed length: each of its facts is added in at a hashed place."""
    vector = np.zeros(FEATURES, np.float32)
    for fact, amount in _facts(view, ""):
        vector[zlib.crc32(fact.encode("utf-8")) % FEATURES] += amount
    return vector


def _facts(value: Any, path: str) -> Iterator[tuple[str, float]]:
    if isinstance(value, tuple):
        names = getattr(value, "_fields", None)
        for name, part in zip(names or range(len(value)), value, strict=True):
            yield from _facts(part, f"{path}.{name}")
            if not names and isinstance(part, str):
                yield f"{path} has {part}", 1  # A pile is counted, as well as listed.
    else:
        yield f"{path}={value!r}", 1
        if isinstance(value, int):
            yield path, value
