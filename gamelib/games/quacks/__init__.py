"""Quacks: draw ingredients from a bag, and stop before a black one explodes the pot."""

from collections.abc import Callable

from gamelib.games.quacks import bot, brewing, components, market, moves, powers, rounds, state
from gamelib.games.quacks.state import State
from gamelib.notation import Move
from gamelib.protocol import Game, Log

_POTION_CARDS = {"purse": market.use_purse, "ladle": brewing.use_ladle, "sieve": brewing.use_sieve}
_EFFECTS: dict[str, Callable[..., State]] = {
    "first": rounds.first_player,
    "draw": brewing.draw,
    "stop": brewing.stop,
    "bonus": brewing.take_bonus,
    "discard": brewing.discard,
    "skip": brewing.skip,
    "fetch": powers.fetch,
    "step": powers.step,
    "take": powers.take,
    "buy": market.buy,
    "done": rounds.end_buying,
    "use": lambda table, log, card: _POTION_CARDS[card](table, log),
}


def apply(table: State, move: Move, log: Log) -> State:
    """The position after a legal move."""
    if table.phase == "reach":
        return brewing.drawn(table, log, move.verb)
    return _EFFECTS[move.verb](table, log, *move.args)


GAME = Game(
    name="quacks",
    players=components.PLAYERS,
    decisions=moves.DECISIONS,
    outcomes=moves.OUTCOMES,
    figures=components.FIGURES,
    start=rounds.start,
    to_move=moves.to_move,
    prompt=moves.prompt,
    candidates=moves.candidates,
    objection=moves.objection,
    odds=moves.odds,
    apply=apply,
    ending=rounds.ending,
    view=state.view,
    imagine=state.imagine,
    census=state.census,
    sensible=bot.sensible,
)
