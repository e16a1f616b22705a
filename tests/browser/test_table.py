"""Live play on the site."""

import os
import re
from random import Random

import pytest
from playwright.sync_api import expect

import gamelib
from rulebook.content import pages
from tests.browser import looking
from tests.browser.playing import IDLE, MY_TURN, play_to_the_end, sit_down, tap, tool

GAMES = pages.games()
LUCK = int(os.environ.get("RULEBOOK_LUCK", 7))  # Set it, from 0 to 255, to play other games.


@pytest.fixture
def visit(visit, site):
    """The same, but each new game gets the same seed, so that a failure can be seen again."""
    worker = (site / "_static" / "worker.js").read_text(encoding="utf-8")
    fixed = {"body": f"crypto.getRandomValues = (bytes) => bytes.fill({LUCK});\n{worker}"}

    def with_fixed_luck(*where, **options):
        page = visit(*where, **options)
        page.context.route(
            "**/_static/worker.js*",
            lambda route: route.fulfill(content_type="text/javascript", **fixed),
        )
        return page

    return with_fixed_luck


def board(page):
    page.wait_for_selector(MY_TURN)
    return page.inner_text(".board")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_in_persian_on_a_phone(visit, server, game):
    page, rng = visit(f"fa/{game}/play.html", 390), Random(1)
    expect(page.locator("[data-table]")).to_have_attribute("data-state", "static")
    server.served.clear()
    sit_down(page)
    downloads = server.downloads()
    assert len(downloads) == len(set(downloads)) and looking.gzipped(downloads) <= 5_500_000
    for _ in range(8):
        tap(page, rng)
    page.wait_for_selector(MY_TURN)
    looking.is_accessible(page)
    play_to_the_end(page, rng, phone=True)
    looking.fits_a_phone(page)
    looking.is_persian(page)


@pytest.mark.parametrize(
    "game", [game for game in GAMES if len(gamelib.game(game).players) > 1][:1]
)
def test_a_whole_game_in_english_on_a_desktop(visit, game):
    page = sit_down(visit(f"en/{game}/play.html", 1280), ["person", "sensible", "sensible"], 3)
    assert play_to_the_end(page, Random(2)) > 0


def test_two_people_share_a_phone(visit):
    """To the end of one game. In `test_fumbling` they begin every game."""
    page, rng = sit_down(visit("fa/confrontation/play.html"), ["person", "person"]), Random(3)
    cover = page.locator(f"{IDLE} [data-do=uncover]")
    expect(cover).to_be_visible()
    expect(page.locator("[data-move], [data-try]")).to_have_count(0)
    for _ in range(4):
        tap(page, rng)
    page.wait_for_selector(MY_TURN)
    page.reload()
    expect(cover).to_be_visible()
    play_to_the_end(page, rng, phone=True)


def test_the_tables_tools(visit):
    page = visit("en/quacks/play.html")
    page.click("[data-action=play]")
    expect(page.locator("[data-state=loading] progress")).to_be_visible()
    expect(page.locator(".risk")).to_contain_text("1/9")
    page.click(f"{IDLE} [data-try='buy purple']")
    expect(page.locator("[data-notice] a")).to_have_attribute(
        "href", "reference.html#rule-draw-or-stop"
    )
    tool(page, "hint")
    expect(page.locator(".hinted")).to_have_attribute("data-move", "draw")
    before = board(page)
    page.click("[data-move=stop]")
    assert board(page) != before
    tool(page, "undo")
    assert board(page) == before
    tool(page, "settings")
    looking.fits_a_phone(page)
    looking.is_accessible(page)
    page.fill("[name=name-0]", "<img src=x>")
    page.check("[value=never]")
    page.click(".settings [type=submit]")
    page.click(f"{IDLE} [data-move=draw]")
    played = board(page)
    assert "<img src=x>" in played and "(0%)" in played
    page.reload()
    assert board(page) == played
    assert "seed" not in page.inner_html("[data-screen]")


