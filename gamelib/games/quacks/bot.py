"""A sensible player: it draws while the expected gain beats stopping, and buys for value."""

from collections.abc import Sequence
from random import Random

from gamelib.games.quacks import components as box
from gamelib.games.quacks.moves import DONE, DRAW, SALE_STEP, SCORE_STEP, STOP
from gamelib.games.quacks.powers import threshold
from gamelib.games.quacks.state import State, View
from gamelib.notation import Move

# Rough worth in points: of an ingredient in a pot, of progress, and of a bag with one black less.
WORTH = {"white": 1, "red": 2, "yellow": 5, "orange": 8, "blue": 12, "green": 13, "purple": 14}
PROGRESS_WORTH = 3
CLEAN_BAG_WORTH = 1.5  # For each round to come.
STEP_WORTH = 0.8  # Of a sale step, for each round to come.
CAUTION = 0.5  # Worth is raised to this power, so a sure gain beats an equal gamble.
LAST_SALE_ROUND = 4  # After it, a white does more on the score track.
CARDS_BY_PREFERENCE = (4, 3, 1, 2)


def sensible(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Use each potion card at once, and otherwise take what is worth most."""
    table = view.table
    if cards := [move for move in moves if move.verb == "use"]:
        return cards[0]
    colours = [move for move in moves if move.args and move.args[0] in WORTH]
    colours.sort(key=lambda move: WORTH[move.args[0]])
    match table.phase:
        case "draw":
            return DRAW if DRAW in moves and _worth_drawing(table) else STOP
        case "white":
            early = table.round <= LAST_SALE_ROUND and table.me.sale < box.LAST_SPACE
            return SALE_STEP if early else SCORE_STEP
        case "progress":
            return min(moves, key=lambda move: CARDS_BY_PREFERENCE.index(move.args[0]))
        case "trim":
            return colours[0]
        case "buy" if table.round == box.ROUNDS:
            return DONE  # Coins break a tie.
    return colours[-1] if colours else moves[-1]


def _worth_drawing(table: State) -> bool:
    """Whether some number of further draws is worth more, on average, than stopping now."""
    me = table.me
    safe = [WORTH[colour] for colour in me.bag if colour != "black"]
    held = sum(WORTH[colour] for colour in me.pot)
    exploded = (box.WEAK_POINTS + CLEAN_BAG_WORTH * (box.ROUNDS - table.round)) ** CAUTION
    stopped = (_closed(table, len(me.pot)) + held) ** CAUTION
    survival = 1.0
    for more in range(1, min(box.POT_CAP - len(me.pot), len(safe)) + 1):
        survival *= (len(safe) - more + 1) / (len(me.bag) - more + 1)
        closed = _closed(table, len(me.pot) + more) + held + more * sum(safe) / len(safe)
        if survival * closed**CAUTION + (1 - survival) * exploded > stopped:
            return True
    return False


def _closed(table: State, drawn: int) -> float:
    """The worth of the potion and the progress that a closed pot earns, with its bonus."""
    size = min(drawn + 1, box.POT_CAP)
    steps = size * STEP_WORTH * (box.ROUNDS - table.round)
    return box.potion_points(size) + steps + PROGRESS_WORTH * (size >= threshold(table.setup))
