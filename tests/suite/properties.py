"""What holds of every game. Each property examines one played match."""

from fractions import Fraction
from random import Random

import pytest

import gamelib
from gamelib import CHANCE, records
from gamelib.wording import LANGUAGES
from tests.suite.playing import positions, some_moves, watchers


def the_end_is_final(match):
    result, seats = match.result, range(match.setup.players)
    assert list(result.winners) == sorted(set(result.winners) & set(seats))
    assert result.scores is None or len(result.scores) == len(seats)
    assert not match.game.cooperative or len(result.winners) in (0, len(seats))
    assert match.moves() == ()
    assert match.why_not(match.game.decisions[0]).rule == result.rule


def moves_and_why_not_agree(match):
    for now in positions(match, most=25):
        allowed = {move for move in now.game.vocabulary if now.why_not(move) is None}
        assert set(now.moves()) == allowed
        assert len(now.moves()) == len(allowed), "a move is listed twice"


def odds_sum_to_one(match):
    for now in positions(match):
        if now.to_move is CHANCE:
            odds = now.odds()
            assert tuple(odds) == now.moves()
            assert set(odds) <= set(now.game.outcomes)
            assert sum(odds.values()) == 1
            assert all(isinstance(chance, Fraction) and chance > 0 for chance in odds.values())


def components_are_conserved(match):
    first = match.game.census(match.steps[0].state)
    assert first, "the census counts nothing"
    for step in match.steps:
        assert match.game.census(step.state) == first, f"after {step.move}"


def notation_round_trips(match):
    assert not set(match.game.decisions) & set(match.game.outcomes)
    persian = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
    again = gamelib.Match(match.game, manual_chance=True, **_setup(match))
    for step in match.steps[1:]:
        assert step.move.isascii() and step.move == step.move.lower() and "," not in step.move
        again.play(" " + step.move.upper().replace(" ", "  ").translate(persian))
    assert again.state == match.state


def records_round_trip(match):
    again = gamelib.Match.from_json(match.to_json())
    assert again.steps == match.steps
    assert again.to_json() == match.to_json()
    assert records.read(match.to_json()).rulings.keys() == match.game.rulings.keys()


def undo_restores(match):
    again = gamelib.Match(match.game, seed=match.seed, **_setup(match))
    for step in match.steps[1:]:
        if step.actor is not CHANCE:
            before = (again.state, hash(again.state), again.moves(), len(again.steps))
            again.play(step.move)
            again.undo()
            assert (again.state, hash(again.state), again.moves(), len(again.steps)) == before
            again.play(step.move)
    assert again.steps == match.steps


def every_message_has_words(match):
    rng, said = Random(0), {match.result}
    for seat in watchers(match):
        said.update(match.log(seat))
    moves = {step.move for step in match.steps[1:]}
    for now in positions(match, most=25):
        tried = some_moves(now, rng)
        said.update([now.prompt(), *filter(None, map(now.why_not, tried))])
        moves.update(tried)
    for lang in LANGUAGES:
        labels = map(match.game.speaker(lang).label, moves)
        try:
            texts = [*labels, *(message.text(lang) for message in said)]
        except KeyError as error:
            pytest.fail(f"no {lang} words, or no value, for {error}")
        assert all(text.strip() and "{" not in text for text in texts)
    assert {message.rule for message in said} <= match.game.rules.keys()


def _setup(match):
    players, rulings, options = match.setup
    return {"players": players, "rulings": dict(rulings), "options": dict(options)}


PROPERTIES = [
    the_end_is_final,
    moves_and_why_not_agree,
    odds_sum_to_one,
    components_are_conserved,
    notation_round_trips,
    records_round_trip,
    undo_restores,
    every_message_has_words,
]
