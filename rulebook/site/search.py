"""The data that the browser searches, and the gaps in a game's search words."""

import json
import lzma
import pkgutil
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import gamelib
from gamelib import seeds
from gamelib.languages import Foreign, lineage
from gamelib.outline import ORIGINS, Rule
from gamelib.protocol import AnyGame
from gamelib.wording import SLOT, Speaker, Text
from rulebook import config
from rulebook.content import manuscript
from rulebook.content.book import Book
from rulebook.content.manuscript.parts import PREFACE
from rulebook.site import meaning, search_editions
from widgets.language import direction

FORMAT = 1  # search.js refuses any other.
Case = Mapping[str, Any]


def files(book: Book, games: Sequence[AnyGame], cache: Path) -> dict[str, bytes]:
    """A `search.json` for each language, and one for each game in each; and any `meaning.json`."""
    found = {}
    for lang in config.languages():
        found[f"{lang}/search.json"] = _shared(lang)
        for game in games:
            folder = f"{lang}/{game.name}"
            own = found[f"{folder}/search.json"] = _of_game(book, game, lang)
            if meaning.serves(game, lang):
                own["meaning"] = True
                found[f"{folder}/meaning.json"] = meaning.data(folder, own["entries"], cache)
    return {
        name: json.dumps(data, ensure_ascii=False).encode("utf-8") for name, data in found.items()
    }


def audit(game: AnyGame) -> Iterator[str]:
    """Search words for a rule that does not exist."""
    for lang in config.languages():
        for rule in _under(seeds.words(game.pack.words_folder, lang), "search.rules."):
            if rule not in game.rules:
                place = seeds.place(game.pack.words_folder, lang, f"search.rules.{rule}")
                yield f"{place}: there is no such rule"


def _shared(lang: str) -> dict[str, Any]:
    """What the search knows of a language. One language's lists never stand in for another's."""
    sources = seeds.shared_words, *(gamelib.game(name).pack.own_words for name in config.games())
    layers = [seeds.layered(*map(words_in, reversed(lineage(lang)))) for words_in in sources]
    language, alike = (_lists(layers, f"search.{part}.") for part in ("language", "alike"))
    if not language.get("weak"):
        language["weak"] = _stop_words(lineage(lang)[-1])
    return {"format": FORMAT, "lang": lang, "language": language, "alike": alike}


def _lists(layers: Sequence[Mapping[str, str]], prefix: str) -> dict[str, list[str]]:
    """Each list of the interface's, with what the games add to it."""
    found: dict[str, list[str]] = {}
    for words in layers:
        for key, text in _under(words, prefix).items():
            found.setdefault(key, []).extend(_listed(text, ",،、，"))
    return found


def _stop_words(lang: str) -> list[str]:
    """A language's commonest words, if it is one of those that Sphinx can search."""
    from sphinx.search import languages

    known = languages.get(lang)
    if isinstance(known, str):
        known = pkgutil.resolve_name(known)
    return sorted(getattr(known, "stopwords", ()))


def _of_game(book: Book, game: AnyGame, lang: str) -> dict[str, Any]:
    """A game's rules and glossary terms, each with the words that should find it."""
    say, page = game.speaker(lang), f"{game.name}/edge-cases"
    shown = book.data(lang, page) if book.page(page) else []
    cases = [each["case"] for each in shown if "case" in each]
    terms = (key.removesuffix(".term") for key in _under(say.words, "glossary.") if ".term" in key)
    said = _by_rule(say.words)
    origins, above = {rule.origin for rule in game.rules.values()}, _headings_above(game, lang)
    entries = [
        *(
            _rule(rule, say, said.get(rule.id, {}), cases) | above.get(rule.id, {})
            for rule in game.rules.values()
        ),
        *(_term(term, say) for term in terms),
    ]
    unaided, base = not any(each["asks"] for each in entries if "rule" in each), lineage(lang)[-1]
    return {
        "format": FORMAT,
        "game": game.name,
        "title": say("title"),
        "names": [say("title"), *_listed(say.words.get("search.names", ""))],
        "origins": {
            origin: say(f"origins.{origin}.title") for origin in ORIGINS if origin in origins
        },
        "entries": entries,
        **search_editions.of_game(game, lang),
        **({"near": _near(entries, base), "alike": _synonyms(base)} if unaided else {}),
    }


