"""The second half of a player's round: selling the potion, and buying ingredients."""

from gamelib.games.quacks import components as box
from gamelib.games.quacks.state import Player, State
from gamelib.piles import minus, plus
from gamelib.protocol import Log


def sell(state: State, log: Log) -> State:
    """Sell the pot, collect the sale track's coins, and gain any potion card now due."""
    me, seat = state.me, state.turn
    if me.exploded:
        points, steps = box.WEAK_POINTS, box.WEAK_STEPS
        log.tell("weak-potion/sold", seat=seat)
    else:
        points, steps = box.potion_points(len(me.pot)), len(me.pot)
        log.tell("potion-value/sold", seat=seat, n=len(me.pot), points=points)
    if me.sale + steps > box.LAST_SPACE:
        log.tell("sale-track/end", seat=seat)
    me = me.gaining(points=points, steps=steps)
    log.tell("sell/moved", seat=seat, space=me.sale)
    log.tell("income/paid", seat=seat, space=me.sale, coins=box.income(me.sale))
    me = me.gaining(coins=box.income(me.sale))
    return state.having(_with_potion_cards(me, seat, log), phase="buy")


def buy(state: State, log: Log, colour: str) -> State:
    """Pay for an ingredient and put it in the bag."""
    me, price = state.me, box.PRICES[colour]
    log.tell("buy/bought", seat=state.turn, colour=colour, price=price)
    return state.having(
        me._replace(bag=plus(me.bag, colour), coins=me.coins - price, gained=me.gained + 1)
    )


def use_purse(state: State, log: Log) -> State:
    """Spend the Purse for its coins."""
    log.tell("purse/used", seat=state.turn)
    me = state.me.gaining(coins=box.PURSE_COINS)
    return state.having(me._replace(potions=minus(me.potions, "purse")))


def _with_potion_cards(me: Player, seat: int, log: Log) -> Player:
    for card, score in box.POTION_CARDS.items():
        if me.score >= score and card not in me.earned:
            log.tell("potion-cards/gained", seat=seat, card=card, score=score)
            me = me._replace(potions=(*me.potions, card), earned=(*me.earned, card))
    return me
