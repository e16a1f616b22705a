"""A position, and what the players see of it."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from gamelib.games.quacks.components import FIRST_SPACE, LAST_SPACE, STARTING_BAG
from gamelib.piles import minus, pile, replaced
from gamelib.protocol import Setup
from gamelib.values import edited, quick


@quick
class Player(NamedTuple):
    """One player's bag, pot, markers and cards."""

    bag: tuple[str, ...] = pile(STARTING_BAG)
    pot: tuple[str, ...] = ()  # In the order of arrival; rule: colour-places
    score: int = 0
    sale: int = FIRST_SPACE
    coins: int = 0
    cards: tuple[int, ...] = ()  # Progress cards.
    potions: tuple[str, ...] = ()  # Potion cards in hand.
    earned: tuple[str, ...] = ()  # Potion cards ever gained.
    gained: int = 0  # Ingredients that came from the supply, less those thrown away.

    @property
    def exploded(self) -> bool:
        """Whether the pot has exploded this round."""
        return "black" in self.pot

    @property
    def risk(self) -> Fraction:
        """The chance that the next draw explodes the pot."""
        return Fraction(self.bag.count("black"), len(self.bag) or 1)

    def potting(self, colour: str) -> "Player":
        """With one ingredient moved from the bag to the pot."""
        return self._replace(bag=minus(self.bag, colour), pot=(*self.pot, colour))

    def gaining(self, points: int = 0, steps: int = 0, coins: int = 0) -> "Player":
        """With more points, sale steps or coins. Steps past the track's end are lost."""
        sale = min(self.sale + steps, LAST_SPACE)  # rule: sale-track
        return self._replace(score=self.score + points, sale=sale, coins=self.coins + coins)


@quick
class State(NamedTuple):
    """The table."""

    setup: Setup
    players: tuple[Player, ...]
    phase: str = "first"
    round: int = 1
    first: int = 0  # The seat with the turn marker.
    turn: int = 0
    pending: int = 0  # Blue or white ingredients that still have to use their power.

    @property
    def me(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    @property
    def next_seat(self) -> int:
        """The seat after the one whose turn it is."""
        return (self.turn + 1) % len(self.players)

    def having(self, me: Player, **changes: Any) -> "State":
        """With the player whose turn it is replaced, and any other changes."""
        return edited(self, "players", replaced(self.players, self.turn, me), changes)


class View(NamedTuple):
    """Everyone sees what enters and leaves each bag, so everyone knows the whole table."""

    seat: int | None
    table: State


def view(state: State, seat: int | None) -> View:
    """What a seat knows."""
    return View(seat, state)


def imagine(view: View, rng: Random) -> State:
    """With no secrets, only one state fits a view."""
    return view.table


def census(state: State) -> dict[str, int]:
    """Each player has their starting ingredients, plus those gained."""
    return {
        f"ingredients of seat {seat}": len(player.bag) + len(player.pot) - player.gained
        for seat, player in enumerate(state.players)
    }
