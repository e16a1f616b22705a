"""The moves, and when each is allowed."""

from gamelib.games.quacks import components as box
from gamelib.games.quacks.state import State
from gamelib.notation import Move, move
from gamelib.protocol import CHANCE, Actor, not_now
from gamelib.wording import Cite, cite

DRAW, STOP, SKIP, DONE = move("draw"), move("stop"), move("skip"), move("done")
PURSE, LADLE, SIEVE = move("use", "purse"), move("use", "ladle"), move("use", "sieve")
SCORE_STEP, SALE_STEP = move("step", "score"), move("step", "sale")


def _each(verb: str, colours: tuple[str, ...] = box.COLOURS) -> tuple[Move, ...]:
    return tuple(move(verb, colour) for colour in colours)


IN_PHASE = {
    "draw": (DRAW, STOP, SIEVE),
    "bonus": (*_each("bonus"), SKIP),
    "trim": _each("discard"),
    "ladle": (LADLE, SKIP),
    "blue": _each("fetch"),
    "white": (SCORE_STEP, SALE_STEP),
    "progress": tuple(move("take", card) for card in box.PROGRESS_CARDS),
    "buy": (*_each("buy"), PURSE, DONE),
}
DECISIONS = tuple(dict.fromkeys(each for moves in IN_PHASE.values() for each in moves))
FIRST_PLAYERS = tuple(move("first", n) for n in range(1, box.PLAYERS[-1] + 1))
OUTCOMES = (*map(move, box.COLOURS), *FIRST_PLAYERS)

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
    return {move(colour): bag.count(colour) for colour in box.COLOURS if colour in bag}


def prompt(state: State) -> Cite:
    """What the game is waiting for."""
    return cite(_PROMPTS[state.phase], seat=state.turn, n=state.pending)


def candidates(state: State) -> tuple[Move, ...]:
    """The moves of the present phase, without those that are never allowed."""
    if state.phase == "bonus":
        return (*_each("bonus", box.BONUS_COLOURS), SKIP)
    return IN_PHASE[state.phase]


def objection(state: State, move: Move) -> Cite | None:
    """Why the player may not do this now."""
    if move not in IN_PHASE[state.phase]:
        return _out_of_phase(state, move)
    me = state.me
    match move.verb, move.args:
        case "draw", _ if len(me.pot) >= box.POT_CAP:
            return cite("pot-cap/full")
        case "bonus", (colour,) if colour not in box.BONUS_COLOURS:
            return cite("bonus/colour")
        case "bonus", (colour,) if colour not in me.bag:
            return cite("bonus-pick/not-in-bag", colour=colour)
        case "discard", (colour,) if colour not in me.pot:
            return cite("pot-cap/not-in-pot", colour=colour)
        case "fetch", (colour,) if not fetchable(colour):
            return cite("power-blue/colour")
        case "fetch", (colour,) if colour not in me.bag:
            return cite("power-blue/not-in-bag", colour=colour)
        case "take", (card,) if card in me.cards:
            return cite("progress-gain/held", card=card)
        case "buy", (colour,) if colour not in box.PRICES:
            return cite("buy/not-sold", colour=colour)
        case "buy", (colour,) if box.PRICES[colour] > me.coins:
            return cite("buy/too-dear", colour=colour, price=box.PRICES[colour], coins=me.coins)
        case "use", (card,) if card not in me.potions:
            return cite("potion-cards/not-held", card=card)
        case "use", ("sieve",) if me.pot:
            return cite("sieve/too-late")
        case "use", ("sieve",) if "black" not in me.bag:
            return cite("sieve/no-black")
    return None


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
