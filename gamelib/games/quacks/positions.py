"""Made-up positions, for lessons and tests."""

from collections.abc import Iterable, Mapping

from gamelib.games.quacks import components as box
from gamelib.games.quacks.state import Player
from gamelib.match import Match
from gamelib.piles import pile


def position(
    *,
    bag: Mapping[str, int] | None = None,
    pot: Iterable[str] = (),
    score: int = 0,
    sale: int = box.FIRST_SPACE,
    cards: Iterable[int] = (),
    round: int = 1,
    rulings: Mapping[str, str] | None = None,
) -> Match:
    """Two players under manual chance, with the first one about to draw or stop.

    >>> position(bag={"white": 3, "black": 1}).state.me.risk
    Fraction(1, 4)
    """
    match = Match("quacks", players=2, rulings=rulings, manual_chance=True).run("first 1")
    earned = tuple(card for card, at in box.POTION_CARDS.items() if score >= at)
    in_bag = match.state.me.bag if bag is None else pile(bag)
    me = Player(in_bag, tuple(pot), score, sale, cards=tuple(sorted(cards)), earned=earned)
    if odd := {*me.bag, *me.pot} - {*box.COLOURS} or {*me.cards} - {*box.PROGRESS_CARDS}:
        raise ValueError(f"{min(odd)!r} is neither a colour nor a progress card")
    return match.at(match.state.having(me, round=round))
