"""What luck can bring, and how likely each outcome is."""

from functools import lru_cache

from gamelib.games.burgle import components as box
from gamelib.games.burgle.state import State
from gamelib.notation import Move, move
from gamelib.piles import blind_draw

_ROOMS = {kind: move("room", kind) for kind in box.ROOM_CARDS}
_GUARD_CARDS = {card: move("guard", *route) for card, route in box.ROUTES.items()}
_FIRST_PLAYERS = tuple(move("first", n) for n in box.PLAYERS)
_ROLLS = {move("roll", one, other): 1 for one in box.FACES for other in box.FACES}
_THROWS = {move("die", face): 1 for face in box.FACES}
_draw = lru_cache(maxsize=2048)(blind_draw)

OUTCOMES = (
    *_ROOMS.values(),
    *_FIRST_PLAYERS,
    *_ROLLS,
    *_THROWS,
    *_GUARD_CARDS.values(),
    *(move("card", number) for number in box.SAFE_CARDS),
    *(move("event", card) for card in box.EVENTS),
    *(move("tool", card) for card in box.TOOLS),
    *(move("danger", card) for card in box.DANGERS),
)


def odds(state: State) -> dict[Move, int]:
    """Dice are fair, and every card in a deck is as likely to be drawn."""
    match state.phase:
        case "deal":
            rooms = dict(box.ROOM_CARDS)
            for kind in state.dealt:
                rooms[kind] -= 1
            return {_ROOMS[kind]: n for kind, n in rooms.items() if n}
        case "roll":
            return _ROLLS
        case "guard" | "discard":
            return _guard_odds(state.patrol.unseen)
        case "event":
            return _draw("event", state.decks.events)
        case "tool":
            return _draw("tool", state.decks.tools)
        case "danger":
            return _draw("danger", state.decks.dangers)
        case "card":
            return _draw("card", state.decks.safe)
        case "first":
            return dict.fromkeys(_FIRST_PLAYERS[: state.setup.players], 1)
    return _THROWS


@lru_cache(maxsize=2048)
def _guard_odds(unseen: tuple[str, ...]) -> dict[Move, int]:
    return {outcome: unseen.count(card) for card, outcome in _GUARD_CARDS.items() if card in unseen}
