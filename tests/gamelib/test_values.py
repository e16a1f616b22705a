from typing import NamedTuple

import pytest

from gamelib.luck import pick
from gamelib.piles import blind_draw
from gamelib.values import edited, quick


@quick
class Pot(NamedTuple):
    chips: tuple
    cls: str = "small"
    owner: int | None = 0


def test_a_quick_copy_changes_only_what_is_named():
    pot = Pot(("red",))
    assert repr(pot._replace(owner=None)) == "Pot(chips=('red',), cls='small', owner=None)"
    assert repr(edited(pot, "chips", (), {"cls": "big"})) == "Pot(chips=(), cls='big', owner=0)"
    assert pot == (("red",), "small", 0)
    with pytest.raises(TypeError, match="lid"):
        pot._replace(lid=True)


def test_lots_fall_as_their_weights_do():
    lots = blind_draw("card", (1, 1, 5))
    assert lots == {"card 1": 2, "card 5": 1}
    for weights in (lots, dict(lots)):
        assert [pick(weights, n) for n in range(4)] == ["card 1", "card 1", "card 5", "card 1"]
