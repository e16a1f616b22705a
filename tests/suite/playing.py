"""Seeded games for the shared suite to examine."""

from random import Random

import gamelib

LONGEST = 20_000  # Steps. No game comes near it.


def setups(game):
    """Each player count and option, each reading by itself, and a few mixtures, by name."""
    found = {}
    for players in game.players:
        found[f"{players}p"] = {"players": players}
        for name, values in game.options(players).items():
            for value in values[1:]:
                found[f"{players}p-{name}={value}"] = {"players": players, "options": {name: value}}
    rng = Random(game.name)
    for name, ruling in game.rulings.items():
        for reading in ruling.readings[1:]:
            players = rng.choice(game.players)
            found[f"{name}={reading}"] = {"players": players, "rulings": {name: reading}}
    for n in range(2):
        mixture = {name: rng.choice(ruling.readings) for name, ruling in game.rulings.items()}
        found[f"mixture-{n}"] = {"players": rng.choice(game.players), "rulings": mixture}
    return found


def played(game, seed, care, **setup):
    """A whole game, in which a share `care` of the decisions is sensible and the rest random."""
    match, rng = gamelib.Match(game, seed=seed, **setup), Random(seed)
    while match.to_move is not None:
        assert match.moves(), f"no move: {match.prompt()}"
        assert len(match.steps) < LONGEST, "the game does not end"
        if rng.random() < care:
            match.play(game.sensible(match.view(match.to_move), match.moves(), rng))
        else:
            match.play(rng.choice(match.moves()))
    return match


def position(match, state):
    """A match that stands still at a state, even if chance is to move."""
    return match.with_chance(manual=True).at(state)


def positions(match, most=None):
    """The positions of a played match, or a seeded sample that has each kind of prompt."""
    states = [step.state for step in match.steps]
    if most is not None and len(states) > most:
        Random(match.seed).shuffle(states)
        by_prompt = {position(match, state).prompt().cite.key: state for state in states}
        states = [*by_prompt.values(), *states[: max(most - len(by_prompt), 0)]]
    return [position(match, state) for state in states]


def watchers(match):
    """Every seat, and a spectator."""
    return [*range(match.setup.players), None]


def some_moves(match, rng, most=60):
    """The legal moves, and a sample of all the others."""
    everything = list(match.game.vocabulary.values())
    return [*match.moves(), *rng.sample(everything, min(most, len(everything)))]
