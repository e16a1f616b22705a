"""What a game is: a few functions over immutable states."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeVar

from gamelib import seeds
from gamelib.notation import Move
from gamelib.outline import Outline, Rule, read_outline
from gamelib.wording import Cite, Speaker, cite

State = TypeVar("State")
View = TypeVar("View")


class Chance(Enum):
    """Who moves when a die is rolled or something is drawn unseen."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"


CHANCE: Final = Chance.CHANCE
Actor = int | Chance | None  # A seat, chance, or nobody once the game is over.


class Setup(NamedTuple):
    """What was agreed before play."""

    players: int
    rulings: tuple[tuple[str, str], ...]
    options: tuple[tuple[str, int], ...] = ()

    def reading(self, ruling: str) -> str:
        """The reading in force."""
        for name, reading in self.rulings:
            if name == ruling:
                return reading
        raise KeyError(ruling)

    def option(self, name: str) -> int:
        """The value of an option."""
        return dict(self.options)[name]


class Ending(NamedTuple):
    """How a game came out."""

    winners: tuple[int, ...]
    scores: tuple[int, ...] | None
    why: Cite


class Entry(NamedTuple):
    """One line of the referee's log."""

    key: str
    slots: dict[str, Any]
    only_for: int | None = None
    reveals: bool = False


class Log(list[Any]):
    """What happened during one move. Each line cites `"rule-id/message"`.

    Few lines are ever read, so each is kept as a bare tuple. Iterating gives each as an `Entry`.
    """

    __slots__ = ()

    def tell(self, key: str, /, **slots: Any) -> None:
        """Tell everyone something that discloses no secret."""
        self.append((key, slots, None, False))

    def whisper(self, to: int, key: str, /, **slots: Any) -> None:
        """Tell one seat alone."""
        self.append((key, slots, to, False))

    def reveal(self, key: str, /, **slots: Any) -> None:
        """Tell everyone something that was a secret until now."""
        self.append((key, slots, None, True))

    def __iter__(self) -> Iterator[Entry]:
        return map(Entry._make, super().__iter__())


class _Unread(Log):
    __slots__ = ()

    def tell(self, key: str, /, **slots: Any) -> None:
        pass

    def whisper(self, to: int, key: str, /, **slots: Any) -> None:
        pass

    reveal = tell


UNREAD: Final[Log] = _Unread()
"""A log that keeps nothing, for a move whose story nobody is waiting to hear."""


def not_now(prompt: Cite) -> Cite:
    """The objection to a move that belongs to another phase."""
    return cite("not-now", because=prompt)


def _no_options(players: int) -> Mapping[str, Sequence[int]]:
    return {}


def _in_the_open(state: Any, move: Move, seat: int | None) -> str:
    return move


@dataclass(frozen=True, repr=False)
class Game(Generic[State, View]):
    """A game's rules. A state has a `.setup`, a view has a `.seat`, and both are hashable."""

    name: str
    players: range
    decisions: Sequence[Move]
    """Every move that a player could ever name."""
    outcomes: Sequence[Move]
    """Every outcome of chance."""
    figures: Mapping[str, Any]
    """The numbers that the game's words may use as slots."""
    start: Callable[[Setup, Log], State]
    to_move: Callable[[State], Actor]
    prompt: Callable[[State], Cite]
    """What the game is waiting for, in words that every seat may hear."""
    candidates: Callable[[State], Iterable[Move]]
    """A narrow superset of the legal decisions."""
    objection: Callable[[State, Move], Cite | None]
    """Why a decision is not allowed now. This is the only statement of legality."""
    odds: Callable[[State], Mapping[Move, int]]
    """At a chance step, the possible outcomes and their weights."""
    apply: Callable[[State, Move, Log], State]
    ending: Callable[[State], Ending]
    """How a finished game came out."""
    view: Callable[[State, int | None], View]
    """What a seat knows; `None` is a spectator."""
    imagine: Callable[[View, Random], State]
    """A random state that fits a view, with every secret dealt afresh."""
    census: Callable[[State], Mapping[str, int]]
    """Counts of components that no move may change."""
    sensible: Callable[[View, Sequence[Move], Random], Move]
    """The game's own bot."""
    options: Callable[[int], Mapping[str, Sequence[int]]] = _no_options
    """For a number of players, each option's allowed values, default first."""
    mask: Callable[[State, Move, int | None], str] = _in_the_open
    """How a move looks to a seat. Moves that it cannot tell apart look the same."""
    secrets: bool = False
    """Whether one seat knows things that another must not see."""
    cooperative: bool = False
    search_pays: bool = False
    """Whether the `mcts` bot has been measured to beat `sensible`. If so, a table offers it."""

    @cached_property
    def outline(self) -> Outline:
        """The game's `rules.toml`."""
        return read_outline(self.name, self.speaker)

    @property
    def rules(self) -> Mapping[str, Rule]:
        """Every rule, by its permanent id."""
        return self.outline.rules

    @cached_property
    def rulings(self) -> Mapping[str, Rule]:
        """The rulings that can be switched, each with its `.readings`."""
        return {rule.id: rule for rule in self.rules.values() if rule.readings}

    @cached_property
    def readings(self) -> Mapping[str, tuple[str, ...]]:
        """The readings of each ruling that can be switched, default first."""
        return {name: ruling.readings for name, ruling in self.rulings.items()}

    @cached_property
    def vocabulary(self) -> Mapping[str, Move]:
        """Every decision and outcome, by its notation."""
        return {move: move for move in (*self.decisions, *self.outcomes)}

    @cached_property
    def chance_moves(self) -> frozenset[Move]:
        """The outcomes, as a set."""
        return frozenset(self.outcomes)

    def speaker(self, lang: str, seats: Sequence[str] = ()) -> Speaker:
        """A speaker of this game's words, who calls the players by the names in `seats`."""
        return Speaker(lang, seeds.speaker(self.name, lang).words, self.figures, seats)

    def legal(self, state: State) -> tuple[Move, ...]:
        """The legal decisions: the candidates that meet no objection."""
        candidates, objection, legal = self.candidates, self.objection, []
        for move in candidates(state):
            if objection(state, move) is None:
                legal.append(move)
        return tuple(legal)

    def __repr__(self) -> str:
        return f"gamelib.game({self.name!r})"


AnyGame = Game[Any, Any]
