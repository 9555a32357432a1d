"""`ethyria site`: what goes into a site, and what it may replace."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

import ethyria_nb as eth
from ethyria_nb.cli import main
from ethyria_nb.site.writing import PYODIDE_VERSION
from ethyria_nb.study.clarifications.clarification import open_clarification
from tests.helpers import DATA, ROOT


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def site(*options):
    return main(["site", "out", *map(str, options)])


def authors_files(folder):
    (kit,) = folder.glob("out/kit-*/kit.zip")
    with zipfile.ZipFile(kit) as packed:
        return {name for name in packed.namelist() if name.startswith(("published/", "courses/"))}


def test_it_replaces_its_own_site_and_leaves_what_others_added(tmp_path, capsys):
    assert site("--games", DATA / "records" / "v1-seeded.json") == 0
    assert 'python -m http.server 8000 --bind 127.0.0.1 --directory "out"' in capsys.readouterr().out
    (tmp_path / "out" / "CNAME").write_text("kept")
    assert site() == 0
    assert authors_files(tmp_path) == set()
    assert (tmp_path / "out" / "CNAME").read_text() == "kept"


@pytest.mark.parametrize("name", ["index.html", "photos/club.txt"])
def test_it_refuses_any_other_folder(tmp_path, capsys, name):
    mine = tmp_path / "out" / name
    mine.parent.mkdir(parents=True)
    mine.write_text("<!doctype html>mine")
    assert site() == 1
    assert "is no site that this command wrote" in capsys.readouterr().err
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [mine]
    assert mine.read_text() == "<!doctype html>mine"


def test_it_takes_only_the_files_that_each_option_is_for(tmp_path):
    club = shutil.copytree(DATA / "course", tmp_path / "club")
    shutil.copy(DATA / "lessons" / "v2.jsonl", club / "a learner.jsonl")
    shutil.copy(DATA / "faq-v2" / "dispute.toml", club)
    (club / "addresses.txt").write_text("private")
    eth.new_game("dezanno", seed=1).save(club / "final.json")
    eth.new_game("dezanno", seed=2).save(tmp_path / "final.json")
    options = ["--lessons", club, "--clarifications", club, "--games", club, "--games", "final.json"]
    options += ["--house-rules", DATA / "faq" / "v1-house-rules.toml", "--cards", DATA / "cards" / "v1.xlsx"]
    assert site(*options) == 0
    assert authors_files(tmp_path) == {
        "courses/club/course.toml",
        "courses/club/mine.toml",
        f"published/faq/{open_clarification(club / 'dispute.toml', 'en').id}.toml",
        "published/final.json",
        "published/final-2.json",
        "published/house-rules.toml",
        "published/my-cards.xlsx",
    }


def test_a_file_that_fails_the_check_stops_it(tmp_path, capsys):
    lesson = (ROOT / "notebooks" / "learn" / "my-lesson.toml").read_text(encoding="utf-8")
    (tmp_path / "wrong.toml").write_text(lesson.replace("number = 3", "number = 4"), encoding="utf-8")
    assert main(["check", "wrong.toml"]) == 1
    report = capsys.readouterr().out
    assert site("--lessons", "wrong.toml") == 1
    assert capsys.readouterr() == (report, "Nothing was written. Mend those files first.\n")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("option", ["--lessons", "--clarifications", "--house-rules", "--cards", "--pyodide"])
@pytest.mark.parametrize("path", [DATA / "records" / "v1-seeded.json", "games", "missing"])
def test_a_path_of_another_kind_is_named(tmp_path, capsys, option, path):
    (tmp_path / "games").mkdir()
    eth.new_game("dezanno").save("games/one.json")
    assert site(option, path) == 1
    assert Path(path).name in "".join(capsys.readouterr())
    assert not (tmp_path / "out").exists()


def test_the_tests_use_the_pyodide_that_is_pinned():
    tools = json.loads((ROOT / "tests" / "front_end" / "package.json").read_text(encoding="utf-8"))
    assert tools["devDependencies"]["pyodide"] == PYODIDE_VERSION
