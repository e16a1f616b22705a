"""One drawing module per game, found by the game's name, with a style sheet of the same name.

A board module has `EMBLEM`, the path of a 24 by 24 line drawing, and `draw(view, pen)`.
"""

import importlib
from typing import Any

from widgets.markup import Html, svg, tag
from widgets.pen import Pen


def draw(game: str, view: Any, pen: Pen) -> Html:
    """A view of a game as a board. Boards are never mirrored."""
    board = tag("div.board", _module(game).draw(view, pen), cls=game, dir="ltr")
    if unknown := set(pen.focus) - pen.parts:
        known = ", ".join(sorted(pen.parts))
        raise ValueError(f"the {game} board has no part {min(unknown)!r} here; it has {known}")
    return tag("div.board-box", board)


def emblem(game: str) -> Html:
    """The game's sign."""
    return svg(24, 24, tag("path", d=_module(game).EMBLEM), cls="emblem")


def _module(game: str) -> Any:
    return importlib.import_module(f"{__name__}.{game}")
