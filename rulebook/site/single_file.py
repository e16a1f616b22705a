"""A game in one HTML file, made from its built pages and the site's own styles and scripts."""

import base64
import json
import mimetypes
import posixpath
import re
from collections.abc import Mapping
from functools import partial
from html import unescape
from urllib.parse import unquote, urlsplit

from gamelib.protocol import AnyGame
from gamelib.wording import Speaker
from rulebook import config
from rulebook.content import voice
from rulebook.content.book import Book, single_file_name
from rulebook.site import assets
from rulebook.site.links import is_in_a_tag, values_of
from rulebook.sphinx import chrome
from widgets import boards
from widgets.language import direction
from widgets.markup import Html, join, tag

Site = Mapping[str, bytes]
Anchors = Mapping[str, Mapping[str, str]]  # By page, what each of its anchors is called here.

_NEED_PYTHON = ("play", "companion")
_KEEP_THEIR_ANCHORS = ("reference", "edge-cases")  # The scripts link to these.
_MAIN = re.compile(r'<main [^>]*>\s*<p class="caveat">.*?</p>(.*)</main>', re.DOTALL)
_NEEDS_THE_SITE = re.compile(
    r'<button [^>]*data-(?:copy|example|action)\b.*?</button>| data-module="reference"'
    r'|<p class="onward">.*?</p>|<nav class="keepsakes".*?</nav>| data-twins="[^"]*"',
    re.DOTALL,
)
_EMPTIED = re.compile(r"<dt>[^<]*</dt><dd data-links=[^>]*></dd>")
_NOTHING_FOLDED = re.compile(r"<details><summary>[^<]*</summary><dl [^>]*></dl></details>")
_ID = re.compile(r' id="([^"]*)"')
_LINK = re.compile(r'(<a\b[^>]*? href=")([^"]*)("[^>]*>)(.*?)</a>', re.DOTALL)
_CONTROL = re.compile(r'class="[^"]*\b(?:button|pill)\b|<b>')
_MODULE = re.compile(r'(?:\bfrom |\bimport\(|data-module=)"([\w-]+)"')  # In a script.
_PICTURE = re.compile(r'(<img\b[^>]*? src=")([^":]*)(?=")')
_FONT = re.compile(r"url\(([^)]*\.woff2)\)")


def files(book: Book, site: Site) -> dict[str, bytes]:
    """The file of each game in each language, by its path in the site."""
    return {
        f"{lang}/{game.name}/{single_file_name(game.name, lang)}": _file(book, game, lang, site)
        for game in book.games
        for lang in config.languages()
    }


def _file(book: Book, game: AnyGame, lang: str, site: Site) -> bytes:
    say, own = voice.speaker(lang, game.name), list(book.part(game.name).values())
    named = {page.stem: chrome.menu_name(page, lang) for page in own}
    named = {stem: name for stem, name in named.items() if name and stem not in _NEED_PYTHON}
    pages = {stem: _content(site, f"{lang}/{game.name}/{stem}.html") for stem in named}
    anchors, stems = _anchors(pages), list(pages)
    leaves = join(
        tag(
            "div.leaf",
            _moved(pages[stem], stem, anchors),
            after and _onward(after, named[after], say),
            id=f"page-{stem}",
        )
        for stem, after in zip(stems, [*stems[1:], None], strict=True)
    )
    notice = chrome.notice(say, comparison="#page-boxed" if "boxed" in named else None)
    caveat = tag("p.caveat", tag("b", say("title")), " ", notice)
    tabs = (
        tag("a.part-name", boards.emblem(game), say("title"), href="#page-index"),
        (tag("a", named[stem], href=f"#page-{stem}") for stem in stems),
    )
    body = (
        tag("header.masthead", tag("nav.tabs", tabs, aria_label=say("site.pages"))),
        tag("main", caveat, leaves, cls=chrome.holdings(leaves)),
        _footer(book, say, site),
        _scripts(game, lang, leaves, site),
    )
    page = _head(game, say, site), tag("body.rb.single-file", body, data_game=game.name)
    return f"<!doctype html>\n{tag('html', page, lang=lang, dir=direction(lang))}\n".encode()


def _content(site: Site, page: str) -> str:
    """What a built page has under its notice, with its pictures and without what needs the site."""

    def picture(hit: re.Match[str]) -> str:
        path = posixpath.normpath(f"{page}/../{unquote(unescape(hit[2]))}")
        kind = mimetypes.guess_type(path)[0] or f"image/{path.rpartition('.')[2]}"
        return hit[1] + _data(kind, site[path]) if path in site else hit[0]

    main = _MAIN.findall(site[page].decode("utf-8"))[0]
    return _PICTURE.sub(picture, _NEEDS_THE_SITE.sub("", main))


