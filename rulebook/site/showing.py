"""The files behind the reference's links to examples and to code, kept from build to build."""

import hashlib
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gamelib.protocol import AnyGame
from gamelib.wording import LANGUAGES
from rulebook import running
from rulebook.examples import store
from rulebook.project import Failure, write
from rulebook.site import listings
from rulebook.site.book import Book
from widgets.show_me import show_me

FORMAT = 1
Files = dict[str, str]


def files(book: Book, cache: Path) -> dict[str, bytes]:
    """Each game's examples in each language, and its source, by their paths in the site."""
    found: Files = {}
    for game in book.games:
        key = running.fingerprint(game.name)
        found |= _kept(cache / f"{game.name}-examples.json", key, partial(example_files, game))
        key = listings.inputs(game)
        bodies = _kept(cache / f"{game.name}-source.json", key, partial(listings.bodies, game))
        found |= listings.pages(book, game, bodies)
    return {name: text.encode("utf-8") for name, text in found.items()}


def example_files(game: AnyGame) -> Files:
    """One file for each rule and language: the drawing, and the recipe for playing on."""
    examples, found = store.examples(game), {}
    if game.rules.keys() - examples.keys():
        lacking = tuple(f": {rule}: " for rule in game.rules.keys() - examples.keys())
        faults = (fault for fault in store.faults(game) if any(each in fault for each in lacking))
        raise Failure("\n".join(["Some rules have no example:", *faults]))
    for rule, example in examples.items():
        for lang in LANGUAGES:
            html = show_me(game.rules[rule], example, lang)
            content = {"format": FORMAT, "html": html, "recipe": example.recipe()}
            name = f"{lang}/{game.name}/examples/{rule}.json"
            found[name] = json.dumps(content, ensure_ascii=False)
    return found


def _kept(file: Path, inputs: str, make: Callable[[], Files]) -> Files:
    key = hashlib.sha256(inputs.encode("utf-8") + Path(__file__).read_bytes()).hexdigest()
    stored = json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    if stored.get("key") != key:
        stored = {"key": key, "files": make()}
        write(file, json.dumps(stored, ensure_ascii=False))
    return dict(stored["files"])
