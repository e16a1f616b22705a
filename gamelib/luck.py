"""Luck that depends only on a seed and a label, on every machine and Python."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2b
from typing import Any

from gamelib.notation import Move

_HASH = blake2b(digest_size=8)
_as_number = int.from_bytes


class Lots(Mapping[Move, int]):
    """Weights, as tickets that are all as likely. To draw one, nothing has to be counted.

    Like tickets must lie together, as they do in a pile. `outcomes` says what each one means.
    """

    __slots__ = ("outcomes", "tickets")

    def __init__(self, tickets: Sequence[Any], outcomes: Mapping[Any, Move]) -> None:
        self.tickets, self.outcomes = tickets, outcomes

    def _weights(self) -> dict[Move, int]:
        return {self.outcomes[ticket]: n for ticket, n in Counter(self.tickets).items()}

    def __getitem__(self, outcome: Move) -> int:
        return self._weights()[outcome]

    def __iter__(self) -> Iterator[Move]:
        return iter(self._weights())

    def __len__(self) -> int:
        return len(set(self.tickets))

    def __repr__(self) -> str:
        return repr(self._weights())


def lucky_number(seed: int, label: object) -> int:
    """A number below 2**64 that looks random."""
    mixed = _HASH.copy()
    mixed.update(f"{seed}:{label}".encode())
    return _as_number(mixed.digest())


def pick(weights: Mapping[Move, int], number: int) -> Move:
    """The outcome on which a number falls, when each is as wide as its weight."""
    if type(weights) is Lots:
        tickets = weights.tickets
        return weights.outcomes[tickets[number % len(tickets)]]
    number %= sum(weights.values())
    for outcome, weight in weights.items():
        number -= weight
        if number < 0:
            return outcome
    raise AssertionError("weights are positive")
