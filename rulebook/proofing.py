"""Finds gaps in the book: prose that lacks a translation, long lessons and stale notebooks."""

from collections.abc import Iterator, Sequence

from gamelib import seeds
from gamelib.wording import LANGUAGES
from rulebook import notebooks, running
from rulebook.audit import persian_faults
from rulebook.pages import ORDER, Page
from rulebook.project import BOOK
from widgets.presenter import DATA

LESSON = ("setup", "turns")
LONGEST_LESSON = 12  # Screens.


def prose(page: Page) -> Iterator[str]:
    """English with no Persian after it, anchors that differ, and ill-set Persian."""
    for before, block, after in zip(
        (None, *page.blocks), page.blocks, (*page.blocks[1:], None), strict=False
    ):
        place = page.place(block)
        if block.kind == "en" and (after is None or after.kind != "fa"):
            yield f"{place}: missing translation: no '+++ fa' block follows"
        if block.kind == "fa":
            if before is None or before.kind != "en":
                yield f"{place}: missing translation: no '+++ en' block comes before"
            elif notebooks.ANCHOR.findall(before.text) != notebooks.ANCHOR.findall(block.text):
                yield f"{place}: its headings' anchors differ from the English"
            words = notebooks.ANCHOR.sub("", block.text)
            yield from (f"{place}: has {fault}" for fault in persian_faults(words))


def game_pages(game: str, pages: Sequence[Page]) -> Iterator[str]:
    """Pages that a game lacks, and a lesson that has grown too long."""
    written = {page.name.partition("/")[2]: page for page in pages if page.game == game}
    for stem in ORDER:
        if stem not in written:
            yield f"book/pages/{game}/{stem}.md: missing"
    cells = (
        cell for stem in LESSON if stem in written for cell in running.outputs(written[stem], "en")
    )
    screens = sum(
        each.get("data", {}).get(DATA, {}).get("screens", 0) for cell in cells for each in cell
    )
    if screens > LONGEST_LESSON:
        yield f"book/pages/{game}: the lesson has {screens} screens; the most is {LONGEST_LESSON}"


def stale_notebooks(pages: Sequence[Page]) -> Iterator[str]:
    """Committed notebooks that differ from what their pages give now."""
    fresh = notebooks.committed(pages)
    folders = {BOOK / lang / page.folder for page in pages for lang in LANGUAGES}
    for file in sorted({*fresh, *(file for folder in folders for file in folder.glob("*.ipynb"))}):
        place = file.relative_to(BOOK.parent).as_posix()
        if file not in fresh:
            yield f"{place}: no page makes this notebook; move or delete it"
        elif not file.is_file() or seeds.decoded(file.read_bytes()) != fresh[file].rstrip("\n"):
            yield f"{place}: stale; run `rulebook refresh`"
