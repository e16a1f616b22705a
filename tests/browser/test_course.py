"""A lesson of the course, as a reader meets it before any Python has loaded."""

from playwright.sync_api import expect


def test_code_stands_above_its_result_and_the_rest_is_folded_or_hidden(visit):
    page = visit("en/course/search.html")
    cell = page.locator(".cell", has_text="def rings")
    code, result = (cell.locator(part).bounding_box() for part in (".cell_input", ".cell_output"))
    assert code["y"] + code["height"] <= result["y"]
    expect(page.locator("details.code:not([open]) > summary")).to_have_text(["Show the imports"])
    assert 'Exercise("' not in page.locator("main").text_content()


def test_a_chart_follows_its_slider(visit):
    page = visit("en/course/search.html")
    marked = page.locator(".bar-chart:visible .marked th")
    expect(marked).to_have_text("6 moves")  # Three across and three down.
    page.get_by_role("slider").fill("2")
    expect(marked).to_have_text("2 moves")  # One jump each way.


def test_the_index_leads_to_an_exercise_and_a_lesson_leads_on(visit):
    page = visit("en/course/index.html")
    page.get_by_role("link", name="The cheapest route").click()
    expect(page.locator("#exercise-sc-route")).to_be_in_viewport()
    page.get_by_role("link", name="Next: Hidden information").click()
    expect(page.locator("h1")).to_have_text("Hidden information")
