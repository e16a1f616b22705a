"""What an intact pot does: its ingredients' powers, then the progress cards."""

from gamelib.games.quacks import components as box
from gamelib.games.quacks import rounds
from gamelib.games.quacks.moves import fetchable
from gamelib.games.quacks.state import Player, State
from gamelib.piles import plus
from gamelib.protocol import Log, Setup

_SCORED = {
    "yellow": "power-yellow/scored",
    "orange": "power-orange/scored",
    "blue": "power-blue/scored",
    "green": "power-green/scored",
    "purple": "power-purple/scored",
}


def points_each(colour: str, pot: tuple[str, ...]) -> int:
    """The points that one ingredient of this colour scores in this pot."""
    match colour:
        case "yellow":
            return box.YELLOW_POINTS
        case "orange":
            return box.ORANGE_POINTS * len(set(pot) - {"orange"})
        case "blue":
            return box.BLUE_POINTS
        case "green":
            return box.GREEN_POINTS * len(pot)
        case "purple":
            return box.PURPLE_POINTS
    return 0


def begin(state: State, log: Log) -> State:
    """Blue goes first, so that whatever it fetches counts."""
    if state.me.pot:
        log.tell("powers/begin", seat=state.turn)
    return _blues(state, log, state.me.pot.count("blue"))


def fetch(state: State, log: Log, colour: str) -> State:
    """One blue brings a chosen ingredient from the bag, even past the cap."""
    log.tell("power-blue/fetched", seat=state.turn, colour=colour)
    return _blues(state.having(state.me.potting(colour)), log, state.pending - 1)


def step(state: State, log: Log, track: str) -> State:
    """One white gives one step, on the track that its owner picks."""
    if track == "score":
        me = state.me.gaining(points=1)
        log.tell("power-white/score", seat=state.turn, score=me.score)
    else:
        me = state.me.gaining(steps=1)
        log.tell("power-white/sale", seat=state.turn, space=me.sale)
    return _whites(state.having(me), log, state.pending - 1)


def take(state: State, log: Log, card: int) -> State:
    """Take a progress card. It fires at once, with the others."""
    log.tell("progress-gain/taken", seat=state.turn, card=card)
    return _fire_cards(state.having(state.me._replace(cards=plus(state.me.cards, card))), log)


def threshold(setup: Setup) -> int:
    """The smallest pot that earns progress."""
    return box.PROGRESS_THRESHOLD + (setup.reading("progress-threshold") == "above-7")


def _blues(state: State, log: Log, pending: int) -> State:
    if pending and any(map(fetchable, state.me.bag)):
        return state._replace(phase="blue", pending=pending)
    me = _fixed_powers(state.me, state.turn, log)
    return _whites(state.having(me), log, me.pot.count("white"))


def _fixed_powers(me: Player, seat: int, log: Log) -> Player:
    if reds := me.pot.count("red"):
        log.tell("power-red/paid", seat=seat, n=reds, coins=reds * box.RED_COINS)
        me = me.gaining(coins=reds * box.RED_COINS)
    for colour, message in _SCORED.items():
        if n := me.pot.count(colour):
            points = n * points_each(colour, me.pot)
            log.tell(message, seat=seat, n=n, points=points)
            me = me.gaining(points=points)
    return me


def _whites(state: State, log: Log, pending: int) -> State:
    state = state._replace(phase="white", pending=pending)
    return state if pending else _progress(state, log)


def _progress(state: State, log: Log) -> State:
    me = state.me
    if len(me.pot) < threshold(state.setup):
        if me.cards:
            log.tell("progress-threshold/short", seat=state.turn, n=len(me.pot))
        return rounds.end_brewing(state, log)
    log.tell("progress-threshold/met", seat=state.turn, n=len(me.pot))
    if len(me.cards) < box.PROGRESS_LIMIT:
        return state._replace(phase="progress")
    log.tell("progress-limit/no-more", seat=state.turn)
    return _fire_cards(state, log)


def _fire_cards(state: State, log: Log) -> State:
    me, seat = state.me, state.turn
    if 1 in me.cards:
        log.tell("progress-cards/points", seat=seat, card=1, points=box.CARD_POINTS)
        me = me.gaining(points=box.CARD_POINTS)
    if 2 in me.cards:
        log.tell("progress-cards/coins", seat=seat, card=2)
        me = me.gaining(coins=box.CARD_COINS)
    if 3 in me.cards:
        me = me.gaining(steps=box.CARD_STEPS)
        log.tell("progress-cards/steps", seat=seat, card=3, space=me.sale)
    if 4 in me.cards:
        points = me.pot.count("white") * box.CARD_WHITE_POINTS
        log.tell("progress-cards/points", seat=seat, card=4, points=points)
        me = me.gaining(points=points)
    return rounds.end_brewing(state.having(me), log)
