"""The shared suite. A game takes it by being a folder in `gamelib/games`."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import gamelib
from gamelib.bots import play_out
from gamelib.seeds import COMMON
from rulebook.audit import audit_game, audit_words
from tests.suite import properties, secrecy
from tests.suite.playing import played, setups

CASES = [(name, setup) for name in gamelib.names() for setup in setups(gamelib.game(name))]
TRANSCRIPT = """
import sys, gamelib
from gamelib.bots import play_out
match = gamelib.Match(sys.argv[1], seed=5)
play_out(match, [gamelib.bot(sys.argv[1], "sensible", n) for n in range(match.setup.players)])
print(match.to_json(), ascii(match.log(0)), ascii(match.view(0)))
"""


@cache
def matches(name, setup):
    """A careless and a mostly sensible game. Playing them shows that they end, and never stick."""
    game = gamelib.game(name)
    seed, agreed = list(setups(game)).index(setup), setups(game)[setup]
    return [played(game, seed, 0, **agreed), played(game, seed + 100, 0.8, **agreed)]


@pytest.mark.parametrize("check", properties.PROPERTIES + secrecy.PROPERTIES)
@pytest.mark.parametrize(("name", "setup"), CASES)
def test_property(name, setup, check):
    for match in matches(name, setup):
        check(match)


def transcripts(script, *arguments):
    """What a script prints in two processes that hash strings differently."""
    return {
        subprocess.run(
            [sys.executable, "-c", script, *arguments],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            cwd=Path(gamelib.__file__).parent.parent,
            capture_output=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "2")
    }


@pytest.mark.parametrize("name", gamelib.names())
def test_a_seed_gives_the_same_game_in_another_process(name):
    assert len(transcripts(TRANSCRIPT, name)) == 1


def test_a_game_that_depends_on_hash_order_is_caught():
    fault = "import gamelib.match; gamelib.match.lucky_number = lambda *key: hash(str(key))\n"
    assert len(transcripts(fault + TRANSCRIPT, "quacks")) == 2


@pytest.mark.parametrize("name", gamelib.names())
def test_random_bots_finish_a_game(name):
    match = gamelib.Match(name, seed=1)
    bots = [gamelib.bot(name, "random", seat) for seat in range(match.setup.players)]
    assert play_out(match, bots).result.rule in match.game.rules


@pytest.mark.parametrize("name", gamelib.names())
def test_the_seeds_are_complete(name):
    assert list(audit_game(gamelib.game(name))) == []


def test_the_shared_words_are_complete():
    assert list(audit_words(COMMON)) == []
