"""What stands around a page: its header, menus and footer, as values for the theme."""

import posixpath
import re
import textwrap
from functools import cache
from typing import Any

from gamelib.protocol import AnyGame
from gamelib.wording import Speaker, Text, digits, written
from rulebook import config
from rulebook.content import editions, plugins, voice
from rulebook.content.book import Book
from rulebook.content.notebooks import ANCHOR
from rulebook.content.pages import DEFAULTS, PAGES, Page
from rulebook.project import version
from rulebook.sphinx import doors, keeping
from rulebook.sphinx.panels import search
from widgets import assets, boards
from widgets.language import direction
from widgets.markup import Html, join, tag
from widgets.pieces import button

_LAUNCH_WORDS = ("loading", "starting", "failed", "unsaved")
_MARKUP = re.compile(r"\\(.)|\{\w+\}`[^`]*`|\]\([^)]*\)|</?\w[^>]*>|[*`[]")
_NOT_A_PARAGRAPH = tuple("#`:!$|(-<%")
_LONGEST_DESCRIPTION = 200  # Characters.
_LONGEST_MENU = 12  # Games. With more, a page's menu has its own, and the home page has them all.
_HOLDINGS = {
    "with-board": re.compile(r"<[^<>]* data-(walkthrough|table|try)[ =>]"),
    "with-tools": re.compile(r"<[^<>]* data-companion[ =>]"),
    "with-code": re.compile(r"<[^<>]* tag_shown-code\b"),
}


def holdings(body: str) -> str:
    """Classes for what a page holds. A browser would check `main:has()` again after each tap."""
    return " ".join(name for name, mark in _HOLDINGS.items() if mark.search(body))


def around(book: Book, page: Page, lang: str) -> dict[str, Any]:
    """The values for one page in one language. Labels and `words` are markup."""
    say, plugin = page.speaker(lang), plugins.of_part(page.folder)
    root = "../" * (page.name.count("/") + 1)

    def link(name: str, label: str) -> dict[str, Any]:
        address = posixpath.relpath(f"/{name}.html", f"/{page.folder}")
        return {"href": address, "label": join(label), "current": name == page.name}

    def links(some: Any) -> list[dict[str, Any]]:
        return [link(other.name, name) for other in some if (name := menu_name(other, lang))]

    is_short = len(book.games) <= _LONGEST_MENU
    every = (game for kin in editions.families(book.games) for game in kin)
    games = [game for game in every if is_short or game.name == page.game]
    parts = [
        {**link(f"{game.name}/index", game.speaker(lang)("title")), "game": game.name}
        | {"emblem": boards.emblem(game), "entry": _in_the_menu(book, game, lang)}
        for game in games
    ]
    tabs = links(book.part(page.game).values() if page.game else ())
    at = next((n for n, tab in enumerate(tabs) if tab["current"]), len(tabs))
    return {
        **_shared(book, say, root, page.name),
        "home": link("index", say("site.name")),
        "game": page.game,
        "game_title": page.game and say("title"),
        **(_of_game(book, page, lang) if page.game else {}),
        "part": next((part for part in parts if part["game"] == page.game), None),
        "menu": parts + ([] if is_short else [link("index", say("site.games"))]),
        "accents": "".join(map(_accent, games)),
        "general": links(book.general),
        "onward": tabs[at + 1] if at + 1 < len(tabs) else None,
        "description": _description(page, lang),
        "about": link("about", say("pages.about.name")),
        "wheel": book.wheel,
        "notebook": f"{page.stem}.ipynb" if page.is_notebook else None,
        "page": page.name,
        "plugin": plugin and {"name": plugin.part, **plugin.around(book, page, lang, root)},
        "search": search.masthead(book, page, lang) if book.games else "",
    }


def entrance(book: Book) -> dict[str, Any]:
    """The values for the page that offers the languages, or opens the only one."""
    say = voice.speaker(config.languages()[0])
    values = {"description": say("site.description"), "panels": {}, "template": "entrance.html"}
    return {**_shared(book, say, "", "index"), **values}


def notice(say: Speaker, twin: str | None = None, comparison: str | None = None) -> Html:
    """Which edition a page is, what its pack wants said on each, and links to these addresses."""
    parts = (
        say("site.edition") and tag("span.edition", say("site.edition")),
        say("notice") and tag("span.said", say("notice")),
        twin and tag("a.twin", say("site.twin"), href=twin),
        comparison and tag("a", say("site.differences"), href=comparison),
    )
    return join((part, " ") for part in parts if part)


def launch(book: Book, page: Page, lang: str, script: str, home: str) -> Html:
    """The button that starts a table or a companion, with the size of its download.

    Words under `home` stand in for a table's.
    """
    say = page.speaker(lang)
    if not book.megabytes:
        return tag("div.launch.panel", tag("p", say("site.launch.not-live")))
    megabytes = book.megabytes.get(page.folder, book.megabytes[""])

    def words(name: str) -> str:
        own = f"{home}.{name}"
        return say(own if own in say.words else f"site.launch.{name}", megabytes=megabytes)

    return tag(
        "div.launch.panel",
        button(words("play"), "primary", data_action="play", disabled=True),
        tag("progress", hidden=True, max=1, value=0, aria_label=say("site.launch.loading")),
        tag("p.aside", words("size"), role="status"),
        tag("noscript", words("no-script")),
        data_module=script,
        **{f"data_{name}": words(name) for name in _LAUNCH_WORDS},
    )


