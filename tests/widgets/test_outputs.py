"""What a widget leaves in a saved notebook, and what it gives a site's page."""

import json
import re
from functools import partial
from random import Random

import anywidget._util
import pytest

import classroom
import gamelib
from classroom.jupyter import Exercise
from rulebook.content import shell
from widgets import Board, Checklist, Table
from widgets.language import language, use_language
from widgets.table import browser
from widgets.testing.reading import Reading

VIEW = "application/vnd.jupyter.widget-view+json"


def saved(table):
    data, _ = table._repr_mimebundle_()
    return data["text/html"], data["text/plain"], table.html


@pytest.mark.parametrize("given", [gamelib.Match, lambda game, seed: game])
def test_a_saved_table_is_the_same_whatever_its_secrets(given):
    tables = [Table(given("watergate", seed=seed), seed=seed) for seed in range(987_650, 987_656)]
    assert len({table.match.view(0) for table in tables}) > 1
    for table in tables:
        alike = table.match.at(table.match.game.imagine(table.match.view(None), Random(1)))
        assert "98765" not in str(saved(table)) and "data-agreed" not in saved(table)[0]
        assert saved(table)[:2] == saved(Table(alike))[:2]


@pytest.mark.parametrize("seed", [5, 6])
def test_a_sites_table_starts_from_its_match(seed):
    match = gamelib.Match("watergate", seed=seed)
    with shell.fresh_sheet() as sheet:
        sheet.run(f"import gamelib, widgets\nwidgets.Table(gamelib.Match('watergate', {seed=}))")
    (agreed,) = Reading(sheet.cells[0][0]["data"]["text/html"]).values("data-agreed")
    file = browser.answer((browser.sit_down(json.loads(agreed)), {"do": "file"}))["file"]
    assert gamelib.Match.from_json(file["text"]).to_json() == match.to_json()


@pytest.mark.parametrize("make", [Table, partial(Checklist, slots=lambda match: {"market": ()})])
def test_anywidgets_display_metadata_is_kept(make, monkeypatch):
    monkeypatch.setattr(anywidget._util, "get_repr_metadata", lambda: {VIEW: {"colab": 1}})
    widget = make("scythe")
    data, metadata = widget._repr_mimebundle_()
    assert metadata == {VIEW: {"colab": 1}} and data[VIEW]["model_id"] == widget.model_id


@pytest.mark.parametrize(
    "styles",
    [
        lambda: Board(gamelib.Match("quacks", seed=1)).get_state()["_css"],
        lambda: Table("quacks").get_state()["_css"],
        lambda: Exercise("qk-can-buy").get_state()["_css"],
        lambda: classroom.hint("qk-can-buy")._repr_html_(),
    ],
)
def test_a_widget_carries_the_styles_of_its_own_game_alone(styles):
    assert set(re.findall(r'\[data-game="(\w+)"\]', styles())) == {"quacks"}


def test_a_board_goes_without_the_script_and_the_rules():
    state = Board(gamelib.Match("quacks", seed=1)).get_state()
    assert len(json.dumps(state)) - len(state["html"]) < 25_000 and state["notes"] == {}


def test_a_pages_language_ends_with_the_page():
    with shell.fresh_sheet():
        use_language("fa")
    assert language() == "en"