def _anchors(pages: Mapping[str, str]) -> Anchors:
    """An anchor that another page has taken gets its own page's name in front."""
    found: dict[str, dict[str, str]] = {}
    taken = {"top"}
    for stem in sorted(pages, key=lambda stem: stem not in _KEEP_THEIR_ANCHORS):
        own = values_of("id", pages[stem])
        found[stem] = {id_: f"{stem}-{id_}" if id_ in taken else id_ for id_ in own}
        found[stem][""] = f"page-{stem}"
        taken.update(own)
    return found


def _moved(html: str, stem: str, anchors: Anchors) -> Html:
    def renamed(hit: re.Match[str]) -> str:
        return f' id="{anchors[stem][hit[1]]}"' if is_in_a_tag(hit) else hit[0]

    html = _ID.sub(renamed, html.replace(' id="top"', ' data-top id="top"'))
    html = _LINK.sub(partial(_link, stem, anchors), html)
    return Html(_NOTHING_FOLDED.sub("", _EMPTIED.sub("", html)))


def _link(stem: str, anchors: Anchors, link: re.Match[str]) -> str:
    """A link within the file. With no page to go to, a control goes and prose keeps its words."""
    scheme, _, path, _, anchor = urlsplit(unescape(link[2]))
    if scheme:
        return link[0]
    if target := anchors.get(path.removesuffix(".html") or stem, {}).get(anchor):
        return f"{link[1]}#{target}{link[3]}{link[4]}</a>"
    return "" if _CONTROL.search(link[0]) else link[4]


def _onward(stem: str, name: str, say: Speaker) -> Html:
    label = say("site.onward"), " ", name
    return tag("p.onward", tag("a.button.primary", label, href=f"#page-{stem}"))


def _head(game: AnyGame, say: Speaker, site: Site) -> Html:
    sheets = site["_static/site.css"], site.get(f"_static/{assets.GAMES}/{game.name}.css", b"")
    styles = b"\n".join(sheets).decode("utf-8").replace("#top", ":is(#top, [data-top])")
    styles = _FONT.sub(lambda font: f"url({_inline('font/woff2', site, font[1])})", styles)
    return tag(
        "head",
        Html('<meta charset="utf-8">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", f"{say('title')} · {say('site.name')}"),
        Html(f'<link rel="icon" href="{_inline("image/svg+xml", site, "icon.svg")}">'),
        tag("style", Html(styles)),
        tag("script", Html('document.documentElement.classList.add("scripted")')),
    )


def _footer(book: Book, say: Speaker, site: Site) -> Html:
    paths = (
        work["notice"] for work in book.licences if work["name"] in (assets.FONT, "minisearch")
    )
    texts = (tag("pre", site[path].decode("utf-8"), dir="ltr") for path in paths)
    return tag(
        "footer",
        tag("p", say("handouts.file.about")),
        say("site.translated") and tag("p", say("site.translated")),
        tag("p", chrome.edition(say)),
        tag("details.code", tag("summary", say("handouts.file.licences")), texts),
    )


def _scripts(game: AnyGame, lang: str, markup: str, site: Site) -> Html:
    """The modules that the markup needs, and the data that they would fetch."""
    imports: dict[str, str] = {}
    wanted = ["single-file", "site", *values_of("data-module", markup)]
    while wanted:
        module = wanted.pop()
        if module not in imports and f"_static/{module}.js" in site:
            imports[module] = _inline("text/javascript", site, f"{module}.js")
            wanted += _MODULE.findall(site[f"_static/{module}.js"].decode("utf-8"))
    parts = "", f"{game.name}/"
    searched = [f"{each}/{part}search.json" for each in config.languages() for part in parts]
    paths = {"notes.json": f"{lang}/{game.name}/notes.json"} | {path: path for path in searched}
    data = {ending: site[path].decode("utf-8") for ending, path in paths.items()}
    return join(
        tag("script", _json(data), type="application/json", id="files"),
        tag("script", _json({"imports": imports}), type="importmap"),
        tag("script", Html('import "single-file"; import "site";'), type="module"),
    )


def _inline(kind: str, site: Site, static: str) -> str:
    return _data(kind, site[f"_static/{static}"])


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode('ascii')}"


def _json(value: object) -> Html:
    return Html(json.dumps(value, ensure_ascii=False).replace("<", "\\u003c"))
