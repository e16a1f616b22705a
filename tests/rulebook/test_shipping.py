"""A newcomer adds a game to a copy of the project, installs it, publishes it and serves it."""

import json
import os
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from rulebook.site import wheel
from tests.installing import Installed, built_wheel
from tests.rulebook.copying import Copy
from tests.test_fixtures import FIRST

pytestmark = pytest.mark.xdist_group("shipping")  # They share one copy and its builds.
GAME = "sampler"
BASE = "https://example.org/a/b/"
BUILD = ("build", "--only", GAME, "--no-live", "--base-url", BASE[:-1], "--zip", "site.zip")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    made = Copy(tmp_path_factory.mktemp("copy"), "watergate")
    before = files(made.root)
    status, said = made.python("-m", "rulebook", "new", f" {GAME.title()} ")
    assert status == 0, said
    after = files(made.root)
    assert {name: after[name] for name in before} == before, "a shared file was edited"
    made.game = GAME
    return made


@pytest.fixture(scope="module")
def installed(copy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    return Installed(built_wheel(copy.root, folder), folder)


@pytest.fixture(scope="module")
def published(installed):
    status, said = installed.rulebook(*BUILD)
    assert status == 0, said
    return files(installed.folder / "_build" / "site")


def files(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def unzipped(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_new_game_passes_the_shared_suite_and_its_own_tests(copy):
    assert copy.rulebook("check") == (0, f"Nothing to mend.{os.linesep}")
    suites = ["tests/suite/test_every_game.py", "tests/suite/test_every_board.py"]
    suites += ["tests/adapters/test_pettingzoo.py", f"tests/gamelib/games/{GAME}"]
    status, said = copy.python("-m", "pytest", "-vp", "no:cacheprovider", "-k", GAME, *suites)
    assert status == 0, said
    assert f"{GAME}-overshoot=bounce-undo_restores] PASSED" in said
    for check in (["check"], ["format", "--check"]):
        own = [f"gamelib/games/{GAME}", f"widgets/boards/{GAME}.py", suites[-1]]
        status, said = copy.python("-m", "ruff", *check, "--no-cache", *own)
        assert status == 0, said


@pytest.mark.parametrize(
    ("name", "cause"),
    [(GAME, "is already there"), ("about", "about.md is already"), ("../up", "cannot name a game")],
)
def test_a_name_that_will_not_do_is_refused(copy, name, cause):
    status, said = copy.python("-m", "rulebook", "new", name)
    assert status == 1 and cause in said


def test_a_new_game_is_in_the_menus_and_the_search(published):
    home = published["fa/index.html"].decode()
    assert f'href="{GAME}/index.html" data-game="{GAME}"' in home
    assert f'data-games="{GAME}"' in home
    entries = json.loads(published[f"en/{GAME}/search.json"])["entries"]
    assert "overshoot" in [entry["rule"] for entry in entries]


def test_a_checkout_and_an_installed_copy_build_the_same_bytes(copy, installed, published):
    status, said = copy.python("-m", "rulebook", *BUILD, PYTHONHASHSEED="7", TZ="Asia/Tehran")
    assert status == 0, said
    again = unzipped(copy.root / "site.zip")
    assert [name for name in again | published if again.get(name) != published.get(name)] == []
    assert (copy.root / "site.zip").read_bytes() == (installed.folder / "site.zip").read_bytes()


def test_search_engines_get_full_addresses(published):
    page = published[f"fa/{GAME}/turns.html"].decode()
    assert f'<link rel="canonical" href="{BASE}fa/{GAME}/turns.html">' in page
    assert page.count('rel="alternate"') == 3
    assert f'hreflang="en" href="{BASE}en/{GAME}/turns.html">' in page
    listed = [place.text for place in ElementTree.fromstring(published["sitemap.xml"]).iter()]
    listed = {text.removeprefix(BASE) for text in listed if text and text.startswith(BASE)}
    assert {"index.html", "fa/about.html", f"en/{GAME}/play.html"} <= listed <= published.keys()
    assert b'<base href="/a/b/">' in published["404.html"]


def test_the_site_s_wheel_installs_and_has_no_model_answers(installed, published, tmp_path):
    (tmp_path / wheel.name()).write_bytes(published[wheel.name()])
    offered, official = (
        {name: data for name, data in unzipped(file).items() if ".dist-info/" not in name}
        for file in (tmp_path / wheel.name(), installed.folder.with_name(wheel.name()))
    )
    assert offered == official
    assert not [name for name in offered if name.endswith("answers.py")]
    assert Installed(tmp_path / wheel.name(), tmp_path).rulebook("--version")[0] == 0


def test_an_installed_copy_simulates_grades_and_opens_the_lab(installed):
    status, said = installed.rulebook("simulate", GAME, "--games", "4", "--jobs", "2", "--json")
    assert status == 0 and '"games": 4' in said
    hand_ins = FIRST / "hand-ins", "--assignment", FIRST / "assignment.json"
    status, said = installed.rulebook("grade", *hand_ins)
    assert status == 0, said
    assert ",ok," in (installed.folder / "marks" / "marks.csv").read_text(encoding="utf-8")
    assert installed.rulebook("lab", "--", "--version")[0] == 0
    assert (installed.folder / "notebooks" / "fa" / GAME / "turns.ipynb").is_file()


def test_an_installed_gamelib_needs_only_the_standard_library(installed):
    script = f"import sys; sys.path.append(sys.argv[1]); import gamelib; gamelib.Match({GAME!r})"
    subprocess.run([sys.executable, "-ISB", "-c", script, installed.packages], check=True)


@pytest.mark.parametrize("command", [["new", "ludo"], ["refresh"], ["evidence"]])
def test_an_installed_copy_is_never_edited(installed, command):
    status, said = installed.rulebook(*command)
    assert status == 1 and "is an installed one" in said
    assert not list(installed.packages.rglob("ludo*"))


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("en.toml", "{sides}", "{faces}", "en.toml: rules.roll.text: {faces} is not one of"),
        ("board.fa.toml", "held = ", "kept = ", "board.fa.toml: board.held: missing translation"),
        ("rules.toml", '"goal"\n', "“goal”\n", "in 'section = “goal”'; type its spaces and quotes"),
    ],
)
def test_a_mistake_in_a_seed_names_its_file_key_and_cause(copy, file, old, new, cause):
    before = copy.read(f"seeds/{GAME}/{file}")
    copy.edit(f"seeds/{GAME}/{file}", old, new)
    status, said = copy.rulebook("refresh", PYTHONIOENCODING="utf-8")
    (copy.root / "seeds" / GAME / file).write_text(before, encoding="utf-8")
    assert status == 1 and cause in said and "Traceback" not in said
