"""Board-game rules that run. Every refusal, event and ending cites the rule behind it.

>>> import gamelib
>>> match = gamelib.Match("quacks", players=2, seed=7)
>>> match.moves()
('draw', 'stop')
>>> match.why_not("buy purple").rule
'draw-or-stop'
"""

from gamelib.bots import bot
from gamelib.catalogue import game, names
from gamelib.match import Match
from gamelib.messages import IllegalMove
from gamelib.protocol import CHANCE

__all__ = ["CHANCE", "IllegalMove", "Match", "bot", "game", "names"]
