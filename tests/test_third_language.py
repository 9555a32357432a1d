"""A language is added in the catalogues alone. What it does not translate yet is said in English."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT

# Polish has plural forms that English lacks.
EDITS = {
    'language = { en = "English", ru = "Русский"': ', pl = "Polski"',
    'language-ru = { en = "Russian", ru = "русский" }': '\nlanguage-pl = { en = "Polish", pl = "polski" }',
    'turn = { en = "Turn {turn}", ru = "Ход {turn}"': ', pl = "Tura {turn}"',
    'few = "шага", many = "шагов" }': '\nstep.pl = { one = "krok", few = "kroki", many = "kroków" }',
}

SCRIPT = """
import json
import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from tests.helpers import wander
from tests.views.page import Shown

eth.set_language("polski")
games = {name: wander(eth.new_game(name, seed=1), 30) for name in VARIANTS}
for game in games.values():
    eth.Table(game)
    game.breakdown(1)
    game.events()
eth.Lesson("turn", progress=None)
eth.Clarification("own-discard")
eth.export_cards("cards")

say = eth.Voice()
print(json.dumps({
    "picture": eth.new_game("dezanno", seed=5).play("arrange PMOE").to_svg(),
    "steps": [say.value(count, "#step") for count in (1, 2, 5, 22)],
    "logs": [[text for game in games.values() for text in game.log(lang=lang)["text"]] for lang in (None, "en")],
    "table": Shown(eth.Table(games["dezanno"], lang="ru")).text,
    "cards": eth.card_values(cards="cards").equals(eth.card_values()),
}))
"""


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    """What a copy of the package says once its catalogues have some Polish."""
    folder = tmp_path_factory.mktemp("polish")
    for name in ("ethyria_nb", "widgets"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("__init__.py", "helpers.py", "views/page.py"):
        (folder / "tests" / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / "tests" / name, folder / "tests" / name)
    texts = folder / "ethyria_nb" / "core" / "base" / "text"
    for path in texts.glob("*.toml"):
        text = path.read_text(encoding="utf-8")
        for old, added in EDITS.items():
            text = text.replace(old, old + added)
        path.write_text(text, encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_its_sentences_are_used(said):
    assert ">Tura 1<" in said["picture"]


def test_its_nouns_agree_with_their_numbers(said):
    assert said["steps"] == ["1 krok", "2 kroki", "5 kroków", "22 kroki"]


def test_what_it_lacks_is_said_in_english(said):
    in_polish, in_english = said["logs"]
    assert in_polish == in_english


def test_a_table_offers_it(said):
    assert "Polski" in said["table"]


def test_card_tables_exported_in_it_read_back(said):
    assert said["cards"]
