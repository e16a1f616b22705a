"""Reads the seed files: the words of a game, or those that all games share."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from gamelib.wording import LANGUAGES, Speaker, cite, quoted

_PACKAGED = Path(__file__).parent / "_seeds"
SEEDS = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parent.parent / "seeds"
COMMON = "_common"


class SeedError(ValueError):
    """A mistake in a seed file."""

    def __init__(self, file: Path, key: str, cause: str) -> None:
        place = f"seeds/{file.parent.name}/{file.name}"
        super().__init__(f"{place}: {key}: {cause}" if key else f"{place}: {cause}")


class Problem(ValueError):
    """Bad input, explained in either language from `[problems]` in the shared words."""

    def __init__(
        self, key: str, voice: Callable[[str], Speaker] | None = None, /, **slots: Any
    ) -> None:
        super().__init__(key)
        self.cite = cite(f"problems.{key}", **slots)
        self._voice = voice  # Needed when a slot holds a game's own words.

    def text(self, lang: str) -> str:
        """What is wrong."""
        return (self._voice(lang) if self._voice else speaker(COMMON, lang)).say(self.cite)

    def __str__(self) -> str:
        return self.text("en")


def decoded(data: bytes) -> str:
    """The text of a file in UTF-8 or UTF-16, with any mark at its start and any line ending."""
    wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return "\n".join(data.decode("utf-16" if wide else "utf-8-sig").splitlines())


def read(file: Path) -> dict[str, Any]:
    """A TOML file's contents, however an editor saved it."""
    try:
        text = decoded(file.read_bytes())
        return tomllib.loads(text)
    except FileNotFoundError:
        raise SeedError(file, "", "the file is missing") from None
    except UnicodeDecodeError as error:
        raise SeedError(file, "", f"byte {error.start} is not UTF-8; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise SeedError(file, "", f"{error}{_culprit(text, error)}") from None


def word_files(folder: str, lang: str) -> list[Path]:
    """A language's main file, then its parts, such as `book.en.toml`."""
    return [SEEDS / folder / f"{lang}.toml", *sorted((SEEDS / folder).glob(f"*.{lang}.toml"))]


def place(folder: str, lang: str, key: str) -> str:
    """The file that has a key, or that should have it because another language's does."""
    name = _homes(folder).get(key, "")
    path = Path(folder)  # An exercise keeps its words beside its code, and gives a whole path.
    home = "/".join(path.parts[-3:]) if path.is_absolute() else f"seeds/{folder}"
    return f"{home}/{name}{lang}.toml: {key}"


@cache
def words(folder: str, lang: str) -> Mapping[str, str]:
    """All of a folder's words in one language, by dotted key."""
    if lang not in LANGUAGES:
        raise Problem("language", given=quoted(lang), allowed=tuple(map(quoted, LANGUAGES)))
    found: dict[str, str] = {}
    for file in word_files(folder, lang):
        for key, value in _flattened(read(file)):
            if not isinstance(value, str):
                raise SeedError(file, key, "expected text in quotes")
            if key in found:
                raise SeedError(file, key, "another file of this language has this key too")
            found[key] = value
    return found


@cache
def speaker(folder: str, lang: str) -> Speaker:
    """A speaker of the folder's words, and of the shared ones."""
    return Speaker(lang, {**words(COMMON, lang), **words(folder, lang)}, {})


@cache
def _homes(folder: str) -> dict[str, str]:
    """How the name of each key's file begins, such as `book.`."""
    return {
        key: file.name.removesuffix(f"{lang}.toml")
        for lang in LANGUAGES
        for file in word_files(folder, lang)
        for key, _ in _flattened(read(file))
    }


def _culprit(text: str, error: tomllib.TOMLDecodeError) -> str:
    """The line that TOML could not read, and what a word processor may have put in it."""
    number = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(number[1]) - 1 if number else -1]
    advice = "; type its spaces and quotes afresh" if re.search("[\xa0“”‘’]", line) else ""
    return f" in {quoted(line)}{advice}"


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
