"""The moves, and when each is allowed."""

from collections.abc import Callable, Sequence
from functools import cache

from gamelib.games.quacks import components as box
from gamelib.games.quacks.state import Player, State
from gamelib.notation import Move, move, moves_of, naming
from gamelib.protocol import CHANCE, Actor, not_now
from gamelib.wording import Cite, cite

DRAW, STOP, SKIP, DONE = move("draw"), move("stop"), move("skip"), move("done")
PURSE, LADLE, SIEVE = move("use", "purse"), move("use", "ladle"), move("use", "sieve")
SCORE_STEP, SALE_STEP = move("step", "score"), move("step", "sale")

IN_PHASE = {
    "draw": (DRAW, STOP, SIEVE),
    "bonus": (*naming("bonus", box.COLOURS), SKIP),
    "trim": naming("discard", box.COLOURS),
    "ladle": (LADLE, SKIP),
    "blue": naming("fetch", box.COLOURS),
    "white": (SCORE_STEP, SALE_STEP),
    "progress": tuple(move("take", card) for card in box.PROGRESS_CARDS),
    "buy": (*naming("buy", box.COLOURS), PURSE, DONE),
}
_IN_PHASE = {phase: frozenset(moves) for phase, moves in IN_PHASE.items()}
_BONUS = moves_of("bonus")
DECISIONS = tuple(dict.fromkeys(each for moves in IN_PHASE.values() for each in moves))
FIRST_PLAYERS = tuple(move("first", n) for n in range(1, box.PLAYERS[-1] + 1))
_DRAWN = {colour: move(colour) for colour in box.COLOURS}
OUTCOMES = (*_DRAWN.values(), *FIRST_PLAYERS)

_PROMPTS = {
    "first": "turn-order/ask",
    "draw": "draw-or-stop/ask",
    "reach": "draw-or-stop/reaching",
    "bonus": "bonus/ask",
    "trim": "pot-cap/ask",
    "ladle": "ladle/ask",
    "blue": "power-blue/ask",
    "white": "white-split/ask",
    "progress": "progress-gain/ask",
    "buy": "buy/ask",
}


def to_move(state: State) -> Actor:
    """Chance picks the first player and each ingredient drawn."""
    if state.phase in ("first", "reach"):
        return CHANCE
    return None if state.phase == "over" else state.turn


def odds(state: State) -> dict[Move, int]:
    """Every player is as likely to start, and every ingredient in a bag to be drawn."""
    if state.phase == "first":
        return dict.fromkeys(FIRST_PLAYERS[: len(state.players)], 1)
    bag = state.me.bag
    return {drawn: n for colour, drawn in _DRAWN.items() if (n := bag.count(colour))}


def prompt(state: State) -> Cite:
    """What the game is waiting for."""
    return cite(_PROMPTS[state.phase], seat=state.turn, n=state.pending)


def candidates(state: State) -> Sequence[Move]:
    """The moves of the present phase that concern things within the player's reach."""
    me = state.me
    match state.phase:
        case "draw" if not me.potions:
            return (DRAW, STOP)
        case "bonus":
            return [*[_BONUS[colour] for colour in box.BONUS_COLOURS if colour in me.bag], SKIP]
        case "buy":
            return _within(me.coins, "purse" in me.potions)
    return IN_PHASE[state.phase]


@cache
def _within(coins: int, purse: bool) -> tuple[Move, ...]:
    cheap = tuple(colour for colour in box.COLOURS if box.PRICES.get(colour, coins + 1) <= coins)
    return (*naming("buy", cheap), *[PURSE] * purse, DONE)


def objection(state: State, move: Move) -> Cite | None:
    """Why the player may not do this now."""
    if move not in _IN_PHASE[state.phase]:
        return _out_of_phase(state, move)
    judge = _JUDGES.get(move.verb)
    return judge(state.players[state.turn], *move.args) if judge else None


def _draw(me: Player) -> Cite | None:
    return cite("pot-cap/full") if len(me.pot) >= box.POT_CAP else None


def _bonus(me: Player, colour: str) -> Cite | None:
    if colour not in box.BONUS_COLOURS:
        return cite("bonus/colour")
    return None if colour in me.bag else cite("bonus-pick/not-in-bag", colour=colour)


def _discard(me: Player, colour: str) -> Cite | None:
    return None if colour in me.pot else cite("pot-cap/not-in-pot", colour=colour)


def _fetch(me: Player, colour: str) -> Cite | None:
    if not fetchable(colour):
        return cite("power-blue/colour")
    return None if colour in me.bag else cite("power-blue/not-in-bag", colour=colour)


def _take(me: Player, card: int) -> Cite | None:
    return cite("progress-gain/held", card=card) if card in me.cards else None


def _buy(me: Player, colour: str) -> Cite | None:
    price = box.PRICES.get(colour)
    if price is None:
        return cite("buy/not-sold", colour=colour)
    if price > me.coins:
        return cite("buy/too-dear", colour=colour, price=price, coins=me.coins)
    return None


def _use(me: Player, card: str) -> Cite | None:
    if card not in me.potions:
        return cite("potion-cards/not-held", card=card)
    if card == "sieve" and me.pot:
        return cite("sieve/too-late")
    return cite("sieve/no-black") if card == "sieve" and "black" not in me.bag else None


_JUDGES: dict[str, Callable[..., Cite | None]] = {
    "draw": _draw,
    "bonus": _bonus,
    "discard": _discard,
    "fetch": _fetch,
    "take": _take,
    "buy": _buy,
    "use": _use,
}


def fetchable(colour: str) -> bool:
    """Whether a blue ingredient can fetch this colour."""
    return colour not in ("blue", "black")


def _out_of_phase(state: State, move: Move) -> Cite:
    """Cite the phase, unless a rule would forbid the move in its own phase too."""
    if move.verb == "take" and len(state.me.cards) >= box.PROGRESS_LIMIT:
        return cite("progress-limit/full")
    if move.verb in ("draw", "bonus") and state.me.exploded:
        return cite("exploded-round/too-late")
    return not_now(prompt(state))
