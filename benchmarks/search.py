"""Scores the search on the everyday questions, under Node, without building the site.

`python -m benchmarks.search` lists the misses among the questions that we tune on.
`--aside` prints the total for those kept aside, and never a question.
`--markdown` does either for the rulebooks in `tests/manuscripts`, which have no search words,
and with `--words` it leaves out the search by meaning, as the single file does.
`GAME LANG QUESTION...` shows the best hits.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import gamelib
from gamelib import seeds
from gamelib.wording import LANGUAGES
from rulebook.content import kernel, manuscript, pages
from rulebook.content.book import Book
from rulebook.project import ROOT, own_command, write
from rulebook.site import meaning, search, vendor
from rulebook.sphinx import THEME

BOOKS = ROOT / "tests" / "manuscripts"
ASIDE = ("questions", "more_questions")  # The files of questions that we never tune on.
LANGUAGE = {"deichgraf": "de"}  # The others are in English.
DATA = """
import json, gamelib
from pathlib import Path
from rulebook import config
from rulebook.content.book import Book
from rulebook.site import search
files = search.files(Book([], {}, {}, None), [*map(gamelib.game, config.games())], Path())
print(json.dumps({name: data.decode() for name, data in files.items()}))
"""
RANK = """
import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { encoder } from "search-encoder";
import { comparer } from "search-meaning";
import { Ranking } from "search-ranking";
const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const folders = { model: pathToFileURL("model"), runtime: pathToFileURL("runtime") };
const [rankings, found] = [{}, []];
let encode;
for (const { game, lang, ask } of read(0)) {
  const [own, meanings] = [`${lang}/${game}/`, new Map()];
  rankings[own] ??= new Ranking(read(`${lang}/search.json`), [read(`${own}search.json`)]);
  if (existsSync(`${own}meaning.json`)) {
    encode ??= await encoder(folders, (address) => readFileSync(new URL(address)));
    meanings.set(game, comparer(read(`${own}meaning.json`))(await encode(ask)));
  }
  const hits = rankings[own].find(ask, game, meanings).slice(0, 3);
  found.push(hits.map(({ anchor }) => anchor.replace(/^rule-/, "")));
}
console.log(JSON.stringify(found));
"""


def search_files() -> dict[str, bytes]:
    """The search's data. Only the pages of edge cases are run, and their outputs are cached."""
    written, cache = pages.pages(()), ROOT / "_build" / "search-outputs"
    outputs = {
        (lang, page.name): kernel.outputs(page, lang, cache)
        for page in written
        if page.name.endswith("/edge-cases")
        for lang in LANGUAGES
    }
    games = [*map(gamelib.game, gamelib.names())]
    return search.files(Book(written, outputs, {}, None), games, cache)


def markdown_files() -> dict[str, bytes]:
    """The search's data for a project that has imported each Markdown rulebook."""
    with tempfile.TemporaryDirectory() as folder:
        books = sorted(BOOKS.glob("*.md"))
        for file in books:
            manuscript.imported(
                file, Path(folder, "seeds", file.stem), LANGUAGE.get(file.stem, "en")
            )
        games = ", ".join(file.stem for file in books)
        write(Path(folder, "_config.yml"), f"languages: [en, de]\ngames: [{games}]\n")
        found = subprocess.check_output(
            [sys.executable, "-c", DATA], cwd=folder, env=own_command()[1]
        )
    return {name: text.encode() for name, text in json.loads(found.splitlines()[-1]).items()}


def markdown_questions(name: str, files: dict[str, bytes]) -> list[dict[str, Any]]:
    """Their file names a rule by words from its text, which here become its id."""
    found = []
    for game, asked in seeds.read(BOOKS / f"{name}.toml").items():
        lang = LANGUAGE.get(game, "en")
        entries = json.loads(files[f"{lang}/{game}/search.json"])["entries"]
        for ask, marks in asked.items():
            rules = [each["rule"] for mark in marks for each in entries if mark in each["text"]]
            if len(rules) != len(marks):
                raise ValueError(f"{game}: {marks} should each be in one rule, and are in {rules}")
            found.append({"game": game, "lang": lang, "ask": ask, "rules": rules})
    return found


def own_questions(aside: bool) -> list[dict[str, Any]]:
    """Those about our own games."""
    return [
        {"game": file.parts[-3], "lang": lang, **question}
        for file in sorted(seeds.SEEDS.glob("*/tests/questions.toml"))
        for lang in LANGUAGES
        for question in seeds.read(file)[lang]
        if question["aside"] == aside
    ]


def top_three(questions: list[dict[str, Any]], files: dict[str, bytes]) -> list[list[str]]:
    """Each question's best hits, from the site's own scripts."""
    modules = {file.stem: file.read_bytes() for file in THEME.glob("scripts/search-*.js")}
    modules["minisearch"] = vendor.files("minisearch")["minisearch.js"]
    if any(name.endswith("/meaning.json") for name in files):
        for part, package in (("model", meaning.MODEL), ("runtime", meaning.RUNTIME)):
            files = files | {f"{part}/{name}": data for name, data in vendor.files(package).items()}
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            write(Path(folder, name), data)
        for name, data in modules.items():
            write(Path(folder, "node_modules", name, "index.mjs"), data)
            write(Path(folder, "node_modules", name, "package.json"), '{"main": "index.mjs"}')
        command = ["node", "--input-type=module", "--eval", RANK]
        found = subprocess.check_output(command, input=json.dumps(questions).encode(), cwd=folder)
    hits: list[list[str]] = json.loads(found)
    return hits


def measure(aside: bool, markdown: bool, words: bool) -> None:
    """Score each set of questions."""
    files = markdown_files() if markdown else search_files()
    files = {name: data for name, data in files.items() if not (words and "/meaning." in name)}
    if markdown:
        for name in ASIDE if aside else ["practice"]:
            score(markdown_questions(name, files), files, aside)
    else:
        score(own_questions(aside), files, aside)


def score(questions: list[dict[str, Any]], files: dict[str, bytes], aside: bool) -> None:
    """Print how often a right rule is first, and among the first three."""
    first, within = 0, Counter[str]()
    for question, hits in zip(questions, top_three(questions, files), strict=True):
        right = [hit in question["rules"] for hit in hits]
        first += any(right[:1])
        within[question["game"]] += any(right)
        if not aside and not any(right[:1]):
            print("late" if any(right) else "MISS", question["ask"], question["rules"], hits)
    print(f"Of {len(questions)}: {first} first, {within.total()} in the top three", dict(within))


if __name__ == "__main__":
    if len(sys.argv) > 3 and not sys.argv[1].startswith("--"):
        asked = [{"game": sys.argv[1], "lang": sys.argv[2], "ask": ask} for ask in sys.argv[3:]]
        for each, best in zip(asked, top_three(asked, search_files()), strict=True):
            print(each["ask"], best)
    else:
        measure(*(flag in sys.argv for flag in ("--aside", "--markdown", "--words")))
