"""The third-party files that the site carries, and their licences, from `vendor.toml`."""

from rulebook.pages import Page
from rulebook.project import settings, version
from rulebook.site import vendor
from rulebook.site.book import Book
from widgets.markup import Html, tag


def draw(book: Book, page: Page, lang: str) -> Html:
    """Our own work, then each package that has a purpose in `[site.bundled]`."""
    say = page.speaker(lang)
    project = settings()["project"]
    own = {"version": version(), "licence": project["license"], "notice": "LICENSE.txt"}
    root = "../" * (page.name.count("/") + 1)
    cards = []
    for package, pin in {project["name"]: own, **vendor.PINS}.items():
        if pin.get("tests-only") or (package == "pyodide" and not book.python):
            continue
        notice = pin.get("notice") or _notice(package)
        terms = root + notice if notice else f"https://spdx.org/licenses/{pin['licence']}.html"
        links = [tag("a.pill", tag("code", pin["licence"]), href=terms)]
        if "source" in pin:
            links.append(tag("a.pill", say("site.source"), href=pin["source"]))
        purpose = say.words.get(f"site.bundled.{package}")
        title = tag("h3", tag("code", f"{package} {pin['version']}"))
        cards.append(
            tag("li.card", title, purpose and tag("p", purpose), tag("p.rule-links", links))
        )
    return tag("ul.licences", cards)


def _notice(package: str) -> str | None:
    """Where the site keeps the package's own licence, if the package comes with one."""
    for name in vendor.PINS[package]["files"].values():
        if name.endswith(".txt"):
            beside = name.startswith("licences/")
            return f"_static/{name}" if beside else f"_static/{vendor.folder(package)}/{name}"
    return None
