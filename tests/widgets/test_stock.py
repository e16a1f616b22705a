"""The stock pieces: what each shows, and which moves a tap can reach."""

import gamelib
from gamelib.notation import move
from widgets import stock
from widgets.markup import plain
from widgets.pen import Pen
from widgets.testing.reading import Reading

BIDS = [move("bid", count, face) for count in (1, 2) for face in (5, 6)]


def pen(lang="en", **how):
    say = gamelib.game("quacks").speaker(lang)
    return Pen(say._replace(words={**say.words, "moves.bid": "Bid {0}"}), **how)


def test_a_die_shows_pips_or_a_numeral_or_nothing():
    assert [stock.die(face, pen()).count("<circle") for face in range(1, 8)] == [
        1,
        2,
        3,
        4,
        5,
        6,
        0,
    ]
    assert (plain(stock.die(12, pen("fa"))), plain(stock.die("?", pen()))) == ("۱۲", "face down")


def test_a_face_down_card_has_no_words_and_a_title_stays_text():
    assert plain(stock.card(None, pen(), "secret")) == "face down"
    assert "&lt;b&gt;" in stock.card("<b>", pen())


def test_a_track_puts_each_token_on_its_space():
    assert plain(stock.track(range(3), [2, 0], pen())) == "0 2 Player 2 1 2 1 Player 1"


def test_grids_keep_their_shape():
    rows = [["a", "b", "c"], ["d", None]]
    assert Reading(stock.square_grid(rows)).values("class").count("stock-cell gap") == 2
    assert "--across:3" in stock.hex_grid(rows) and plain(stock.hex_grid(rows)) == "a b c d"


def test_a_number_picker_offers_the_second_number_once_the_first_is_picked():
    first = Reading(stock.number_picker(BIDS, pen(live=True, legal=BIDS)))
    assert (first.values("data-pick"), first.values("data-move")) == (["bid 1", "bid 2"], [])
    second = Reading(stock.number_picker(BIDS, pen(live=True, legal=BIDS[:3], picked="bid 2")))
    assert (second.values("data-move"), second.values("data-try")) == (["bid 2 5"], ["bid 2 6"])


def test_a_spot_keeps_its_markup_but_for_attributes_until_it_has_a_legal_move():
    live = pen(live=True, legal=BIDS[:1])
    idle, refused, legal = (live.spot(each, "Mill") for each in (None, BIDS[2], BIDS[0]))
    assert idle == '<button class="thing" type="button" disabled>Mill</button>'
    assert refused.endswith(
        ' data-try="bid 2 5" aria-description="Bid 2 (not allowed now)">Mill</button>'
    )
    assert (plain(legal), Reading(legal).values("data-move")) == ("Bid 1: Mill", ["bid 1 5"])
    assert live.offered == {BIDS[0]}
    assert pen().spot(BIDS[0], "Mill") == '<div class="thing">Mill</div>'
