"""What the theme adds to MyST: the `{rule}` role, `{panel}`, folded code, and each page's frame."""

import re
from html import unescape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective, SphinxRole

import gamelib
from rulebook.sphinx import THEME, chrome, panels
from rulebook.sphinx.staged_tree import FRAME, frame_of
from widgets.language import direction
from widgets.markup import Html, tag
from widgets.pieces import rule_link

_log = logging.getLogger(__name__)
_THEBE = re.compile(r'\s*<script( type="text/x-thebe-config">|>kernelName = )')
_STANDS_IN = re.compile(r'<\w+ class="[^"]*\bstands-in\b[^>]* lang="([\w-]+)"')


class RuleRole(SphinxRole):
    """{rule}`pot-cap` links a rule of the page's game by its title."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        """The link, or a warning if there is no such rule."""
        frame = frame_of(self.env.srcdir, self.env.docname)
        rule = frame["game"] and gamelib.game(frame["game"]).rules.get(self.text)
        if not rule:
            _log.warning("there is no rule %r", self.text, location=self.get_location())
            return [], []
        return [_raw(rule_link(rule.id, rule.title(frame["lang"])))], []


class Panel(SphinxDirective):
    """A part of the page that `rulebook.sphinx.panels` draws from the seeds."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        """A placeholder, which is filled when the page is written."""
        return [_raw(panels.placeholder(self.arguments[0]))]


def _fold(app: Sphinx, doctree: nodes.document) -> None:
    """Fold or hide each cell's code, unless it is shown."""
    name, own = app.env.docname, (*THEME.glob("*.html"), *THEME.parent.glob("*.py"))
    for dependency in (Path(app.srcdir) / f"{name}{FRAME}", *own):
        app.env.note_dependency(str(dependency))
    app.env.metadata[name]["orphan"] = True  # The theme's menus lead to it, and no toctree.
    words = frame_of(app.srcdir, name)["words"]
    for code in list(doctree.findall(_is_code)):
        summary, cell = tag("summary", Html(words[_holds(code)])), code.parent
        if "tag_shown-code" not in cell["classes"]:
            cell.remove(code)
            if "tag_hidden-code" not in cell["classes"]:
                cell.extend([_raw(f'<details class="code">{summary}'), code, _raw("</details>")])


def _holds(code: nodes.Node) -> str:
    lines = filter(None, code.astext().splitlines())
    return "imports" if all(line.startswith(("import ", "from ")) for line in lines) else "code"


def _is_code(node: nodes.Node) -> bool:
    return isinstance(node, nodes.container) and "cell_input" in node["classes"]


def _drop_thebe(app: Sphinx, doctree: nodes.document, name: str) -> None:
    """Jupyter Book gives each page the settings for a kernel on another host."""
    for node in list(doctree.findall(nodes.raw)):
        if _THEBE.match(node.astext()):
            node.parent.remove(node)


def _dress(app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: Any) -> str:
    """Hand the theme a page's frame, and fill in its panels."""
    if doctree is None:
        return "nothing.html"  # Sphinx's own search page, which we do not publish.
    frame = context["frame"] = frame_of(app.srcdir, name)
    body = _STANDS_IN.sub(lambda hit: f'{hit[0]} dir="{direction(hit[1])}"', context["body"])
    for placeholder, html in frame["panels"].items():
        body = body.replace(placeholder, html)
    context["body"] = body.replace("<pre>", '<pre dir="ltr" tabindex="0">')
    context["holdings"] = chrome.holdings(body)
    context["window_title"] = _window_title(frame, context["title"], doctree)
    return str(frame.get("template", template))


def _window_title(frame: Any, title: str, doctree: nodes.document) -> str:
    """The page's heading, its game's name and the site's, each once."""
    if "page" not in frame:
        return " · ".join(dict.fromkeys(language["name"] for language in frame["languages"]))
    has_heading = next(doctree.findall(nodes.section), None) is not None
    heading = unescape(re.sub("<[^>]*>", "", title)) if has_heading else ""
    game = "" if (frame["game_title"] or "") in heading else frame["game_title"]
    parts = heading, game, frame["plain"]["edition"], frame["plain"]["name"]
    return " · ".join(dict.fromkeys(filter(None, parts)))


def _raw(html: str) -> nodes.raw:
    return nodes.raw("", str(html), format="html")


def setup(app: Sphinx) -> dict[str, Any]:
    """Register all of the above."""
    app.add_html_theme("rulebook", str(THEME))
    app.add_role("rule", RuleRole())
    app.add_directive("panel", Panel)
    app.connect("doctree-read", _fold)
    app.connect("doctree-resolved", _drop_thebe, priority=900)
    app.connect("html-page-context", _dress, priority=900)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
