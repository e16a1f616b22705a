"""A match stores few of its steps, and must read as if it stored them all."""

import copy
import dataclasses
import pickle
from random import Random

import pytest

import gamelib
from gamelib import CHANCE, Match
from gamelib.history import STRIDE, Step
from gamelib.protocol import Log


def played(game, decisions=10**6):
    match, rng = Match(game, seed=3), Random(3)
    for _ in range(decisions):
        if not match.moves():
            break
        match.play(rng.choice(match.moves()))
    return match


def counting(name):
    """The game, and a list that gains each move that it applies."""
    game, applied = gamelib.game(name), []

    def apply(state, move, log):
        applied.append(move)
        return game.apply(state, move, log)

    return dataclasses.replace(game, apply=apply), applied


@pytest.mark.parametrize("name", gamelib.names())
def test_steps_read_in_any_order_are_those_of_playing_straight_through(name):
    match, game, log = played(name), gamelib.game(name), Log()
    wanted = [Step(None, None, log, game.start(match.setup, log), 0)]
    for move in match.steps.moves:
        actor, log = game.to_move(wanted[-1].state), Log()
        state = game.apply(wanted[-1].state, move, log)
        wanted.append(Step(actor, move, log, state, wanted[-1].chances + (actor is CHANCE)))
    assert match.state == wanted[-1].state
    for index in Random(0).sample(range(-len(wanted), len(wanted)), 30):
        assert match.steps[index] == wanted[index]
    assert match.steps[-5:3:-7] == wanted[-5:3:-7]
    assert match.steps == wanted
    assert match.steps != wanted[:-1]
    with pytest.raises(IndexError):
        match.steps[len(wanted)]


@pytest.mark.parametrize("decisions", [20, 120, 240])
def test_an_undo_replays_no_more_in_a_long_game(decisions):
    game, applied = counting("scythe")
    match = played(game, decisions)
    assert len(match.steps) > decisions
    applied.clear()
    match.undo()
    assert len(applied) < 2 * STRIDE


def test_a_record_replays_nothing_and_a_log_replays_each_step_once():
    game, applied = counting("quacks")
    match = played(game)
    applied.clear()
    match.to_json()
    assert not applied
    assert match.log(0) == match.log(0)
    assert 0 < len(applied) < len(match.steps)


def test_a_move_that_is_interrupted_leaves_the_match_as_it_was():
    quacks = gamelib.game("quacks")

    def apply(state, move, log):
        if state.phase == "reach":
            raise KeyboardInterrupt
        return quacks.apply(state, move, log)

    match = Match(dataclasses.replace(quacks, apply=apply), seed=3)
    before = match.to_json(), match.state, match.moves()
    with pytest.raises(KeyboardInterrupt):
        match.play("draw")
    assert (match.to_json(), match.state, match.moves()) == before


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copy_by_python_keeps_the_whole_log(twin):
    match = played("quacks", 40)
    assert twin(match).log(0) == match.log(0)
