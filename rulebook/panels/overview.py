"""A game's front page: where to start, and what its board looks like."""

import gamelib
from rulebook.pages import Page
from rulebook.panels._portrait import facts, picture
from rulebook.site.book import Book
from widgets.markup import Html, tag


def draw(book: Book, page: Page, lang: str) -> Html:
    """Each page of the game that has an `offer` in the seeds, beside a picture."""
    game, say = gamelib.game(page.folder), page.speaker(lang)
    stems = [other.name.partition("/")[2] for other in book.pages if other.game == game.name]
    offers = (
        tag(
            "a",
            tag("b", say(f"pages.{stem}.name")),
            say(f"pages.{stem}.offer"),
            href=f"{stem}.html",
        )
        for stem in stems
        if f"pages.{stem}.offer" in say.words
    )
    ways_in = tag("div", facts(game, lang), tag("div.offers", offers))
    return tag("div.overview", ways_in, picture(game, lang))
