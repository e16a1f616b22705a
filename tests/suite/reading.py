"""Reads markup as a reader meets it: its controls, and its words."""

import re
from html.parser import HTMLParser

_SPOKEN = ("aria-label", "title", "alt", "placeholder")


class Reading(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})
        self.words += [value for name, value in attrs if name in _SPOKEN and value]

    def handle_data(self, data):
        self.words.append(data)

    def values(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]

    @property
    def text(self):
        return " ".join(self.words)


def latin(text):
    """The Latin words and digits in a text. Names of places, such as B2, are isolated codes."""
    return re.findall(r"[A-Za-z0-9]+", re.sub(r"\u2066[A-Za-z][0-9]?\u2069", "", text))
