"""A game's rules as data: what `rules.toml` says of each, and where to find its words."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from gamelib.notation import fold
from gamelib.seeds import SEEDS, SeedError, read
from gamelib.wording import Speaker

ORIGINS = ("source", "ruling", "supplied")
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_STATEMENT = re.compile(r"([CSR]|[0-9]+)\.[0-9]+")
_RULE_KEYS = ("section", "origin", "statements", "related", "readings", "formerly", "components")


@dataclass(frozen=True)
class Rule:
    """One thing a player could ask about."""

    id: str
    section: str
    origin: str  # One of ORIGINS.
    statements: tuple[str, ...]  # Of the source text, such as "3.4".
    related: tuple[str, ...]
    readings: tuple[str, ...]  # Of a ruling that can be switched, default first.
    components: bool  # It only lists or lays out components, so no move applies it.
    speaker: Callable[[str], Speaker] = field(repr=False, compare=False)
    formerly: str | None = None  # The reading for records from before it could be switched.

    def title(self, lang: str) -> str:
        """The rule's name."""
        return self.speaker(lang)(f"rules.{self.id}.title")

    def text(self, lang: str) -> str:
        """The rule, with its verdict first."""
        return self.speaker(lang)(f"rules.{self.id}.text")


class Outline(NamedTuple):
    """The contents of a game's `rules.toml`."""

    minutes: int  # The length of a game at a real table: our estimate.
    statements: tuple[str, ...]  # Every statement of the source text, in its order.
    sections: tuple[str, ...]
    rules: Mapping[str, Rule]


def read_outline(name: str, speaker: Callable[[str], Speaker]) -> Outline:
    """Read and check a game's `rules.toml`."""
    file = SEEDS / name / "rules.toml"
    top = _Table(file, "", read(file), Outline._fields)
    statements = tuple(statement.upper() for statement in top.texts("statements"))
    if odd := [each for each in statements if not _STATEMENT.fullmatch(each)]:
        raise SeedError(file, "statements", f"{odd[0]!r} is not an id like C.1, S.2, 3.4 or R.5")
    sections, tables = top.texts("sections"), top.value("rules", dict)
    rules = {}
    for rule_id in tables:
        if not _ID.fullmatch(rule_id):
            raise SeedError(file, f"rules.{rule_id}", "an id is lower-case words and hyphens")
        table = _Table(file, f"rules.{rule_id}.", tables[rule_id], _RULE_KEYS)
        readings = table.texts("readings")
        rules[rule_id] = Rule(
            id=rule_id,
            section=table.one_of("section", sections),
            origin=table.one_of("origin", ORIGINS),
            statements=table.some_of("statements", statements),
            related=table.some_of("related", tuple(tables)),
            readings=readings,
            components=table.value("components", bool, False),
            speaker=speaker,
            formerly=table.one_of("formerly", readings) if "formerly" in table.table else None,
        )
    return Outline(top.value("minutes", int), statements, sections, rules)


class _Table:
    """A TOML table whose mistakes are reported with their file and key."""

    def __init__(self, file: Path, prefix: str, table: Any, keys: tuple[str, ...]) -> None:
        self.file, self.prefix, self.table = file, prefix, table
        if not isinstance(table, dict):
            raise SeedError(file, prefix.rstrip("."), "expected a table")
        for key in table:
            if key not in keys:
                raise SeedError(file, prefix + key, f"unknown key; expected {', '.join(keys)}")

    def value(self, key: str, kind: type, default: Any = None) -> Any:
        value = self.table.get(key, default)
        if not isinstance(value, kind):
            wanted = {str: "text", int: "a number", bool: "true or false", list: "a list"}
            cause = "missing" if value is None else f"expected {wanted.get(kind, 'a table')}"
            raise SeedError(self.file, self.prefix + key, cause)
        return value

    def texts(self, key: str) -> tuple[str, ...]:
        values = self.value(key, list, [])
        if not all(isinstance(value, str) for value in values):
            raise SeedError(self.file, self.prefix + key, "put each item in quotes")
        return tuple(map(fold, values))

    def one_of(self, key: str, allowed: tuple[str, ...]) -> str:
        return self._allowed(key, fold(self.value(key, str)), allowed)

    def some_of(self, key: str, allowed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self._allowed(key, value, allowed) for value in self.texts(key))

    def _allowed(self, key: str, value: str, allowed: tuple[str, ...]) -> str:
        for each in allowed:
            if each.lower() == value:
                return each
        raise SeedError(self.file, self.prefix + key, f"{value!r} is not in: {', '.join(allowed)}")
