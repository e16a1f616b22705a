"""Regenerate the committed notebooks, renew the rules' examples, and note the translations."""

import argparse

import gamelib
from gamelib.seeds import COMMON
from rulebook import notebooks, pages, translations
from rulebook.commands import add_only
from rulebook.examples import store
from rulebook.project import ROOT, require_checkout, write


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Which part, and whether stale translations will do."""
    add_only(parser)
    parser.add_argument(
        "--accept", action="store_true", help="the Persian still fits where only English changed"
    )


def run(args: argparse.Namespace) -> None:
    """Write what has changed, and list it for review."""
    require_checkout()
    book = pages.pages(args.only)
    fresh = notebooks.committed(book)
    changed = [file for file, text in fresh.items() if write(file, text)]
    for folder in {page.game for page in book if page.game} | (set() if args.only else {COMMON}):
        translations.record(folder, book, args.accept)
    for name in sorted({page.game for page in book if page.game}):
        if store.refresh(gamelib.game(name)):
            print(f"seeds/{name}/{store.FOUND}")
    for file in changed:
        print(file.relative_to(ROOT).as_posix())
    print(f"{len(changed)} of {len(fresh)} notebooks changed.")
