"""Builds HTML and SVG. Plain strings are always escaped, so a reader's text stays text."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any

_VOID = frozenset({"br", "hr", "img", "input"})
_REMEMBERED = 4096  # A board is drawn again and again from the same few classes and attributes.


class Html(str):
    """Markup that is safe to put in a page as it is."""


def join(*children: Any) -> Html:
    """Children as one piece of markup. Iterables are flattened; `None` and `False` left out."""
    return Html(_joined(children))


def tag(selector: str, /, *children: Any, cls: Any = None, **attributes: Any) -> Html:
    """An element. `cls` adds classes, and `data_x` is written `data-x`.

    >>> print(tag("p.note", "1 < 2", cls=["new", False], data_n=3, hidden=True, title=None))
    <p class="note new" data-n="3" hidden>1 &lt; 2</p>
    """
    name, opening = _opening(selector, *_classes(cls)) if cls else _opening(selector)
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += _attribute(key, value)
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{_joined(children)}</{name}>")


def svg(width: float, height: float, *children: Any, cls: Any = None, label: str = "") -> Html:
    """A picture that scales with its box. Without a label, screen readers skip it."""
    meaning = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag("svg", *children, cls=cls, viewBox=f"0 0 {width:g} {height:g}", **meaning)


def unseen(text: str) -> Html:
    """Words for screen readers alone."""
    return tag("span.unseen", text + " ")


def _joined(children: Iterable[Any]) -> str:
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif child is not None and child is not False:
            if not hasattr(child, "__iter__"):
                raise TypeError(f"{child!r} is not text; a number needs the reader's digits first")
            parts.append(_joined(child))
    return "".join(parts)


@lru_cache(maxsize=_REMEMBERED)
def _opening(selector: str, *more: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    names = " ".join([*classes, *more])
    return name, f'{name} class="{escape(names)}"' if names else name


@lru_cache(maxsize=_REMEMBERED, typed=True)
def _attribute(key: str, value: object) -> str:
    name = " " + key.rstrip("_").replace("_", "-")
    return name if value is True else f'{name}="{escape(_plain(value))}"'


def _classes(cls: Any) -> list[str]:
    if not cls:
        return []
    if isinstance(cls, str):
        return [cls]
    return [name for each in cls if each for name in _classes(each)]


def _plain(value: object) -> str:
    return f"{round(value, 2) + 0.0:g}" if isinstance(value, float) else str(value)
