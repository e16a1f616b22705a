import copy
import pickle
from typing import NamedTuple

import pytest

from gamelib.luck import pick
from gamelib.piles import blind_draw
from gamelib.values import edited, quick, remembered


@quick
class Pot(NamedTuple):
    chips: tuple
    cls: str = "small"
    owner: int | None = 0


@quick
class Bag(NamedTuple):
    chips: tuple

    @remembered
    def colours(self):
        return frozenset(self.chips)


def test_a_remembered_fact_is_no_part_of_the_value_or_of_a_changed_copy():
    bag = Bag(("red", "red"))
    assert bag.colours == {"red"} and bag.colours is bag.colours
    assert (repr(bag), hash(bag)) == ("Bag(chips=('red', 'red'))", hash((("red", "red"),)))
    assert bag._replace(chips=("blue",)).colours == {"blue"}
    assert edited(bag, "chips", (), {}).colours == set()
    for twin in (copy.deepcopy(bag), pickle.loads(pickle.dumps(bag))):
        assert (type(twin), twin, twin.colours) == (Bag, bag, {"red"})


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