def _near(entries: Sequence[Mapping[str, Any]], lang: str) -> dict[str, str]:
    """For each word of the rules, the words that a reader might use for it, as `child7 boy5`."""
    known, endings = _thesaurus(lang), _shared(lang)["language"].get("endings", ())
    text = " ".join(
        " ".join([each["title"], each["text"], *each.get("above", ())]) for each in entries
    )
    found = {}
    for word in sorted(set(re.findall(r"[^\W\d]+", text.lower()))):
        cuts = (ending.partition(":") for ending in endings)
        forms = [word, *(word.removesuffix(a) + b for a, _, b in cuts if word.endswith(a))]
        if form := next((form for form in forms if form in known), None):
            found[word] = known[form]
    return found


@cache
def _thesaurus(lang: str) -> dict[str, str]:
    """What `benchmarks/thesaurus.py` wrote, if it is in this language."""
    file = Path(__file__).with_name(f"thesaurus.{lang}.xz")
    lines = lzma.decompress(file.read_bytes()).decode("utf-8").split("\n") if file.exists() else []
    return {word: near for word, _, near in (line.partition(" ") for line in lines)}


@cache
def _synonyms(lang: str) -> dict[str, list[str]]:
    """The groups of like words in games of every kind, if there are any in this language."""
    file = Path(__file__).with_name(f"synonyms.{lang}.txt")
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    groups = (line for line in lines if line and not line.startswith("#"))
    return {f"{lang}{n}": _listed(group, ",") for n, group in enumerate(groups)}


def _headings_above(game: AnyGame, lang: str) -> dict[str, dict[str, Any]]:
    """In Markdown, a rule such as "Example" means little without the headings that it is under."""
    if game.pack.folder is None or not manuscript.is_in(game.pack.folder):
        return {}
    book, found = manuscript.read(game.pack.folder), dict[str, dict[str, Any]]()
    texts = [
        book.texts[each] for each in (book.language, *lineage(lang)[::-1]) if each in book.texts
    ]
    titles = {part.id: part.title for text in texts for part in text.parts if part.heading}
    for part in texts[0].parts:
        above = found[part.parent.id]["above"] if part.parent else []
        if part.parent and part.parent.id != PREFACE:
            above = [*above, titles[part.parent.id]]
        found[part.id] = {"above": above, "untitled": part.id == PREFACE or not part.heading}
    return found


def _by_rule(words: Mapping[str, str]) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for key, text in _under(words, "rules.").items():
        rule, _, part = key.partition(".")
        found.setdefault(rule, {})[part] = text
    return found


def _rule(
    rule: Rule, say: Speaker, own: Mapping[str, str], cases: Sequence[Case]
) -> dict[str, Any]:
    text = rule.text(say.lang)
    lang = text.lang if isinstance(text, Foreign) else None
    return {
        **({"written": {"lang": lang, "dir": direction(lang)}} if lang else {}),
        "anchor": f"rule-{rule.id}",
        "rule": rule.id,
        "origin": rule.origin,
        "title": rule.title(say.lang),
        "text": text,
        "asks": _listed(say.words.get(f"search.rules.{rule.id}", "")),
        "more": [SLOT.sub(" ", said) for key, said in own.items() if key not in ("title", "text")],
        "cases": [
            {part: case[part] for part in ("key", "title", "ask", "answer")}
            for case in cases
            if rule.id in case["rules"]
        ],
    }


def _term(term: str, say: Speaker) -> dict[str, Any]:
    words = {"title": say(f"glossary.{term}.term"), "text": say(f"glossary.{term}.text")}
    asks = [say("search.define", term=Text(words["title"]))]
    return {"anchor": f"term-{term}", **words, "asks": asks, "more": [], "cases": []}


def _under(words: Mapping[str, str], prefix: str) -> dict[str, str]:
    return {key.removeprefix(prefix): text for key, text in words.items() if key.startswith(prefix)}


def _listed(text: str, marks: str = ";؛") -> list[str]:
    return [part.strip() for part in re.split(f"[{marks}]", text) if part.strip()]
