"""Every rule of a game, by section, each with a permanent link and its origin."""

import gamelib
from gamelib.outline import Rule
from gamelib.wording import Speaker
from rulebook.pages import Page
from rulebook.site.book import Book
from widgets.markup import Html, tag
from widgets.pieces import origin, rule_links


def draw(book: Book, page: Page, lang: str) -> Html:
    """The sections' links, then the sections."""
    game, say = gamelib.game(page.folder), page.speaker(lang)
    titles = {name: say(f"sections.{name}") for name in game.outline.sections}
    contents = (tag("a.pill", title, href=f"#section-{name}") for name, title in titles.items())
    sections = (
        tag(
            "section",
            tag("h2", title),
            (_rule(rule, say) for rule in game.rules.values() if rule.section == name),
            id=f"section-{name}",
        )
        for name, title in titles.items()
    )
    menu = tag("nav.rule-links", contents, aria_label=say("site.sections"))
    return tag("div.reference", menu, sections)


def _rule(rule: Rule, say: Speaker) -> Html:
    title = tag("a", rule.title(say.lang), href=f"#rule-{rule.id}")
    return tag(
        "article.card.rule",
        tag("header", tag("h3", title), origin(rule, say)),
        tag("p", rule.text(say.lang)),
        rule_links(rule.related, say, "site.related"),
        id=f"rule-{rule.id}",
    )
