"""Plays many seeded games between bots, on any `concurrent.futures` executor.

>>> figures = simulate(plan("quacks", bots=["sensible", "random"], games=4))
>>> figures["rounds"]["mean"]
9.0
"""

from rulebook.simulation.plans import Plan, plan
from rulebook.simulation.running import simulate

__all__ = ["Plan", "plan", "simulate"]
