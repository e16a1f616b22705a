"""What a board draws with: words, controls, and a memory of what it drew last time."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from gamelib.notation import Move
from gamelib.wording import Speaker
from widgets.markup import Html, tag, unseen

T = TypeVar("T")
Given = ParamSpec("Given")


@dataclass
class Pen:
    """One drawing of one view. It knows no more than the seat that it draws for."""

    say: Speaker
    live: bool = False
    """Whether the reader can tap. In a lesson the controls are only pictures."""
    legal: Collection[Move] = ()
    picked: str = ""
    """The name of the thing that the reader has selected, such as a piece about to move."""
    hint: Move | None = None
    focus: Collection[str] = ()
    """The parts to draw; all of them if empty."""
    before: Mapping[Hashable, Any] | None = None
    """The `drawn` of the previous drawing."""
    drawn: dict[Hashable, Any] = field(default_factory=dict)
    offered: set[Move] = field(default_factory=set)
    """The moves that have a control. The table gives each other legal move a plain button."""
    parts: set[str] = field(default_factory=set)

    def number(self, value: Any, style: str = "") -> str:
        """A number in the reader's digits."""
        return self.say.show(value, style)

    def changed(self, thing: Hashable, value: Any) -> str:
        """The class `changed` if this thing was drawn with another value last time."""
        self.drawn[thing] = value
        return "changed" if self.before is not None and self.before.get(thing) != value else ""

    def part(self, name: str, title: str, *content: Any, cls: Any = None) -> Html | None:
        """A titled area of the board, unless a lesson has its focus elsewhere."""
        self.parts.add(name)
        if self.focus and name not in self.focus:
            return None
        heading = tag("div.part-title", title) if title else None
        return tag(f"div.part.part-{name}", heading, *content, cls=cls)

    def move(self, move: Move | None, *content: Any, cls: Any = None, **attributes: Any) -> Html:
        """A thing that plays a move when tapped, or says why it cannot. `None` is just a thing."""
        if move is None or not self.live:
            return tag("div.thing", *content, cls=cls, **attributes)
        if move in self.legal:
            self.offered.add(move)
            classes = ["legal", move == self.hint and "hinted", cls]
            return _button(self.say.label(move), content, classes, data_move=move, **attributes)
        return _button(
            _not_allowed(move, self), content, ["refused", cls], data_try=move, **attributes
        )

    def spot(self, move: Move | None, *content: Any, cls: Any = None, **attributes: Any) -> Html:
        """As `move`, for one of many places that are named by their own words, as on a map.

        While it has no legal move only its attributes change, so it need not be laid out anew.
        """
        if not self.live or move in self.legal:
            return self.move(move, *content, cls=cls, **attributes)
        if move is None:
            attributes["disabled"] = True
        else:
            told = filter(None, [_not_allowed(move, self), attributes.get("aria_description")])
            attributes |= {"data_try": move, "aria_description": ": ".join(told)}
        kind = "button.thing.refused" if move else "button.thing"
        return tag(kind, *content, cls=cls, type="button", **attributes)

    def pick(
        self, name: str, moves: Iterable[Move], *content: Any, cls: Any = None, **attributes: Any
    ) -> Html:
        """A thing that is selected first, to offer its `moves` next; a second tap lets it go.

        If none of the moves is legal, a tap says why the first is not.
        """
        moves = tuple(moves)
        legal = [move for move in moves if move in self.legal]
        if not self.live or not legal:
            return self.move(moves[0] if moves else None, *content, cls=cls, **attributes)
        if name == self.picked:
            label = self.say("table.let-go")
            return _button(label, content, ["picked", cls], data_do="pick", **attributes)
        self.offered.update(legal)
        classes = ["legal", self.hint in legal and "hinted", cls]
        return _button(self.say("table.choose"), content, classes, data_pick=name, **attributes)


def remembered(draw: Callable[Given, T]) -> Callable[Given, T]:
    """Draw a piece once for each set of arguments. They are positional and hashable, the pen last.

    The piece is given a pen that only has words, so it can hold no control and mark no change.
    """
    plain: Callable[..., T] = draw

    @lru_cache(maxsize=1024, typed=True)
    def drawn(say: Speaker, *given: Any) -> T:
        return plain(*given, Pen(say))

    @wraps(draw)
    def recalled(*given: Any) -> T:
        return drawn(given[-1].say, *given[:-1])

    return cast(Callable[Given, T], recalled)


@remembered
def _not_allowed(move: Move, pen: Pen) -> str:
    return pen.say("table.not-allowed", move=move)


def _button(label: str, content: Any, cls: Any, **attributes: Any) -> Html:
    return tag("button.thing", unseen(f"{label}:"), content, cls=cls, type="button", **attributes)
