"""The first half of a player's round: drawing, the bonus, and the cap."""

from gamelib.games.quacks import components as box
from gamelib.games.quacks import powers, rounds
from gamelib.games.quacks.state import State
from gamelib.piles import minus
from gamelib.protocol import Log


def draw(state: State, log: Log) -> State:
    """Reach into the bag. Chance says what comes out."""
    return state._replace(phase="reach")


def drawn(state: State, log: Log, colour: str) -> State:
    """An ingredient lands in the pot. Only black explodes it."""
    state = state.having(state.me.potting(colour), phase="draw")
    if colour == "black":
        log.tell("pot-explodes/exploded", seat=state.turn)
        log.tell("exploded-round/nothing", seat=state.turn)
        return rounds.end_brewing(state, log)
    safe = "purple/safe" if colour == "purple" else "safe-colours/drawn"
    log.tell(safe, seat=state.turn, colour=colour)
    return state


def use_sieve(state: State, log: Log) -> State:
    """Throw one black out of the bag."""
    me = state.me
    log.tell("sieve/used", seat=state.turn)
    bag, potions = minus(me.bag, "black"), minus(me.potions, "sieve")
    return state.having(me._replace(bag=bag, potions=potions, gained=me.gained - 1))


def stop(state: State, log: Log) -> State:
    """Close the pot."""
    log.tell("close-pot/closed", seat=state.turn, n=len(state.me.pot))
    return state._replace(phase="bonus")


def take_bonus(state: State, log: Log, colour: str) -> State:
    """Move a chosen ingredient from the bag to the closed pot."""
    log.tell("bonus-pick/taken", seat=state.turn, colour=colour)
    state = state.having(state.me.potting(colour))
    if len(state.me.pot) > box.POT_CAP:
        return state._replace(phase="trim")
    return _after_bonus(state, log)


def discard(state: State, log: Log, colour: str) -> State:
    """Throw an ingredient out of an overfull pot, for good."""
    me = state.me
    log.tell("pot-cap/discarded", seat=state.turn, colour=colour)
    me = me._replace(pot=minus(me.pot, colour), gained=me.gained - 1)
    return _after_bonus(state.having(me), log)


def use_ladle(state: State, log: Log) -> State:
    """Earn a second bonus."""
    log.tell("ladle/used", seat=state.turn)
    return state.having(state.me._replace(potions=minus(state.me.potions, "ladle")), phase="bonus")


def skip(state: State, log: Log) -> State:
    """Do without a bonus, or without a second one."""
    log.tell("bonus/skipped" if state.phase == "bonus" else "ladle/kept", seat=state.turn)
    return powers.begin(state, log)


def _after_bonus(state: State, log: Log) -> State:
    me = state.me
    if "ladle" in me.potions and any(colour in me.bag for colour in box.BONUS_COLOURS):
        return state._replace(phase="ladle")
    return powers.begin(state, log)
