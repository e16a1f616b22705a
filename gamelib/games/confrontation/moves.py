"""The notation, whose turn it is, and the moves worth considering."""

from itertools import permutations

from gamelib.games.confrontation import components as box
from gamelib.games.confrontation import rounds
from gamelib.games.confrontation.path import (
    ADJACENT,
    AHEAD,
    HOME,
    LIGHT,
    SIDES,
    SPACES,
    STEPS,
    TWO_AHEAD,
)
from gamelib.games.confrontation.state import State
from gamelib.notation import Move, move
from gamelib.piles import blind_draw, kinds
from gamelib.protocol import CHANCE, Actor
from gamelib.wording import Cite, cite

PASS, FIGHT, FLEE, FRIGHTEN = move("pass"), move("fight"), move("flee"), move("frighten")
HELP, ALONE = move("help"), move("alone")
DECISIONS = (
    *(PASS, FIGHT, FLEE, FRIGHTEN, HELP, ALONE),
    *(move(verb, name) for verb in ("place", "enter", "return") for name in box.STRENGTH),
    *(move(verb, at) for verb in ("shoot", "repel", "destroy", "charge", "march") for at in SPACES),
    *(move(verb, *pair) for verb in ("move", "detour") for pair in permutations(SPACES, 2)),
)
OUTCOMES = tuple(move("card", card) for card in box.CARDS)

_STEPS = tuple(
    {origin: [move("move", origin, target) for target in STEPS[side][origin]] for origin in SPACES}
    for side in SIDES
)
_DETOURS = {origin: [move("detour", origin, to) for to in ADJACENT[origin]] for origin in SPACES}


def to_move(state: State) -> Actor:
    """Chance deals the cards, and only Light has choices in a battle."""
    match state.phase:
        case "act" | "place":
            return state.turn
        case "deal":
            return CHANCE
        case "escape" | "help":
            return LIGHT
    return None


def odds(state: State) -> dict[Move, int]:
    """Every card in the deck is as likely to come next."""
    return blind_draw("card", state.deck)


def prompt(state: State) -> Cite:
    """What the game is waiting for."""
    match state.phase:
        case "deal":
            return cite("refill/ask" if state.round else "starting-hand/ask", seat=state.turn)
        case "place":
            return cite("secret-setup/ask", seat=state.turn, space=rounds.next_start(state))
        case "escape" if state.battle and state.battle.light == "frodo":
            return cite("frodo/ask", seat=LIGHT)
        case "escape":
            return cite("gandalf/ask", seat=LIGHT)
        case "help":
            return cite("sam/ask", seat=LIGHT)
    return cite("turn-order/ask", seat=state.turn)


def candidates(state: State) -> list[Move]:
    """The moves of the present phase, for the pieces and cards at hand."""
    match state.phase:
        case "place":
            return [move("place", name) for name in kinds(state.me.reserve)]
        case "escape":
            return [FLEE, FRIGHTEN, FIGHT]
        case "help":
            return [HELP, ALONE]
    me, side = state.me, state.turn
    room = len(me.pieces) < box.PIECE_CAP and state.empty(HOME[side])
    found = [move("enter", name) for name in kinds(me.reserve)] if room else []
    for space, name, _, _ in me.pieces:
        found += _STEPS[side][space]
        if name in box.MOVERS and space in TWO_AHEAD[side]:
            found.append(move("move", space, TWO_AHEAD[side][space]))
        elif name == "legolas" and space in AHEAD[side]:
            found.append(move("shoot", AHEAD[side][space]))
        elif name == "saruman" and name not in state.spent:
            found += [move("repel", piece.space) for piece in state.enemy.pieces]
    for card in kinds(me.hand):
        match card:
            case "detour":
                found += [each for piece in me.pieces for each in _DETOURS[piece.space]]
            case "destroy":
                found += [move(card, piece.space) for piece in state.enemy.pieces]
            case "return":
                found += [move(card, name) for name in kinds(me.fallen) if room]
            case _:
                found += [move(card, piece.space) for piece in me.pieces]
    found.append(PASS)
    return found
