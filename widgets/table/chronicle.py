"""The table's log. A step is put into words once, however often the table is drawn."""

from typing import NamedTuple

from gamelib import Match
from gamelib.history import Step
from gamelib.messages import heard
from gamelib.wording import Speaker
from widgets.markup import Html, join, tag
from widgets.pieces import line


class _Told(NamedTuple):
    step: Step
    sentences: list[str]
    fresh: Html
    old: Html


class Chronicle:
    """What one speaker has said of a match's steps, to each seat."""

    def __init__(self, say: Speaker) -> None:
        self._say = say
        self._told: dict[tuple[int | None, int], _Told] = {}

    def sentences(self, match: Match, seat: int | None, since: int) -> list[str]:
        """The events as a seat saw them, from step `since` on."""
        steps = range(since, len(match.steps))
        return [each for index in steps for each in self._of(match, seat, index).sentences]

    def lines(self, match: Match, seat: int | None, first: int, fresh: int) -> list[Html]:
        """The same as list items, from step `first` on, and marked as news from step `fresh`."""
        told = {index: self._of(match, seat, index) for index in range(first, len(match.steps))}
        return [each.old if index < fresh else each.fresh for index, each in told.items()]

    def _of(self, match: Match, seat: int | None, index: int) -> _Told:
        step, told = match.steps[index], self._told.get((seat, index))
        if told is None or told.step is not step:  # After an undo, another step has its place.
            events, say = heard(match.game, step.log, seat), self._say
            fresh, old = (
                join(tag("li", line(event, say, mark), data_key=index) for event in events)
                for mark in ("fresh", None)
            )
            sentences = [say.say(event.cite) for event in events]
            told = self._told[seat, index] = _Told(step, sentences, fresh, old)
        return told
