"""The notation, whose turn it is, and the moves worth considering."""

from itertools import permutations

from gamelib.games.confrontation import components as box
from gamelib.games.confrontation import rounds
from gamelib.games.confrontation.path import (
    ADJACENT,
    AHEAD,
    HOME,
    LIGHT,
    SPACES,
    STEPS,
    TWO_AHEAD,
)
from gamelib.games.confrontation.pieces import frozen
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
    own = [piece.space for piece in me.pieces]
    enemy = [piece.space for piece in state.enemy.pieces]
    taken = own + enemy
    room = len(own) < box.PIECE_CAP and HOME[side] not in taken
    found = [move("enter", name) for name in kinds(me.reserve)] if room else []
    mobile = [piece.space for piece in me.pieces if not frozen(state, piece)]
    steps = [move("move", at, to) for at in mobile for to in STEPS[side][at] if to not in own]
    found += steps
    for space, name, _, _ in me.pieces:
        if name in box.MOVERS and space in TWO_AHEAD[side]:
            found.append(move("move", space, TWO_AHEAD[side][space]))
        elif name == "legolas" and AHEAD[side].get(space) in enemy:
            found.append(move("shoot", AHEAD[side][space]))
        elif name == "saruman" and name not in state.spent:
            found += [move("repel", at) for at in enemy]
    for card in kinds(me.hand):
        match card:
            case "detour":
                for at in own:
                    found += [move(card, at, to) for to in ADJACENT[at] if to not in taken]
            case "charge":
                found += [move(card, at) for at in own if AHEAD[side].get(at) in enemy]
            case "march":
                found += [move(card, at) for at in own if AHEAD[side].get(at) not in taken]
            case "destroy":
                found += [move(card, at) for at in enemy]
            case "return" if room:
                found += [move(card, name) for name in kinds(me.fallen)]
    return found if steps else [*found, PASS]
