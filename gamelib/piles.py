"""A pile is a sorted tuple: a bag, a hand or an unseen deck, with no order to leak."""

from collections.abc import Mapping
from typing import TypeVar

from gamelib.notation import Move, move

Item = TypeVar("Item", str, int)
Thing = TypeVar("Thing")


def pile(counts: Mapping[Item, int]) -> tuple[Item, ...]:
    """A pile with so many of each item.

    >>> pile({"white": 2, "red": 1})
    ('red', 'white', 'white')
    """
    return tuple(item for item in sorted(counts) for _ in range(counts[item]))


def plus(items: tuple[Item, ...], *more: Item) -> tuple[Item, ...]:
    """The pile with more items in it."""
    return tuple(sorted(items + more))


def minus(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The items less one copy of `item`, in the same order."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def kinds(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """Each different item once, in the same order."""
    return tuple(dict.fromkeys(items))


def blind_draw(verb: str, items: tuple[Item, ...]) -> dict[Move, int]:
    """The outcomes of drawing one item unseen, each weighted by its number of copies.

    >>> blind_draw("card", (1, 1, 5))
    {'card 1': 2, 'card 5': 1}
    """
    return {move(verb, item): items.count(item) for item in dict.fromkeys(items)}


def replaced(items: tuple[Thing, ...], at: int, item: Thing) -> tuple[Thing, ...]:
    """The tuple with another item at one place, such as one seat's new hand."""
    return (*items[:at], item, *items[at + 1 :])
