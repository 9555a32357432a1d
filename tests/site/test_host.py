"""What runs in a site's worker, here with no browser."""

import io
import json
import subprocess
import sys
import zipfile
from base64 import b64decode
from pathlib import Path

import pytest

import ethyria_nb as eth
from ethyria_nb.core.engine.registry import VARIANTS
from ethyria_nb.site.additions import Additions
from ethyria_nb.site.archive import archive
from ethyria_nb.site.host import Host
from ethyria_nb.study.clarifications.clarification import open_clarification
from tests.helpers import DATA, wander
from tests.views.page import Shown

DISPUTE = open_clarification(DATA / "faq-v2" / "dispute.toml", "en")


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    additions = Additions(
        lessons=DATA / "course",
        clarifications=[DATA / "faq-v2"],
        house_rules=DATA / "faq" / "v1-house-rules.toml",
        cards=DATA / "cards" / "v1.xlsx",
        games=[DATA / "records" / "v1-seeded.json"],
    )
    folder = tmp_path_factory.mktemp("kit")
    with zipfile.ZipFile(io.BytesIO(archive(additions.places("en")))) as packed:
        packed.extractall(folder)
    return folder


class Visitor:
    def __init__(self, kit, folder):
        self.folder = folder
        self.last = {}
        self.host = Host(str(kit), str(folder), "en", lambda message: self.last.update(json.loads(message)))

    def do(self, do, value=""):
        self.host.receive(json.dumps({"do": do, "value": str(value)}))
        return Shown("".join(markup for _, markup in self.last["screen"]["regions"])).text


@pytest.fixture
def visitor(kit, tmp_path):
    return Visitor(kit, tmp_path / "saved")


def test_the_archive_has_every_library_that_home_uses(kit, tmp_path):
    """With `-S`, pandas and matplotlib cannot be imported."""
    wander(eth.new_game("dezanno", seed=1), 1000).save(tmp_path / "over.json")
    links = ["game=over.json"] * 2 + [f"deal={name}&seed=1" for name in VARIANTS]
    links += ["lesson=mine", "drill=card-score", "coached=dezanno", "clarification=digs&lang=ru"]
    links += ["tab=ask", "tab=games", *["tab=real"] * 8]
    command = [sys.executable, "-I", "-S", Path(__file__).with_name("clicking.py"), kit, tmp_path, *links]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert {"hint", "review", "ask-question", "opponent", "editor", "score-pad"} <= set(done.stderr.split())


@pytest.mark.parametrize(
    ("link", "shown", "address"),
    [
        ("", "New to these games?", ""),
        ("tab=learn", "Dragons", "tab=learn"),
        ("lesson=mine", "A sample", "lesson=mine.toml"),
        ("lesson=sample&lang=ru", "Образец", "lesson=mine.toml&lang=ru"),
        ("lesson=portals", "Portals", "lesson=portals"),
        (f"clarification={DISPUTE.id}", DISPUTE.question.said("en"), f"clarification={DISPUTE.id}"),
        ("game=v1-seeded.json", "Undo", "game=v1-seeded.json"),
    ],
)
def test_a_link_opens_its_place_from_anywhere(visitor, link, shown, address):
    visitor.do("link", "lesson=dragons")
    visitor.do("link", link)
    assert shown in json.dumps(visitor.last["screen"], ensure_ascii=False)
    assert (visitor.last["screen"]["alert"], visitor.last["link"]) == ("", address)


def test_a_newcomer_sees_the_authors_course_first(visitor):
    assert "First evening" in visitor.do("tab", "learn")


def test_a_deal_has_the_links_choices_and_the_authors_house_rules(visitor):
    visitor.do("link", "deal=ethyria&seed=7&players=3&bot-3=random")
    game = eth.load(visitor.folder / visitor.last["link"].removeprefix("game="))
    assert game == eth.new_game("ethyria", seed=7, players=3, rulings=DATA / "faq" / "v1-house-rules.toml")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("lesson=portls", "portals"),
        ("clarification=nothing", "'nothing'"),
        ("deal=chess", "'chess'"),
        ("deal=dezanno&seed=seven", "'seven'"),
        ("deal=dezanno&sed=7", "'seed'"),
        ("game=theirs.json", "is not in this browser"),
        ("leson=portals", "'lesson'"),
    ],
)
def test_a_wrong_link_says_what_is_wrong(visitor, link, cause):
    assert cause in visitor.do("link", link)
    assert [file.name for file in visitor.folder.glob("*.json")] == ["v1-seeded.json"]


def test_a_reload_comes_back_to_the_opponent(visitor):
    visitor.do("tab", "real")
    shown = visitor.do("opponent", "city-of-crowns hard")
    link = visitor.last["link"]
    visitor.do("link", "")
    assert visitor.do("link", link) == shown


def test_a_loaded_record_replaces_none(visitor, tmp_path):
    mine = eth.new_game("dezanno", seed=99)
    mine.save(tmp_path / "v1-seeded.json")
    visitor.do("load", tmp_path / "v1-seeded.json")
    assert eth.load(visitor.folder / "v1-seeded-2.json") == mine
    assert eth.load(visitor.folder / "v1-seeded.json") == eth.load(DATA / "records" / "v1-seeded.json")


def test_everything_downloads_as_the_folder_of_a_home(visitor, tmp_path):
    visitor.do("link", "deal=dezanno&seed=99")
    visitor.do("link", "tab=games")
    visitor.do("download-all")
    with zipfile.ZipFile(io.BytesIO(b64decode(visitor.last["download"]["base64"]))) as packed:
        packed.extractall(tmp_path / "unpacked")
    assert 99 in set(eth.games(tmp_path / "unpacked")["seed"])
    assert (tmp_path / "unpacked" / "house-rules.toml").is_file()
