"""A bar chart. It is a table underneath, so it reads aloud and needs no legend."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from widgets.markup import Html, tag


class Bar(NamedTuple):
    """One row of a chart."""

    label: str
    amount: float | Fraction
    words: str
    """The amount, as the reader writes it."""
    marked: bool = False


def bar_chart(caption: str, bars: Sequence[Bar]) -> Html:
    """Bars from zero. The full width is the largest amount, and at least 1, to suit chances."""
    if below := [bar for bar in bars if bar.amount < 0]:
        raise ValueError(f"the bar {below[0].label!r} is below zero: {below[0].amount}")
    full = max([1, *(bar.amount for bar in bars)])
    return tag("table.bar-chart", tag("caption", caption), (_row(bar, full) for bar in bars))


def _row(bar: Bar, full: float | Fraction) -> Html:
    drawn = tag("i", style=f"width:{float(bar.amount / full):.1%}")
    words = tag("strong" if bar.marked else "span", bar.words)
    cells = tag("th", bar.label, scope="row"), tag("td", words), tag("td", drawn)
    return tag("tr", cells, cls=bar.marked and "marked")
