"""A visited site with its server stopped, and a site that is published twice."""

import shutil

from playwright.sync_api import expect

from rulebook.site.offline import with_service_worker
from tests.browser.playing import IDLE, MY_TURN, sit_down
from tests.browser.serving import Server


def test_a_visited_game_works_with_the_server_stopped(visit, server, errors):
    page = visit("fa/quacks/index.html", service_workers="allow")
    expect(page.locator("[data-kept]")).to_be_visible()
    assert not any("pyodide" in name for name, _ in server.served)
    page.goto("fa/quacks/play.html")
    sit_down(page)
    server.stop()

    page.goto("fa/quacks/turns.html")
    page.click("[data-step=next]")
    page.locator(".screen:visible a.line").first.click()
    expect(page.locator("dialog.note h2")).to_have_text("بستن دیگ")
    page.goto("fa/quacks/reference.html")
    page.locator("input[type=search]").first.fill("پاداش")
    expect(page.locator("[data-hit][data-rule=bonus]")).to_be_visible()
    page.goto("fa/quacks/play.html")
    sit_down(page).click("[data-move=stop]")
    expect(page.locator("[data-move=skip]")).to_be_visible()
    errors[:] = [error for error in errors if "ERR_CONNECTION_REFUSED" not in error]


def test_a_new_version_is_offered_and_the_game_is_kept(visit, site, tmp_path):
    mirror = Server(shutil.copytree(site, tmp_path / "site"))
    page = visit(f"{mirror.url}en/quacks/play.html", service_workers="allow")
    sit_down(page).click("[data-move=stop]")
    expect(page.locator("[data-kept]")).to_be_visible()
    expect(page.locator("[data-update]")).to_be_hidden()

    stamp = (site / "version.txt").read_bytes()
    files = {
        file.relative_to(site).as_posix(): file.read_bytes().replace(stamp, b"unstamped")
        for file in site.rglob("*.*")
        if file.is_file() and file.name not in ("service-worker.js", "version.txt")
    }
    name = "en/quacks/play.html"
    files[name] = files[name].replace(b"<h1>", b"<h1>Corrected: ")
    for name, data in with_service_worker(files).items():
        (mirror.site / name).write_bytes(data)
    page.evaluate("dispatchEvent(new Event('focus'))")
    page.click("[data-update] button")
    expect(page.locator("h1")).to_contain_text("Corrected")
    page.wait_for_selector(MY_TURN)
    expect(page.locator(f"{IDLE} [data-move=skip]")).to_be_visible()
    mirror.stop()
