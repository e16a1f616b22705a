"""Moves, and how they are written and read back."""

from functools import cache
from typing import Any

_AS_ASCII = str.maketrans(
    "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩−",
    "01234567890123456789-",
    "\ufeff\u200c\u200e\u200f\u2066\u2067\u2068\u2069",  # Invisible marks that travel with a copy.
)


class Move(str):
    """A move is its notation: a verb, then what it acts on. Make one with `move`.

    >>> take = move("take", 3)
    >>> take, take.verb, take.args
    ('take 3', 'take', (3,))
    """

    verb: str
    args: tuple[Any, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return move, (self.verb, *self.args)


@cache
def move(verb: str, *args: str | int) -> Move:
    """The one `Move` with this verb and these arguments."""
    made = Move(" ".join((verb, *map(str, args))))
    made.verb, made.args = verb, args
    return made


def fold(text: str) -> str:
    """Text in lower case, with ASCII digits and single spaces.

    >>> fold("  Take  ۳ ")
    'take 3'
    """
    return " ".join(text.translate(_AS_ASCII).lower().split())
