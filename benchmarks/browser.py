"""A built site in Chromium: the weight of its pages, and how quickly a table starts and answers.

Exits with 1 if a target is missed. Give it a quiet machine: these are times on the clock.
"""

import argparse
import gzip
import random
import sys
import threading
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

import gamelib
from benchmarks.starting import SETTLE, compare, start
from gamelib.wording import LANGUAGES
from rulebook.content import pages
from rulebook.site.server import listen
from tests.browser.chromium import system_chromium

HEAVIEST_PAGE, WARM_START, TAP, BOT = 150_000, 2, 50, 1000  # Bytes, seconds, ms and ms.
TAPS = 200
MY_TURN = "[data-state=live]:not([aria-busy]) :is([data-move], [data-pick], [data-result])"
# Times each request, from the click to the laid-out page. Any other request is a bot's turn.
STOPWATCH = """() => {
    const table = document.querySelector("[data-table]");
    let clicked, asked;
    window.times = { tap: [], bot: [] };
    table.addEventListener("click", () => (clicked = performance.now()), true);
    new MutationObserver(() => {
        if (table.hasAttribute("aria-busy")) return (asked = performance.now());
        table.offsetHeight;
        times[clicked ? "tap" : "bot"].push(performance.now() - (clicked || asked));
        clicked = 0;
    }).observe(table, { attributeFilter: ["aria-busy"] });
}"""


def weight(browser: Browser, site: Path, root: str, name: str) -> int:
    """The gzipped bytes that a first visit to a page loads."""
    page = browser.new_page(service_workers="block")
    asked: list[str] = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(root + name, wait_until="networkidle")
    page.close()
    files = (site / address.removeprefix(root).partition("?")[0] for address in asked)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def play(page: Page, taps: int) -> dict[str, list[float]]:
    """The milliseconds that each random tap, and each bot's whole turn, took to show.

    When a game ends another is set up, and those taps count too.
    """
    rng = random.Random(0)
    page.wait_for_selector(MY_TURN)
    page.evaluate(STOPWATCH)
    while page.evaluate("times.tap.length") < taps:
        if controls := page.query_selector_all("[data-move], [data-pick]"):
            rng.choice(controls).click()
        else:
            page.click("[data-dock] [data-do=settings]")
            page.click(".settings [type=submit]")
        page.wait_for_selector(MY_TURN)
    times: dict[str, list[float]] = page.evaluate("times")
    return times


def measure(browser: Browser, site: Path, root: str, game: str, taps: int) -> bool:
    """Print one game's figures, and say whether they meet the targets."""
    lesson, reference = (
        max(
            weight(browser, site, root, f"{lang}/{game}/{n}.html")
            for n in names
            for lang in LANGUAGES
        )
        for names in (("setup", "turns"), ("reference",))
    )
    page = browser.new_page(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
    cold, _ = start(page, f"{root}fa/{game}/play.html")
    page.wait_for_selector("[data-kept]:visible")  # A later Play finds the game stored.
    page.wait_for_timeout(SETTLE)
    warm, _ = start(page, f"{root}fa/{game}/play.html")
    if 3 in gamelib.game(game).players:
        page.click("[data-do=settings]")
        page.select_option("[name=players]", "3")
        page.wait_for_selector("[name=seat-2]")
        page.click(".settings [type=submit]")
    times = play(page, taps)
    page.close()
    usual, slow, bot = median(times["tap"]), quantiles(times["tap"], n=20)[-1], max(times["bot"])
    sizes = f"{lesson / 1000:8.0f}{reference / 1000:11.0f}"
    print(
        f"{game:18}{sizes}{cold:8.1f}{warm:8.1f}{usual:8.0f}{slow:9.0f}{max(times['tap']):9.0f}{bot:9.0f}"
    )
    return (
        max(lesson, reference) <= HEAVIEST_PAGE
        and warm <= WARM_START
        and slow <= TAP
        and bot <= BOT
    )


def searching(browser: Browser, root: str, game: str) -> None:
    """Print how long the searching bot takes over a turn."""
    page = browser.new_page(reduced_motion="reduce")
    start(page, f"{root}fa/{game}/play.html")
    page.click("[data-do=settings]")
    page.select_option("[name=seat-1]", "mcts")
    page.click(".settings [type=submit]")
    turns = play(page, TAPS // 4)["bot"]
    page.close()
    print(f"{game}: a turn of mcts takes {median(turns):.0f} ms, at worst {max(turns):.0f}")


def main() -> int:
    """Measure each game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, nargs="?", default=Path("_build/site"))
    parser.add_argument("--beside", type=Path, help="only compare Play with this other site's")
    parser.add_argument("--only", action="append", metavar="GAME", help="measure this game")
    parser.add_argument("--taps", type=int, default=TAPS, help="how many to time in each game")
    given = parser.parse_args()
    site, games = given.site, given.only or pages.games()
    server = listen(site, 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    root = f"http://127.0.0.1:{server.server_port}/"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium())
        if given.beside:
            return int(not compare(browser, site, given.beside, games))
        print(f"{'':17}lesson KB  rules KB  cold s  warm s  tap ms  95% ms worst ms   bot ms")
        met = [measure(browser, site, root, game, given.taps) for game in games]
        for game in (game for game in games if gamelib.game(game).search_pays):
            searching(browser, root, game)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
