"""A player mat: what its owner has, and a column for each pair of actions."""

from gamelib.notation import Move, move
from widgets.markup import Html, join, tag, unseen
from widgets.pen import Pen, remembered

from .. import phrases
from ..components import BOTTOMS, CUBES, MATS, ONE_TIME, ONGOING, PIECES, STRUCTURES, TOPS
from ..state import State
from .art import counted, held, holdings, icon, owner, several


def draw(s: State, seat: int, pen: Pen) -> Html:
    """The mat. Its boxes are controls only on its owner's turn."""
    player = s.players[seat]
    phase = s.phase if seat == s.turn else ""
    stock = (
        held(resource, n, pen.changed((seat, resource), n), pen)
        for resource, n in s.stock(seat).items()
    )
    ask, done = move("ask"), move("done")
    return join(
        tag("div.holdings", holdings(player, pen, "coins", "power", "popularity", "cards"), stock),
        tag("div.columns", (_column(s, seat, action, phase, pen) for action in BOTTOMS)),
        _factory_card(s, seat, phase, pen) if player.factory_card else None,
        tag(
            "div.plate",
            owner(s, seat, pen),
            tag("small", pen.say("board.mat", mat=player.mat)),
            ask in pen.legal and phase != "option" and asking(pen),
            phase in PIECES and done in pen.legal and _aside(done, pen.say("board.forgo"), pen),
        ),
    )


def asking(pen: Pen) -> Html:
    """The control for taking less."""
    return _aside(move("ask"), pen.say.label(move("ask")), pen)


def _aside(tapped: Move, words: str, pen: Pen) -> Html:
    """A move that is seldom wanted, and so should not get the table's big button."""
    return pen.move(tapped, tag("small", words, aria_hidden="true"), cls="quiet", data_aside=True)


def _column(s: State, seat: int, action: str, phase: str, pen: Pen) -> Html:
    player, say = s.players[seat], pen.say
    column = MATS[player.mat].columns[action].top
    options = [option for option, top in TOPS.items() if top.column == column]
    cost = s.top_offer(seat, options[0]).cost
    built = (name for name in player.structures if STRUCTURES[name] == column)
    chosen = player.column == column
    return tag(
        "div.column",
        tag(
            "div.heading",
            tag("b", say.show(column), [(icon(name), unseen(say.show(name))) for name in built]),
            tag("span.cost", several(cost, pen)) if cost else tag("small", say("board.free")),
            chosen and unseen(say("board.token-here")),
        ),
        (_top(s, seat, option, phase, pen) for option in options),
        _bottom(s, seat, action, phase, pen),
        cls=[chosen and "chosen", player.faction],
    )


def _top(s: State, seat: int, option: str, phase: str, pen: Pen) -> Html:
    [(thing, n)] = s.top_offer(seat, option).gain.items()
    face = _top_face(option, thing, n, option in CUBES and option not in s.players[seat].cubes, pen)
    cls = ["top", pen.changed((seat, option, "top"), n)]
    if phase == "upgrade" and option in CUBES:
        return pen.pick(option, (move("upgrade", option, each) for each in BOTTOMS), face, cls=cls)
    return pen.spot(move("top", option) if phase == "top" else None, face, cls=cls)


@remembered
def _top_face(option: str, thing: str, n: int, has_cube: bool, pen: Pen) -> Html:
    return join(
        tag("span.amount", icon(thing), tag("b", pen.number(n))),
        tag("small", pen.say(f"board.gives.{option}")),
        has_cube and tag("span.cube"),
    )


@remembered
def _bottom_face(mat: str, action: str, price: int, enlisted: bool, pen: Pen) -> Html:
    say, column, (resource, _, ongoing) = pen.say, MATS[mat].columns[action], BOTTOMS[action]
    bonus = enlisted and unseen(say("board.enlisted", gain=phrases.amount(ongoing, ONGOING)))
    return join(
        tag("b", say.show(action)),
        tag(
            "span.terms",
            tag("span.cost", counted(resource, price, pen)),
            bool(column.coins) and tag("span.pays", counted("coins", column.coins, pen)),
        ),
        tag(
            "span.terms",
            [tag("span.slot")] * (price - column.lowest),
            unseen(say("board.lowest", n=column.lowest)),
            tag("span.bonus", icon("recruit"), icon(ongoing), bonus, cls=enlisted and "enlisted"),
        ),
    )


def _bottom(s: State, seat: int, action: str, phase: str, pen: Pen) -> Html:
    player = s.players[seat]
    column = MATS[player.mat].columns[action]
    price, enlisted = player.price(action), action in player.recruits
    face = _bottom_face(player.mat, action, price, enlisted, pen)
    cls = ["bottom", pen.changed((seat, action), (price, enlisted))]
    tapped: Move | None = None
    if phase == "recruit":
        return pen.pick(action, (move("enlist", action, each) for each in ONE_TIME), face, cls=cls)
    if phase == "upgrade" and pen.picked in CUBES:
        tapped = move("upgrade", pen.picked, action)
    elif phase == "top":
        return pen.move(move("column", column.top), face, cls=[cls, "quiet"])
    elif phase == "bottom" and player.below == action:
        tapped = move("bottom")
    return pen.spot(tapped, face, cls=cls)


def _factory_card(s: State, seat: int, phase: str, pen: Pen) -> Html:
    chosen = s.players[seat].column == "factory"
    terms = pen.say.say(phrases.offer(s.top_offer(seat, "factory")))
    dash = move("column", "factory") if phase == "top" else None
    return tag(
        "div.fifth",
        tag("div.heading", icon("factory"), unseen(pen.say.show("factory"))),
        pen.move(
            move("top", "factory") if phase == "top" else None, tag("small", terms), cls="top"
        ),
        pen.move(
            move("bottom") if phase == "bottom" and chosen else dash,
            tag("small", pen.say("board.dash")),
            cls=["bottom", dash and "quiet"],
        ),
        cls=[chosen and "chosen", s.players[seat].faction],
    )
