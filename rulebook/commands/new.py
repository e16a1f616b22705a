"""Start a game: write a small working one, with its seeds, board, pages and tests."""

import argparse
import keyword
import re
import subprocess
from pathlib import Path
from string import Template

from gamelib.notation import fold
from gamelib.wording import quoted
from rulebook.project import PACKAGE, ROOT, Failure, own_command, require_checkout, write

SCAFFOLD = PACKAGE / "scaffold"  # Laid out like the project, with NAME for the game's name.
_NAME = re.compile(r"[a-z][a-z0-9]{1,15}")
_HOMES = ("gamelib/games", "seeds", "widgets/boards", "book/pages", "tests/gamelib/games")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The game's name."""
    parser.add_argument("name", metavar="NAME", help="one word, for its folders and addresses")


def run(args: argparse.Namespace) -> None:
    """Write the files, then make the notebooks and examples that follow from them."""
    require_checkout()
    name = _checked(args.name)
    for template in sorted(SCAFFOLD.rglob("*.tmpl")):
        place = template.relative_to(SCAFFOLD).with_suffix("").as_posix().replace("NAME", name)
        text = Template(template.read_text(encoding="utf-8"))
        write(ROOT / place, text.substitute(name=name, title=name.capitalize()))
        print(place)
    command, env = own_command("refresh", "--only", name)  # This process has listed the games.
    if subprocess.call(command, env=env):
        raise Failure(f"The game is written. Mend the above; then `rulebook refresh --only {name}`")
    print(f"Play it with `rulebook serve --only {name}`. docs/adding-a-game.md says what is next.")


def _checked(given: str) -> str:
    name = fold(given)
    if not _NAME.fullmatch(name) or keyword.iskeyword(name):
        raise Failure(
            f"{quoted(given)} cannot name a game. Use 2 to 16 Latin letters and digits, "
            "starting with a letter, and no Python keyword: for example, ludo."
        )
    for path in (path for home in _HOMES for path in (ROOT / home).glob(f"{name}*")):
        if path.stem == name and _holds_work(path):
            raise Failure(f"{path.relative_to(ROOT).as_posix()} is already there. Nothing changed.")
    return name


def _holds_work(path: Path) -> bool:
    """Deleting a game can leave its folders behind, with only Python's caches in them."""
    return any(each.is_file() and each.suffix != ".pyc" for each in (path, *path.rglob("*")))
