"""The site of an author who has only written Markdown."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.search import ASIDE, BOOKS, markdown_questions
from tests.browser.looking import fits_a_phone, is_accessible
from tests.browser.test_search import ask, open_dialog
from tests.rulebook.copying import Folder, files

LONG = sorted(file.stem for file in BOOKS.glob("*.md"))
PATIENCE = 60_000  # Milliseconds, for the model to load.
TRANSLATED = {
    "md": "# Dice\n\n## Setup\n\nShuffle the cards.\n\n## Water\n\nDrink.\n\n## End\n\nSix wins.",
    "ja.md": "# 賽\n\n## 準備\n\n山札をよく混ぜます。\n\n"
    "## 水\n\n井戸で水を汲みます。\n\n## 終了\n\n得点が最も高い人の勝ちです。",
    "hi.md": "# पासा\n\n## तैयारी\n\nपत्ते फेंटिए।\n\n"
    "## जल\n\nकुएँ से ३ बाल्टी पानी लीजिए।\n\n## अंत\n\nपान जीतता है।",
    "ar.md": "# النرد\n\n## الإعداد {#setup}\n\nاخلطوا البطاقاتِ جيداً.",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("written")
    Folder(folder).does("init", "mine", "--languages", "en,de,ja,hi,ar")
    made = Folder(folder / "mine")
    made.does("new", LONG[-1], "--from", str(BOOKS / f"{LONG[-1]}.md"))
    for name in LONG[:-1]:
        language = "de" if name == "deichgraf" else "en"
        made.write(f"seeds/{name}/pack.toml", f'id = "{name}"\nlanguage = "{language}"')
        shutil.copy(BOOKS / f"{name}.md", made.root / f"seeds/{name}/rules.md")
    made.write("seeds/dice/pack.toml", 'id = "dice"')
    for ending, text in TRANSLATED.items():
        made.write(f"seeds/dice/rules.{ending}", text)
    made.write("_config.yml", f"languages: [en, de, ja, hi, ar]\ngames: [dice, {', '.join(LONG)}]")
    made.does("refresh")
    made.edit("seeds/salt_road/rules.md", "### 3.2 Trading", "### 3.2 Buying and selling")
    made.edit("seeds/salt_road/rules.md", "### 4.4 Debt", "## Debt {#loans}")
    made.does("build", "--no-live")
    return made


@pytest.fixture(scope="module")
def site(project):
    return project.root / "_build/site"


def letters(text):
    return "".join(re.findall(r"\w", text))


@pytest.mark.parametrize("name", LONG)
def test_every_line_of_the_source_is_on_the_page_in_its_order(visit, project, name):
    page = visit(f"en/{name}/reference.html")
    page.evaluate("for (const each of document.images) each.after(each.alt)")
    shown, at = letters(page.locator(".reference-sections").inner_text()), 0
    title = letters(page.locator("h1").inner_text().rpartition(":")[0])
    for line in project.read(f"seeds/{name}/rules.md").splitlines():
        words = letters(re.sub(r"^ *\d+\. |\]\(.*?\)|\{#.*\}|^title:", "", line))
        if words != title:
            assert words in shown[at:], line
            at = shown.index(words, at) + len(words)
    assert at == len(shown) > 5000


@pytest.mark.parametrize("name", LONG)
def test_a_reference_is_fit_for_everyone_and_offers_nothing_that_the_pack_lacks(visit, name):
    page = visit(f"en/{name}/reference.html")
    fits_a_phone(page)
    is_accessible(page)
    lacking = ".origin, .whence, .rule-more, [data-example], [href*='in-order'], trench"
    expect(page.locator(lacking)).to_have_count(0)


def test_links_outlive_a_new_heading_and_a_new_id(visit):
    page = visit("en/salt_road/reference.html#rule-debt")
    expect(page.locator("#rule-loans")).to_be_in_viewport()
    page.locator("#rule-fulfilling-a-contract").get_by_role("link", name="trading").click()
    expect(page.locator("#rule-trading:target h3")).to_have_text("3.2 Buying and selling")


def test_pictures_and_search_work_offline_and_in_the_single_file(visit, server, site, errors):
    page = visit("en/salt_road/index.html", service_workers="allow")
    expect(page.locator("[data-kept]")).to_be_visible()
    server.stop()
    single = site / "en/salt_road/salt_road-en-offline.html"
    for address in ("en/salt_road/reference.html", f"{single.as_uri()}#page-reference"):
        page.goto(address)
        assert page.locator(".rich img").evaluate("(image) => image.naturalWidth") == 900
        assert ask(page, "hire an escort")[0][0] == "escorts"
    errors[:] = [error for error in errors if "ERR_CONNECTION_REFUSED" not in error]


def test_any_script_is_searched_and_what_is_not_translated_is_marked(visit):
    page = visit("ja/dice/reference.html")
    asked = {"誰が勝つの": "end", "山札は混ぜる？": "setup", "पानी": "water", "पान": "end"}
    asked |= {"بطاقة": "setup", "shuffling": "setup"}
    assert [hits[0] for hits in ask(page, *asked)] == list(asked.values())
    page.goto("hi/dice/reference.html")
    assert ask(page, "3") == [["water"]]
    page.goto("de/deichgraf/reference.html")
    assert [hits[0] for hits in ask(page, "TURM", "schopfen")] == ["der-leuchtturm", "schopfen"]
    page.goto("ar/dice/reference.html")
    expect(page.locator("#rule-setup p:dir(rtl):lang(ar)")).to_contain_text("اخلطوا")
    expect(page.locator("#rule-end p:dir(ltr):lang(en)")).to_have_text("Six wins.")


def test_a_hit_in_a_long_rule_shows_the_line_that_answers(visit):
    page = visit("en/night_ferry/index.html")
    hit = open_dialog(page).locator("[data-hit]").first
    ask(page, "undertow")
    expect(hit).to_contain_text("… Undertow. Play runs anticlockwise")
    expect(hit.locator(".origin")).to_have_count(0)


def test_words_answer_until_the_model_has_come_and_it_comes_only_for_a_search(visit):
    page, held = visit("en/index.html"), []
    page.context.route("**/model.onnx", lambda route: held.append(route))
    page.goto("en/salt_road/reference.html")
    box = page.locator("form.search")
    box.locator("input").focus()
    assert box.get_attribute("data-meaning") is None
    with page.context.expect_event("request", lambda sent: sent.url.endswith("model.onnx")):
        assert ask(page, "hire an escort")[0][0] == "escorts"
    assert ask(page, "qqqq", "meteorology") == [[], []]
    expect(box).to_have_attribute("data-meaning", "coming")
    held[0].continue_()
    expect(box.locator("[data-hit]").first).to_contain_text("weather", timeout=PATIENCE)


@pytest.mark.parametrize("asked", ASIDE)
def test_everyday_questions_find_their_rule_with_no_search_words(visit, site, asked):
    """Only the total is shown, so that nobody tunes on these questions."""
    page, found = visit("en/index.html"), []
    questions = markdown_questions(asked, files(site))
    for name in LONG:
        own = [each for each in questions if each["game"] == name]
        page.goto(f"{own[0]['lang']}/{name}/reference.html")
        if own[0]["lang"] == "en":
            ask(page, "rules")
            page.locator("[data-meaning=ready]").wait_for(timeout=PATIENCE)
        answers = ask(page, *(each["ask"] for each in own))
        found += [
            bool({*each["rules"]} & {*hits[:3]}) for each, hits in zip(own, answers, strict=True)
        ]
    right = 100 * sum(found) / len(found)
    assert right >= 80, "of 100"


def test_code_cites_the_markdowns_rules_and_fills_in_its_figures(tmp_path):
    Folder(tmp_path).does("init", "mine")
    made = Folder(tmp_path / "mine")
    made.does("new", "dice")
    listed = "import gamelib; game = gamelib.game('dice'); print(*game.rules); print(*game.figures)"
    rules, figures = (line.split() for line in made.python("-c", listed)[1].splitlines())
    assert "most" in figures
    text = "".join(
        f"## Rule {{#{id_}}}\n\nUp to **{{most}}**, `{{most}}` {{gold}}.\n\n" for id_ in rules
    )
    made.write("seeds/dice/rules.md", f"# Dice\n\n{text}## Manners\n\nBe kind.")
    (made.root / "seeds/dice/rules.toml").unlink(missing_ok=True)
    words = made.read("seeds/dice/words/en.toml")
    made.write("seeds/dice/words/en.toml", re.sub(r"(?m)^(title|text) = .*\n", "", words))
    made.does("build", "--no-live")
    most = made.python("-c", "import gamelib; print(gamelib.game('dice').players[-1])")[1].strip()
    page = made.read("_build/site/en/dice/reference.html")
    assert page.count(f"Up to <strong>{most}</strong>, <code>{{most}}</code> {{gold}}.") == len(
        rules
    )
    assert f"Up to {most}, {{most}} {{gold}}." in made.read("_build/site/en/dice/search.json")
    assert f'data-example="{rules[-1]}"' in page
    assert 'data-example="manners"' not in page
