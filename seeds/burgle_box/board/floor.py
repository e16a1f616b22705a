"""A floor from above: its tiles and walls, all that lies on them, and the guard's coming path."""

from collections.abc import Iterator
from typing import Any

from gamelib.notation import Move, move
from widgets.markup import Html, join, tag, unseen
from widgets.pen import Pen, remembered

from .. import forecast
from ..components import COMPUTERS, SAFE
from ..grid import COLUMNS, LINES, SQUARES, XY, Walls
from ..state import OUTSIDE, Floor, Place, State
from ..ways import leads_up
from . import art

_NOTHING = forecast.Coming((), goes_on=False)


def part(s: State, level: int, pen: Pen, routes: bool) -> Html | None:
    """The floor in play."""
    is_shown = not pen.focus or "floor" in pen.focus
    return pen.part("floor", "", is_shown and draw(s, level, pen, routes))


def draw(s: State, level: int, pen: Pen, routes: bool) -> Html:
    """A floor under its heading."""
    floor = s.floor(level)
    is_bound = bool(floor.goal) and floor.goal != floor.guard and s.phase != "over"
    coming = forecast.coming(s, level) if routes and is_bound and s.phase == "act" else _NOTHING
    tiles = (_tile(s, (level, square), coming, pen) for square in SQUARES)
    route = floor.plan.path(floor.guard, floor.goal) if routes and is_bound else ()
    plan = tag("div.plan", tiles, lines(floor, max(route, coming.squares, key=len)))
    return join(_heading(s, level, coming, pen), plan)


def _heading(s: State, level: int, coming: forecast.Coming, pen: Pen) -> Html:
    floor = s.floor(level)
    name = tag("b", pen.say("board.floor", n=level))
    if not floor.guard:
        return tag("div.topline", name, tag("span", pen.say("board.no-guard")))
    words = pen.say("board.pace-then-card" if coming.goes_on else "board.pace", n=floor.pace)
    words = pen.say("board.resting") if floor.donuts else words
    return tag(
        "div.topline", name, tag("span", words, cls=pen.changed(("pace", level), floor.pace))
    )


