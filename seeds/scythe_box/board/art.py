"""The small things that every part of the table is made of. The pictures are in `board.css`."""

from functools import cache

from widgets.markup import Html, join, tag, unseen
from widgets.pen import Pen, remembered

from ..cards import Amounts
from ..phrases import amount
from ..state import Player, State


@cache
def icon(name: str) -> Html:
    """A small picture, which screen readers skip."""
    return tag(f"i.i-{name}")


def counted(thing: str, n: int, pen: Pen, always: bool = True) -> Html:
    """A picture with a number, which may be left out when it is one."""
    return _counted(thing, n, always or n > 1, pen)


@remembered
def _counted(thing: str, n: int, numbered: bool, pen: Pen) -> Html:
    shown = numbered and tag("b", pen.number(n), aria_hidden="true")
    return tag("span.amount", icon(thing), shown, unseen(pen.say.say(amount(thing, n))))


def several(things: Amounts, pen: Pen) -> Html:
    """A cost or a gain."""
    return join(counted(thing, n, pen) for thing, n in things.items())


def badge(s: State, seat: int, pen: Pen) -> Html:
    """A seat's number, on its faction's colour."""
    faction = s.players[seat].faction
    return tag("span.badge", pen.number(seat + 1), cls=faction, aria_hidden="true")


def owner(s: State, seat: int, pen: Pen) -> Html:
    """A player and their faction."""
    words = pen.say("board.owner", seat=seat, faction=s.players[seat].faction)
    return tag("span.owner", badge(s, seat, pen), tag("b", words))


def holdings(player: Player, pen: Pen, *things: str) -> Html:
    """Coins, power and the like, each marked if it has changed."""
    return join(
        held(thing, n, pen.changed((player.faction, thing), n), pen)
        for thing, n in zip(things, map(player.has, things), strict=True)
    )


@remembered
def held(thing: str, n: int, changed: str, pen: Pen) -> Html:
    """One of a player's counts, with the class that `Pen.changed` gave it."""
    return tag("span", counted(thing, n, pen), cls=changed)
