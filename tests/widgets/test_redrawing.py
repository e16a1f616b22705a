"""A table remembers much of what it has drawn. That must never change what it shows."""

from fractions import Fraction
from random import Random

import pytest

import gamelib
from gamelib.notation import move
from gamelib.wording import LANGUAGES, Text
from widgets import boards
from widgets.markup import tag
from widgets.pen import Pen
from widgets.table import browser
from widgets.table.presenter import Presenter
from widgets.table.screen import screen
from widgets.table.seating import seated


def seen_afresh(presenter):
    """The screen of a new table at the same point of the same game."""
    table = presenter.table
    match = gamelib.Match.from_json(table.match.to_json())
    fresh = Presenter(match, table.seating, table.lang).table
    fresh.viewer, fresh.notice = table.viewer, table.notice
    return screen(fresh)[0]


@pytest.mark.parametrize("game", gamelib.names())
def test_after_moves_and_undos_the_screen_is_that_of_a_new_table(game):
    match, rng = gamelib.Match(game, seed=2), Random(2)
    presenter = Presenter(match, seated(match), "fa")
    for number in range(1, 25):
        legal = presenter.table.legal
        tap = {"do": "move", "value": rng.choice(legal)} if legal else {"do": "bot"}
        presenter.answer(tap if number % 4 else {"do": "undo"})
        if number % 4 == 2:
            assert screen(presenter.table)[0] == seen_afresh(presenter)


def test_the_whole_log_is_shown_until_the_readers_next_move():
    match = gamelib.Match("quacks", seed=2)
    presenter = Presenter(match, seated(match, ["person", "person"]), "en")

    def play():
        return presenter.answer({"do": "move", "value": presenter.table.legal[-1]})["html"]

    opening = match.log(0)[0].text("en")
    assert [opening in play() for _ in range(30)][::29] == [True, False]
    assert opening in presenter.answer({"do": "whole-log"})["html"]
    assert opening not in play()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", gamelib.names())
def test_a_tables_speaker_draws_the_board_that_a_plain_one_does(game, lang):
    match, rng = gamelib.Match(game, seed=1), Random(1)
    practised = seated(match).speaker(match, lang)
    plain = match.game.speaker(lang, practised.seats)
    for _ in range(15):
        pens = (Pen(say, live=True, legal=match.moves()) for say in (practised, plain))
        first, second = (boards.draw(game, match.view(match.to_move), pen) for pen in pens)
        assert first == second
        if match.moves():
            match.play(rng.choice(match.moves()))


def test_equal_values_that_read_apart_are_remembered_apart():
    match = gamelib.Match("quacks")
    say = seated(match).speaker(match, "en")
    assert [say.show(half) for half in (0.5, Fraction(1, 2))] == ["0.5", "1/2"]
    assert [say.show((each,)) for each in (Text("stop"), move("stop"))] == ["stop", "Stop"]
    assert say.show([1, 2]) == "1 and 2"
    drawn = [tag("i", data_n=value) for value in (0, False, 1, True)]
    assert drawn == ['<i data-n="0"></i>', "<i></i>", '<i data-n="1"></i>', "<i data-n></i>"]


@pytest.mark.parametrize("game", gamelib.names())
def test_a_rehearsal_leaves_the_readers_table_alone(game):
    agreed = dict.fromkeys(("players", "rulings", "options", "seats", "names"))
    number = browser.sit_down({**agreed, "game": game, "seed": 5, "lang": "en"})
    before = browser.answer((number, {"do": "show"}))
    rehearsed = [browser.rehearse(number) for _ in range(12)]
    assert not any("refused" in reply for reply in rehearsed)
    assert len({reply["html"] for reply in rehearsed}) > 6
    assert browser.answer((number, {"do": "show"})) == before
