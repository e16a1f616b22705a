"""The map: a hex for each place, under a drawing of the rivers."""

from collections import Counter
from math import sqrt

from gamelib.notation import move
from widgets.markup import Html, join, svg, tag, unseen
from widgets.pen import Pen, remembered

from ..components import UNITS
from ..land import AXIAL, BASE_OF, NEIGHBOURS, PLACES, RIVERS, SITES, TERRAIN, TUNNELS, YIELDS
from ..phrases import place
from ..state import Player
from ..views import View
from .art import counted, icon

Army = tuple[int, str, tuple[int, ...]]  # A seat, its faction, and how many of each unit.
Built = tuple[str, str] | None  # A structure and its faction.

_HEX = 100  # From side to side.
_EDGE = _HEX / sqrt(3)
_WIDTH, _HEIGHT = 8 * _HEX, 14 * _EDGE
_CENTRES = {
    at: (_WIDTH / 2 + _HEX * (q + r / 2), _HEIGHT / 2 + 1.5 * _EDGE * r)
    for at, (q, r) in AXIAL.items()
}
STYLES = {at: f"left:{x / _WIDTH:.2%};top:{y / _HEIGHT:.2%}" for at, (x, y) in _CENTRES.items()}
_GROUNDS = {at: f"hex {TERRAIN[at]} {BASE_OF.get(at, '')}".strip() for at in PLACES}
_VERBS = {"step": "to", "harvest": "produce", "site": "at", "pay": "pay", "battle": "attack"}
_VERBS |= {"retreat": "retreat"}


def _bank(one: int, other: int) -> str:
    """The edge between two hexes, as a path."""
    (x1, y1), (x2, y2) = _CENTRES[one], _CENTRES[other]
    dx, dy = (y2 - y1) * _EDGE / _HEX, (x1 - x2) * _EDGE / _HEX
    return f"M{(x1 + x2 - dx) / 2:.0f} {(y1 + y2 - dy) / 2:.0f}l{dx:.0f} {dy:.0f}"


_WATER = "".join(_bank(*river) for river in RIVERS)
RIVER_ART = svg(_WIDTH, _HEIGHT, tag("path.foam", d=_WATER), tag("path", d=_WATER), cls="rivers")


def draw(view: View, pen: Pen) -> Html:
    """The places with all that stands in them, a key, and a switch that enlarges them."""
    s, say = view.table, pen.say
    present: dict[int, list[int]] = {}
    for seat, player in enumerate(s.players):
        for at in player.places():
            present.setdefault(at, []).append(seat)
    built = {at: (name, p.faction) for p in s.players for name, at in p.structures.items()}
    hexes = (_hex(view, at, present.get(at, []), built.get(at), pen) for at in PLACES)
    zoom = tag("label.zoom", tag("input", type="checkbox"), icon("zoom"), unseen(say("board.zoom")))
    return join(zoom, tag("div.atlas", tag("div.land", hexes, RIVER_ART)), _key(pen))


@remembered
def _key(pen: Pen) -> Html:
    words = {unit: pen.say.show(unit) for unit in UNITS}
    words |= {sign: pen.say(f"board.{sign}") for sign in ("tunnel", "token", "river")}
    entries = (tag("span", icon(name), said) for name, said in words.items())
    return tag("div.key", entries, aria_hidden="true")


def _hex(view: View, at: int, seats: list[int], built: Built, pen: Pen) -> Html:
    """A place, as the control that it is at this point of the turn."""
    s = view.table
    armies = tuple(_army(seat, s.players[seat], at) for seat in seats) if seats else ()
    face = _face(at, at in s.tokens, built, armies, s.goods.get(at, ()), pen)
    in_hand = s.trip and s.trip.at == at
    cls = [
        _GROUNDS[at],
        (in_hand or (s.combat and s.combat.at == at)) and "active",
        pen.changed(at, (armies, built, s.goods.get(at))),
    ]
    if s.phase == "move" and view.seat == s.turn and s.turn in seats:
        picks = [move("pick", unit, at) for unit in UNITS if s.me.units(unit, at)]
        legal = [each for each in picks if each in pen.legal]
        if len(legal) > 1:
            return pen.pick(f"hex-{at}", legal, face, cls=cls, style=STYLES[at])
        return pen.move((legal or picks)[0], face, cls=cls, style=STYLES[at])
    tapped = move(_VERBS[s.phase], at) if s.phase in _VERBS and view.seat == s.job.seat else None
    can_be_named = (
        s.phase == "step" or tapped in pen.legal or (s.phase != "retreat" and at not in BASE_OF)
    )
    return pen.spot(tapped if can_be_named else None, face, cls=cls, style=STYLES[at])


def _army(seat: int, player: Player, at: int) -> Army:
    return seat, player.faction, tuple(player.units(unit, at) for unit in UNITS)


@remembered
def _face(
    at: int, token: bool, built: Built, armies: tuple[Army, ...], goods: tuple[str, ...], pen: Pen
) -> Html:
    return join(_signs(at, token, built, pen), _pieces(at, armies, pen), _goods(goods, pen))


def _signs(at: int, token: bool, built: Built, pen: Pen) -> Html:
    say = pen.say
    across = tuple(other for other, river in NEIGHBOURS[at].items() if river)
    words = [
        say.say(place(at)),
        at in TUNNELS and say("board.tunnel"),
        token and say("board.token"),
        built and f"{say.show(built[0])} ({say.show(built[1])})",
        across and say("board.across", places=across),
    ]
    return tag(
        "span.signs",
        unseen(" · ".join(each for each in words if each)),
        at in TUNNELS and icon("tunnel"),
        tag("small", pen.number(at), aria_hidden="true"),
        at in SITES and icon("token" if token else "site"),
        built and tag("span.built", icon(built[0]), cls=built[1]),
    )


def _pieces(at: int, armies: tuple[Army, ...], pen: Pen) -> Html:
    if not armies:
        return tag("span.crop", icon(YIELDS.get(TERRAIN[at], TERRAIN[at])))
    return join(
        tag(
            "span.army",
            unseen(pen.say.seat(seat)),
            (counted(u, n, pen, always=False) for u, n in zip(UNITS, counts, strict=True) if n),
            cls=faction,
        )
        for seat, faction, counts in armies
    )


def _goods(pile: tuple[str, ...], pen: Pen) -> Html | None:
    """Several kinds share one total, until the map is enlarged."""
    kinds = Counter(pile)
    total = len(kinds) > 1 and tag("b.sum", pen.number(len(pile)), aria_hidden="true")
    each = (counted(resource, n, pen) for resource, n in kinds.items())
    return tag("span.goods", each, total, cls=total and "mixed") if pile else None
