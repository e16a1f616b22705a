"""The largest board, boxed Scythe's, can be read and played on a phone."""

from gamelib.games.scythe_box.positions import first_game

from tests.browser import looking
from tests.browser.playing import MY_TURN, resume

SMALLEST = """() => Math.min(...[...document.querySelectorAll(".board *")]
    .filter((el) => [...el.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((el) => el.checkVisibility() && !el.closest(".unseen"))
    .map((el) => parseFloat(getComputedStyle(el).fontSize)))"""


def test_no_label_is_small_and_the_map_zooms(visit):
    page = visit("fa/scythe_box/play.html")
    assert page.evaluate(SMALLEST) >= 12
    unit = page.locator(".army:is(.nordic, .rusviet, .saxony) i").first
    assert unit.evaluate("(el) => getComputedStyle(el).color") == "rgb(255, 255, 255)"
    factory = page.locator(".hex.factory")
    width = factory.bounding_box()["width"]
    page.click(".zoom")
    assert factory.bounding_box()["width"] > 1.9 * width
    assert page.evaluate(SMALLEST) >= 12
    looking.fits_a_phone(page)


def test_the_map_stays_in_sight_and_keeps_its_zoom_as_a_turn_ends(visit):
    match = first_game().run("top produce, produce 4").with_chance(manual=False)
    page = resume(visit("en/index.html"), match, ["person", "sensible"])
    page.locator(".part-race").evaluate("(el) => el.scrollIntoView()")
    before = page.evaluate("scrollY")
    page.click("[data-move='produce 5']")
    page.wait_for_selector(f"{MY_TURN}[data-move=end]")
    assert page.evaluate("scrollY") == before
    page.click(".zoom")
    page.click("[data-move=end]")
    page.wait_for_selector(f"{MY_TURN}[data-move='top power']")
    assert page.is_checked(".zoom input")


def test_on_a_narrow_phone_a_hex_keeps_its_place_and_size_under_a_larger_control(visit):
    match = first_game().with_chance(manual=False)
    page = resume(visit("en/index.html"), match, ["person", "sensible"])
    page.set_viewport_size({"width": 320, "height": 700})
    factory = page.locator("button.hex.factory")
    land, control = page.locator(".land").bounding_box(), factory.bounding_box()
    ground = factory.evaluate("(el) => parseFloat(getComputedStyle(el, '::before').width)")
    assert ground < land["width"] / 8 < control["width"]
    assert abs(control["x"] + control["width"] / 2 - land["x"] - land["width"] / 2) < 0.5
