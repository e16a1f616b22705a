"""Luck that depends only on a seed and a label, on every machine and Python."""

from collections.abc import Mapping
from hashlib import blake2b

from gamelib.notation import Move


def lucky_number(seed: int, label: object) -> int:
    """A number below 2**64 that looks random."""
    return int.from_bytes(blake2b(f"{seed}:{label}".encode(), digest_size=8).digest())


def pick(weights: Mapping[Move, int], number: int) -> Move:
    """The outcome on which a number falls, when each is as wide as its weight."""
    number %= sum(weights.values())
    for outcome, weight in weights.items():
        number -= weight
        if number < 0:
            return outcome
    raise AssertionError("weights are positive")