def lines(floor: Floor, route: tuple[str, ...]) -> Html:
    """The walls and the guard's path, drawn over the tiles."""
    walls = ""
    for wall in floor.walls:
        (x, _), (u, v) = (XY[square] for square in wall.split("-"))
        walls += f"M{u} {v}" + ("v1" if u > x else "h1")
    squares = (floor.guard, *route) if route else ()
    points = " ".join(f"{XY[each][0] + 0.5} {XY[each][1] + 0.5}" for each in squares)
    size = len(COLUMNS)
    return tag(
        "svg.lines",
        points and tag("polyline.route", points=points),
        walls and (tag("path.wall-edge", d=walls), tag("path.walls", d=walls)),
        viewBox=f"0 0 {size} {size}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )


def taps(place: Place) -> tuple[Move, Move]:
    """What can be done to a tile in a turn."""
    return move("peek", *place), move("move", *place)


def pick_name(place: Place) -> str:
    """What a face-down tile is called while the player chooses between peeking and moving."""
    return f"{place[0]} {place[1]}"


def _tile(s: State, place: Place, coming: forecast.Coming, pen: Pen) -> Html:
    (level, square), kind = place, s.tiles.get(place, "")
    floor = s.floor(level)
    drawing = "open" if kind == SAFE and floor.opened else kind
    step = coming.squares.index(square) + 1 if square in coming.squares else 0
    pieces = _number(s, place, pen), _figures(s, place, pen), tuple(_tokens(s, place, pen))
    content = _face(square, drawing, *pieces, step, pen)
    classes = [
        "tile",
        art.family(kind) if kind else "back",
        square in floor.alarms and "ringing",
        pen.changed(place, (drawing, square in floor.alarms, square in floor.cracked)),
    ]
    walls = _walls(square, floor.walls, pen)
    if pen.live:  # A description takes no layout, which is dear when two floors change places.
        return _control(s, place, content, pen, cls=classes, aria_description=walls)
    return pen.move(None, content, walls and unseen(walls), cls=classes)


@remembered
def _walls(square: str, walls: Walls, pen: Pen) -> str | None:
    ends = (other for wall in walls if square in wall for other in wall.split("-"))
    walled = tuple(other for other in ends if other != square)
    return pen.say("board.walls", squares=walled) if walled else None


@remembered
def _face(
    square: str,
    drawing: str,
    number: Html | None,
    figures: tuple[Html, ...],
    tokens: tuple[Html, ...],
    step: int,
    pen: Pen,
) -> Html:
    """All that shows on a tile. `step` counts the guard's steps to it, if he is coming."""
    return join(
        tag("small.place", pen.say.show(square, "CODE")),
        number,
        bool(figures or drawing) and tag("span.spot", figures or art.icon(drawing)),
        tag("span.label", pen.say(f"board.tiles.{drawing}"))
        if drawing
        else unseen(pen.say("board.face-down")),
        bool(tokens) and tag("span.tokens", tokens),
        bool(step) and tag("b.pace", unseen(pen.say("board.step")), pen.number(step)),
    )


def _control(s: State, place: Place, content: Html, pen: Pen, **marks: Any) -> Html:
    peek, go = taps(place)
    if s.phase == "pick":
        return pen.spot(move("pick", *place), content, **marks)
    if s.phase != "act" or place == s.me.place:
        return pen.spot(None, content, **marks)
    if peek in pen.legal:
        return pen.pick(pick_name(place), (peek, go), content, **marks)
    return pen.spot(go, content, **marks)


def _number(s: State, place: Place, pen: Pen) -> Html | None:
    """A tile's number: gold while the safe needs it, and ticked once it is marked."""
    floor = s.floor(place[0])
    is_marked = place[1] in floor.cracked
    is_needed = place[1] in LINES.get(floor.safe, ()) and not (is_marked or floor.opened)
    return _digit(s.numbers.get(place), is_marked, is_needed, pen)


@remembered
def _digit(number: int | None, is_marked: bool, is_needed: bool, pen: Pen) -> Html | None:
    if number is None:
        return tag("b.digit.needed", pen.say("board.unknown")) if is_needed else None
    words = unseen(pen.say("board.marked" if is_marked else "board.number"))
    shown = is_marked and art.icon("cracked"), pen.number(number)
    return tag("b.digit", words, shown, cls=[is_marked and "marked", is_needed and "needed"])


def _figures(s: State, place: Place, pen: Pen) -> tuple[Html, ...]:
    figures = []
    for seat in s.on(place):
        pawn = art.pawn(seat, pen, pen.changed(("pawn", seat), place))
        is_active = seat == s.turn and s.phase != "over"
        figures.append(
            tag("span.body", unseen(pen.say.seat(seat)), pawn, cls=is_active and "active")
        )
    if s.guarded(place):
        figures.append(tag("span.body", art.guard(pen, pen.changed(("guard", place[0]), place))))
    return tuple(figures)


def _tokens(s: State, place: Place, pen: Pen) -> Iterator[Html]:
    (level, square), kind = place, s.tiles.get(place, "")
    floor = s.floor(level)
    if square == floor.goal and square != floor.guard:
        yield tag("b.goal", unseen(pen.say("board.goal")), pen.number(floor.speed))
    signs = {
        "alarm": square in floor.alarms,
        "entrance": place == s.entrance and bool(s.on(OUTSIDE)),
        "up": kind != "stairs" and leads_up(s, place),
        "down": leads_up(s, (level - 1, square)),
        "unlocked": place in s.unlocked,
        "broken": place in s.broken,
        "crow": place == s.crow,
        "donuts": floor.donuts and square == floor.guard,
    }
    for name in filter(signs.__getitem__, signs):
        words = unseen(pen.say(f"board.signs.{name}"))
        yield tag("span.sign", words, art.icon(name), cls=name == "alarm" and name)
    counts = {
        "dice": kind == SAFE and not floor.opened and floor.dice,
        "hack": kind in COMPUTERS and s.hacks[COMPUTERS[kind]],
        "stealth": s.hiding.get(place, 0),
        "loot": sum(at == place for at, _ in s.lying),
    }
    for name in filter(counts.__getitem__, counts):
        words = unseen(pen.say(f"board.signs.{name}"))
        changed = pen.changed((name, place), counts[name])
        yield tag("span.sign", words, art.icon(name), pen.number(counts[name]), cls=changed)
