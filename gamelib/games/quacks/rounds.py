"""Setting up, passing the turn, beginning and ending each round, and naming the winner."""

from gamelib.games.quacks import components as box
from gamelib.games.quacks import market
from gamelib.games.quacks.state import Player, State
from gamelib.piles import plus
from gamelib.protocol import Ending, Log, Setup
from gamelib.wording import cite


def start(setup: Setup, log: Log) -> State:
    """Everyone starts alike."""  # rule: central-board
    log.tell("starting-bag/filled")
    log.tell("starting-markers/placed")
    return State(setup, (Player(),) * setup.players)


def first_player(state: State, log: Log, number: int) -> State:
    """Chance has handed out the turn marker."""
    log.tell("turn-order/first", seat=number - 1)
    return _begin_round(state._replace(first=number - 1), log)


def end_brewing(state: State, log: Log) -> State:
    """The next player draws. Once everyone has, the selling starts."""
    state = state._replace(turn=state.next_seat, phase="draw")
    return market.sell(state, log) if state.turn == state.first else state


def end_buying(state: State, log: Log) -> State:
    """The next player sells. Once everyone has bought, the round ends."""
    log.tell("market/done", seat=state.turn, coins=state.me.coins)
    state = state._replace(turn=state.next_seat)
    return _end_round(state, log) if state.turn == state.first else market.sell(state, log)


def ending(state: State) -> Ending:
    """The highest score wins, then the most coins; players still level share the win."""
    scores = tuple(player.score for player in state.players)
    ranks = [(player.score, player.coins) for player in state.players]
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    if len(winners) > 1:
        message = "winner/shared"
    else:
        message = "winner/on-score" if scores.count(max(scores)) == 1 else "winner/on-coins"
    return Ending(winners, scores, cite(message, seats=winners, score=max(scores)))


def _begin_round(state: State, log: Log) -> State:
    log.tell("nine-phases/round", n=state.round)
    source = state.setup.reading("black-source")
    players = list(state.players)
    for seat, player in enumerate(players):
        if source == "each-round" or (source == "when-none" and "black" not in player.bag):
            bag = plus(player.bag, "black")
            log.tell("black-source/added", seat=seat, n=bag.count("black"))
            players[seat] = player._replace(bag=bag, gained=player.gained + 1)
    return state._replace(players=tuple(players), turn=state.first, phase="draw")


def _end_round(state: State, log: Log) -> State:
    log.tell("refill/returned")
    players = tuple(_refilled(player, seat, log) for seat, player in enumerate(state.players))
    if state.round == box.ROUNDS:
        log.tell("game-length/ended")
        return state._replace(players=players, phase="over")
    if state.setup.reading("sale-marker") == "resets":
        log.tell("sale-marker/reset")
        players = tuple(player._replace(sale=box.FIRST_SPACE) for player in players)
    else:
        log.tell("sale-marker/stays")
    log.tell("turn-order/passed", seat=state.next_seat)
    state = state._replace(players=players, round=state.round + 1, first=state.next_seat)
    return _begin_round(state, log)


def _refilled(player: Player, seat: int, log: Log) -> Player:
    if player.exploded:
        log.tell("blacks-leave/thrown", seat=seat)
    kept = [colour for colour in player.pot if colour != "black"]
    gained = player.gained - player.pot.count("black")
    return player._replace(bag=plus(player.bag, *kept), pot=(), gained=gained)