def test_on_a_phone_the_log_keeps_up_and_undo_is_in_reach(visit):
    page, rng = sit_down(visit("en/quacks/play.html")), Random(5)
    for _ in range(25):
        tap(page, rng)
        page.wait_for_selector(MY_TURN)
        assert not page.evaluate("document.activeElement.matches('[data-do=undo]')")
    page.locator(".board").evaluate("board => board.scrollIntoView()")
    for name in ("undo", "hint"):
        expect(page.locator(f"[data-do={name}]")).to_be_in_viewport(ratio=1)
    for _ in range(3):  # The log now reaches further back than it did.
        tool(page, "undo")
    patched = page.inner_html(".log")
    page.reload()
    page.wait_for_selector(MY_TURN)
    assert page.inner_html(".log") == patched
    page.locator(".log").evaluate("log => log.scrollIntoView()")
    lines = page.locator(".log li")
    expect(lines.last).to_be_in_viewport()
    shown = lines.count()
    tool(page, "whole-log")
    assert lines.count() > shown
    expect(lines.last).not_to_be_in_viewport()  # The reader stays with the earlier lines.


def test_a_whole_game_by_keyboard(visit):
    page = sit_down(visit("en/confrontation/play.html", 1280))
    while not page.wait_for_selector(MY_TURN).evaluate(
        "() => document.querySelector('[data-result]')"
    ):
        for _ in range(120):
            if move := page.evaluate("document.activeElement.matches('[data-move], [data-pick]')"):
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        page.wait_for_selector(IDLE)
        assert move and (page.text_content("[data-say]") or page.query_selector(".picked"))
    assert page.inner_text("[data-result] span") in page.text_content("[data-say]")


def test_replay_links_and_files(visit, tmp_path):
    page, rng = sit_down(visit("en/quacks/play.html")), Random(4)
    for _ in range(6):
        tap(page, rng)
    mine = board(page)
    tool(page, "share")
    tool(page, "link")
    link = page.input_value("[data-link]")
    with page.expect_download() as download:
        tool(page, "file")
    record = download.value.path().read_text(encoding="utf-8")
    assert len(gamelib.Match.from_json(record).steps) > 6

    page.goto(link[:-9])
    expect(page.locator("[data-notice]")).to_contain_text("cut off or damaged")
    tool(page, "close")
    assert board(page) == mine
    page.goto(link)
    page.click(f"{IDLE} [data-value=end]")
    expect(page.locator("[data-notice]")).to_have_count(0)
    tool(page, "share")
    file = tmp_path / "game.json"
    file.write_text(gamelib.Match("quacks", 4, seed=1).to_json(), encoding="utf-16")
    page.set_input_files("[data-open]", file)
    expect(page.locator(".rival")).to_have_count(3)
    page.goto("en/quacks/play.html")
    assert board(page) == mine


def test_a_failed_download_says_so_and_can_be_tried_again(visit, errors):
    page = visit("en/quacks/play.html")
    page.context.route("**/*.wasm", lambda route: route.fulfill(status=503))
    page.click("[data-action=play]")
    expect(page.locator("[data-state=failed] [data-failure]")).to_contain_text("pyodide.asm.wasm")
    page.context.unroute("**/*.wasm")
    page.click("[data-action=play]")
    expect(page.locator(MY_TURN).first).to_be_visible()
    errors.clear()


def test_a_redraw_keeps_the_elements_around_one_that_comes_or_goes(visit):
    redraw = """async (screens) => {
        const { patch } = await import("widget");
        const parent = Object.assign(document.createElement("div"), { innerHTML: screens[0] });
        const last = parent.lastChild;
        return screens.map((innerHTML) => {
            patch(parent, Object.assign(document.createElement("template"), { innerHTML }).content);
            return [parent.innerHTML, parent.lastChild === last];
        });
    }"""
    start, end = '<p class="a">1</p>', '<p class="z">9</p>'
    screens = [
        start + end,
        f'{start}<p class="m">5</p>{end}',
        f"{start}<i></i>{end}",
        start + end,
        end,
    ]
    assert visit("en/quacks/play.html").evaluate(redraw, screens) == [[s, True] for s in screens]


def test_no_style_for_the_screen_searches_the_whole_page_after_each_tap(visit):
    selectors = """() => [...document.styleSheets].flatMap(function within(rule) {
        if (rule.media?.mediaText === "print") return [];
        return [rule.selectorText ?? "", ...[...(rule.cssRules ?? [])].flatMap(within)];
    })"""
    found = visit("en/scythe_box/play.html").evaluate(selectors)
    assert any(":has(" in each for each in found)
    assert [each for each in found if re.search(r"\b(html|body|main)\S*:has\((?!>)", each)] == []
