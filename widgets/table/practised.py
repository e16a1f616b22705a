"""A speaker for a table, which says much the same things after every tap."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from gamelib.notation import Move
from gamelib.wording import Speaker

_REMEMBERED = 2048


class Practised(Speaker):
    """Remembers what it has said."""

    __hash__, __eq__ = object.__hash__, object.__eq__  # Quicker: each piece of a board looks it up.

    def __call__(self, key: str, /, **slots: Any) -> str:
        return self._recall(Speaker.__call__, key, **slots)

    def show(self, value: Any, style: str = "") -> str:
        if isinstance(value, tuple):  # Equal tuples may read apart: a move equals its notation.
            return super().show(value, style)
        return self._recall(Speaker.show, value, style)

    def label(self, move: Move) -> str:
        return self._recall(Speaker.label, move)

    def _recall(self, how: Callable[..., str], /, *given: Any, **slots: Any) -> str:
        try:
            return self._memory(how, *given, **slots)
        except TypeError:  # A list cannot be looked up.
            return how(self, *given, **slots)

    @cached_property
    def _memory(self) -> Callable[..., str]:
        def say(how: Callable[..., str], /, *given: Any, **slots: Any) -> str:
            return how(self, *given, **slots)

        return lru_cache(_REMEMBERED, typed=True)(say)