def edition(say: Speaker) -> Html:
    """The site's author, and the version of what made it."""
    numbers = ".".join(digits(n, say.lang) for n in version().split("."))
    author = config.author() and (tag("bdi", config.author()), " · ")
    return join(author, say("site.version", version=Text(numbers)))


def menu_name(page: Page, lang: str) -> str:
    """A page's name from `[pages]` in the words. Without one, a page that an author added to a
    pack or to the top of the book goes by its heading, and any other is in no menu."""
    key = page.stem if page.game else page.name.removesuffix("/index")
    if page.name == "index":
        return ""
    if name := page.speaker(lang).words.get(f"pages.{key}.name"):
        return page.speaker(lang).fill(name, {})
    is_shared = page.file.parent in (DEFAULTS / "game", PAGES / "_game")
    return "" if is_shared or "/" in key else _heading(page, lang)


def _of_game(book: Book, page: Page, lang: str) -> dict[str, Any]:
    """A game's doors and notice. Its terms are here so that a page is rebuilt when they change."""
    say, twin = page.speaker(lang), book.twin(page.game)
    names = {f"{own.stem}.html": menu_name(own, lang) for own in book.part(page.folder).values()}
    comparison = "boxed.html" if "boxed.html" in names else None
    if twin and book.page(f"{twin.name}/boxed"):
        comparison = f"../{twin.name}/boxed.html"
        names[comparison] = say("pages.boxed.name")
    stem = page.stem if twin and book.page(f"{twin.name}/{page.stem}") else "index"
    across = f"../{twin.name}/{stem}.html" if twin else None
    named = {address: name for address, name in names.items() if name}
    return {
        "doors": doors.row(book, page.folder, page.stem, named, say),
        "notice": notice(say, across, None if page.stem == "boxed" else comparison),
        "keep": keeping.control(say),
        "terms": [text for key, text in say.words.items() if key.startswith("glossary.")],
    }


def _in_the_menu(book: Book, game: AnyGame, lang: str) -> Html:
    say = voice.speaker(lang, game.name)
    return tag("span", say("title"), book.twin(game.name) and tag("small", say("site.edition")))


def _shared(book: Book, say: Speaker, root: str, name: str) -> dict[str, Any]:
    static = {file: f"{root or './'}{to}" for file, to in book.addresses.items() if "/" not in file}
    fixed = (key for key, text in say.words.items() if key.startswith("site.") and "{" not in text)
    plain = {key.removeprefix("site."): say(key) for key in (*fixed, "site.name")}
    return {
        "lang": say.lang,
        "dir": direction(say.lang),
        "root": root,
        "plain": plain,
        "words": {key: join(text) if text else "" for key, text in plain.items()},
        "author": config.author(),
        "version": edition(say),
        "static": static,
        "imports": {file[:-3]: address for file, address in static.items() if file.endswith(".js")},
        "languages": [_language(lang, f"{root}{lang}/{name}.html") for lang in config.languages()],
    }


def _language(lang: str, address: str) -> dict[str, str]:
    say = voice.speaker(lang)
    words = {"name": say("site.name"), "description": join(say("site.description"))}
    own = written(lang)
    return {"lang": lang, "dir": own.direction, "href": address, "language": own.name, **words}


@cache
def _accent(game: AnyGame) -> str:
    """The rule of a board's style sheet that colours its game's name on other games' pages."""
    own = rf'(?m)^\[data-game="{game.name}"\] *\{{[^}}<]*\}}'
    return "".join(re.findall(own, assets.boards_style([game])))


def _paragraphs(page: Page, lang: str) -> list[str]:
    prose = (block.text for block in page.on_site(lang) if block.kind != "code")
    return [each.strip() for each in next(prose, "").split("\n\n") if each.strip()]


def _plain(markdown: str) -> str:
    return _MARKUP.sub(lambda hit: hit[1] or "", ANCHOR.sub("", markdown))


def _heading(page: Page, lang: str) -> str:
    first = next((each for each in _paragraphs(page, lang) if each.startswith("#")), page.stem)
    return _plain(first.partition("\n")[0].lstrip("# "))


def _description(page: Page, lang: str) -> str:
    """The page's first paragraph, or else its heading, after the name of its game."""
    say, paragraphs = page.speaker(lang), _paragraphs(page, lang)
    text = _plain(next((each for each in paragraphs if not each.startswith(_NOT_A_PARAGRAPH)), ""))
    text = text or f"{_heading(page, lang)}. {say('tagline' if page.game else 'site.description')}"
    if page.game and say("title") not in text:
        text = f"{say('title')}: {text}"
    return textwrap.shorten(text, _LONGEST_DESCRIPTION, placeholder="…")
