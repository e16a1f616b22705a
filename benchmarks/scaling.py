"""Shows that a move and an undo cost no more in a long game, and a long simulation no more memory.

Exits with 1 if either grows by more than the noise allowed for.
"""

import argparse
import subprocess
import sys
import time
from random import Random

import gamelib
from gamelib import Match

LONG = 100_000  # Steps of history.
NOISE = 0.5  # Megabytes by which two runs of one simulation may differ.
_PEAK = """
import resource, sys
from rulebook.cli import main
main(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1024**2 if sys.platform == "darwin" else 1024))
"""


def costs(name: str) -> tuple[float, float, float, float]:
    """Microseconds for a move and for an undo, after the real history and after a very long one.

    Both replay the same game, since positions differ in cost whatever came before them.
    """
    short, rng, moves = Match(name, seed=1), Random(1), []
    long = short.copy()
    long.steps.stored[:0] = long.steps[:1] * LONG
    trial = short.copy()
    while trial.moves():
        moves.append(rng.choice(trial.moves()))
        trial.play(moves[-1])
    best = [float("inf")] * 4
    for _ in range(15):
        for at, match in ((0, short), (2, long)):
            began = time.process_time()
            for move in moves:
                match.play(move)
            played = time.process_time()
            for _ in moves:
                match.undo()
            best[at] = min(best[at], played - began)
            best[at + 1] = min(best[at + 1], time.process_time() - played)
    move_short, undo_short, move_long, undo_long = (1e6 * each / len(moves) for each in best)
    return move_short, move_long, undo_short, undo_long


def peak_megabytes(name: str, bots: str, games: int) -> float:
    """The most memory that `rulebook simulate` holds, in a process of its own."""
    flags = ["simulate", name, "--bots", bots, "--games", str(games)]
    done = subprocess.run([sys.executable, "-c", _PEAK, *flags], capture_output=True, check=True)
    return float(done.stdout.split()[-1])


def main() -> int:
    """Print both measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", default="random", help="that play while memory is measured")
    parser.add_argument("--game", choices=gamelib.names(), help="by default, each in turn")
    asked, grew = parser.parse_args(), False
    names = [asked.game] if asked.game else gamelib.names()
    for name in names:
        move, late_move, undo, late_undo = costs(name)
        print(f"{name:14} move {move:5.1f} us, {late_move:5.1f} after {LONG:,} steps;", end=" ")
        print(f"undo {undo:4.1f} us, {late_undo:4.1f}", flush=True)
        grew |= late_move > 1.5 * move or late_undo > 1.5 * undo
    if sys.platform == "win32":
        print("Memory is not measured on Windows.")
        return int(grew)
    for name in names:
        few, many = (peak_megabytes(name, asked.bots, games) for games in (1_000, 10_000))
        print(f"simulate {name}: {few:.1f} MB for 1,000 games, {many:.1f} MB for 10,000")
        grew |= many > few + NOISE
    return int(grew)


if __name__ == "__main__":
    sys.exit(main())
