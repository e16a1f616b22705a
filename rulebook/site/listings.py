"""Publishes each game's Python as pages with an anchor on every line, once for all languages."""

import ast
from collections.abc import Mapping
from functools import cache
from html import escape
from itertools import count
from pathlib import Path

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from gamelib.protocol import AnyGame
from gamelib.wording import LANGUAGES
from rulebook.citations import GAMES, Citation
from rulebook.site.book import Book
from widgets.language import direction
from widgets.markup import Html, join, tag


def address(game: str, citation: Citation) -> str:
    """Where a cited line is, from the site's root."""
    return f"code/{game}/{_module(game, citation.file)}.html#L{citation.line}"


def label(game: str, citation: Citation) -> str:
    """The module of a cited line, and the function or value to which the line belongs."""
    module = _module(game, citation.file)
    ends = _definitions(citation.file.read_text(encoding="utf-8"))
    name = next((name for last, name in ends if last >= citation.line), "")
    return f"{module}.{name}" if name else f"{module}.py"


def inputs(game: AnyGame) -> str:
    """All that `bodies` depends on."""
    return "".join(f"{file.name}{_text(file)}" for file in (Path(__file__), *_sources(game)))


def bodies(game: AnyGame) -> dict[str, str]:
    """Each module of a game, highlighted."""
    return {_module(game.name, file): _highlighted(_text(file)) for file in _sources(game)}


def pages(book: Book, game: AnyGame, modules: Mapping[str, str]) -> dict[str, str]:
    """A page for each highlighted module, by its path in the site."""
    say = game.speaker("en")
    ways_back = [_way_back(game, lang) for lang in LANGUAGES]
    found = {}
    for module, body in modules.items():
        title = f"{game.name}/{module.replace('.', '/')}.py"
        about = f"{title}: {say('title')}. {say('site.description')}"
        head = (
            Html('<meta charset="utf-8">'),
            Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
            tag("title", f"{title} · {say('site.name')}"),
            Html(f'<meta name="description" content="{escape(about)}">'),
            Html(f'<link rel="icon" href="../../{book.addresses["icon.svg"]}">'),
            Html(f'<link rel="stylesheet" href="../../{book.addresses["site.css"]}">'),
        )
        others = (
            tag("a.pill", tag("code", f"{name}.py"), href=f"{name}.html")
            for name in modules
            if name != module
        )
        content = (
            tag("header.listing-bar", tag("h1", tag("code", title)), tag("div.buttons", ways_back)),
            tag("main", tag("pre.listing", Html(body))),
            tag("footer", tag("nav.rule-links", others, aria_label=say("reference.modules"))),
        )
        page = tag("head", head), tag("body.rb", content, data_game=game.name)
        html = tag("html", page, lang="en", dir="ltr")
        found[f"code/{game.name}/{module}.html"] = f"<!doctype html>\n{html}"
    return found


def _way_back(game: AnyGame, lang: str) -> Html:
    words = game.speaker(lang)("pages.reference.name")
    href = f"../../{lang}/{game.name}/reference.html"
    return tag("a.button", words, href=href, lang=lang, dir=direction(lang))


def _highlighted(source: str) -> Html:
    lines = highlight(source, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)).split("\n")
    return join(map(_line, count(1), lines[:-1], source.splitlines()))


def _line(number: int, markup: str, plain: str) -> Html:
    """A line that is too long for the screen wraps under its own indentation."""
    indent = len(plain) - len(plain.lstrip())
    code = tag("span", Html(markup), "\n")
    style = f"--indent:{indent}" if indent else None
    return tag("span.source-line", code, id=f"L{number}", data_line=number, style=style)


@cache
def _definitions(source: str) -> list[tuple[int, str]]:
    """The last line of each top-level statement, and the name that it defines."""
    found = []
    for node in ast.parse(source).body:
        named = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", node)
        found.append((node.end_lineno or 0, getattr(named, "name", getattr(named, "id", ""))))
    return found


def _sources(game: AnyGame) -> list[Path]:
    return sorted((GAMES / game.name).rglob("*.py"))


def _module(game: str, file: Path) -> str:
    return ".".join(file.relative_to(GAMES / game).with_suffix("").parts)


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")
