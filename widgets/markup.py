"""Builds HTML and SVG. Plain strings are always escaped, so a reader's text stays text."""

from collections.abc import Iterable
from html import escape
from typing import Any

_VOID = frozenset({"br", "hr", "img", "input"})


class Html(str):
    """Markup that is safe to put in a page as it is."""


def join(*children: Any) -> Html:
    """Children as one piece of markup. Iterables are flattened; `None` and `False` left out."""
    return Html("".join(map(_child, children)))


def tag(selector: str, /, *children: Any, cls: Any = None, **attributes: Any) -> Html:
    """An element. `cls` adds classes, and `data_x` is written `data-x`.

    >>> print(tag("p.note", "1 < 2", cls=["new", False], data_n=3, hidden=True, title=None))
    <p class="note new" data-n="3" hidden>1 &lt; 2</p>
    """
    name, *classes = selector.split(".")
    opening = name
    if names := " ".join(classes + _classes(cls)):
        opening += f' class="{escape(names)}"'
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            opening += "" if value is True else f'="{escape(_plain(value))}"'
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{join(*children)}</{name}>")


def svg(width: float, height: float, *children: Any, cls: Any = None, label: str = "") -> Html:
    """A picture that scales with its box. Without a label, screen readers skip it."""
    meaning = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag("svg", *children, cls=cls, viewBox=f"0 0 {width:g} {height:g}", **meaning)


def unseen(text: str) -> Html:
    """Words for screen readers alone."""
    return tag("span.unseen", text + " ")


def _child(child: Any) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else escape(child, quote=False)
    if child is None or child is False:
        return ""
    if isinstance(child, Iterable):
        return join(*child)
    raise TypeError(f"{child!r} is not text; a number needs the reader's digits first")


def _classes(cls: Any) -> list[str]:
    if not cls:
        return []
    return [cls] if isinstance(cls, str) else [name for each in cls for name in _classes(each)]


def _plain(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)
