import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import Workbook

import ethyria_nb as eth
from ethyria_nb.cli import main
from tests.helpers import DATA, ROOT
from tests.views.page import Shown


@pytest.fixture
def check(capsys, here):
    return lambda *arguments: (main(["check", *map(str, arguments)]), capsys.readouterr().out)


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ({"legal": "take b2"}, "DEZ-2"),
        ({"refused": "take b2", "rule": "SOLO-3"}, "DEZ-2"),
        ({"refused": "draw", "rule": "DEZ-2"}, "In fact the rules allow it."),
        ({"holds": {"card.a3": "E"}}, "In fact the card on a3 is a dwarf."),
        ({"legal": "take a3", "reading": "forbidden"}, "SOLO-3"),
        ({"legal": "draw", "play": ["take b2"]}, "DEZ-2"),
    ],
)
def test_a_false_claim_fails_in_the_card_and_in_check(game, check, claim, cause):
    case = eth.Clarification(game, "Q", "A", claims=[{"legal": "draw"}, claim], ruling="own-discard")
    assert (case.holds, case.claims()["holds"].tolist()) == (False, [True, False])
    assert Shown(case).values("data-holds") == ["true", "false"]
    assert "does not confirm" in Shown(case).text
    assert cause in Shown(case).text.partition("Does not hold.")[2]
    case.save("false.toml")
    status, report = check("false.toml")
    assert (status, report.splitlines()[1:]) == (1, ["Checked: 1. Failed: 1."])
    assert report.startswith("false.toml: claim 2 does not hold.")
    assert cause in report


def test_a_folder_of_every_kind(check):
    folders = [DATA / name for name in ("faq", "lessons", "records", "cards")]
    samples = [sample for folder in folders for sample in folder.iterdir()]
    assert check(*folders) == (0, f"Checked: {len(samples)}. Failed: 0.\n")


@pytest.mark.parametrize(
    ("sample", "old", "new", "cause"),
    [
        ("faq/v1.toml", "nb clarification", "nb clarificaton", "clarificaton"),
        ("faq/v1.toml", "[source]", "[source", "line"),
        ("faq/v1-house-rules.toml", "banked", "bankd", "bankd"),
        ("lessons/v1.toml", "variant =", "varient =", "varient"),
        ("records/v1-seeded.json", '"draw"', '"drow"', "drow"),
        ("records/v1-seeded.json", "}", "", "JSON"),
        ("cards/v1/paladins.csv", "fighter", "fihgter", "fihgter"),
    ],
)
def test_a_failure_in_a_folder_has_its_file_and_cause(check, city, here, sample, old, new, cause):
    (folder := here / "club" / "deep").mkdir(parents=True)
    city.save("club/city.toml")
    text = (DATA / sample).read_text(encoding="utf-8")
    assert old in text
    (folder / Path(sample).name).write_text(text.replace(old, new), encoding="utf-8")
    status, report = check("club")
    assert (status, report.splitlines()[-1]) == (1, "Checked: 2. Failed: 1.")
    assert Path(sample).name in report
    assert cause in report


def test_a_clubs_other_files_are_passed_over_unless_they_are_named(check, city, here):
    city.save("city.toml")
    shutil.copy(ROOT / "pyproject.toml", here)
    (here / "members.json").write_text("[]")
    (here / "dues.csv").write_text("paid\n")
    Workbook().save("dues.xlsx")
    others = ("dues.csv", "dues.xlsx", "members.json", "pyproject.toml")
    skipped = "".join(f"Skipped {name}: the kit does not read it.\n" for name in others)
    assert check(".") == (0, f"{skipped}Checked: 1. Failed: 0.\n")
    status, report = check("pyproject.toml", "members.json", "dues.csv", "dues.xlsx", "absent.toml")
    assert (status, report.splitlines()[-1]) == (1, "Checked: 5. Failed: 5.")


def test_two_clarifications_with_one_id_fail_as_they_do_in_a_notebook(check, city):
    city.save("one.toml")
    city.save("two.toml")
    with pytest.raises(eth.EthyriaError) as caught:
        eth.Clarifications(".")
    assert check(".") == (1, f"{caught.value}\nChecked: 2. Failed: 1.\n")


@pytest.mark.parametrize(
    ("sample", "name"),
    [
        ("records/v1-seeded.json", "tonight"),
        ("lessons/v1.toml", "lesson.txt"),
        ("faq/v1-house-rules.toml", "club.rules"),
        ("cards/v1/muster.csv", "muster.txt"),
    ],
)
def test_a_file_that_a_notebook_would_open_passes_under_any_suffix(check, sample, name):
    shutil.copy(DATA / sample, name)
    assert check(name) == (0, "Checked: 1. Failed: 0.\n")


def test_an_empty_folder_fails(check):
    assert check(".", "--lang", "ru") == (1, "В . проверять нечего.\nПроверено: 1. С ошибками: 1.\n")


def test_the_command_exits_with_1_even_where_it_cannot_print_every_letter(game, here):
    eth.Clarification(game, "Q", "A", legal="take b2").save("false.toml")
    script = "import sys; from ethyria_nb.cli import main; sys.exit(main())"
    command, narrow = [sys.executable, "-c", script, "check", "."], os.environ | {"PYTHONIOENCODING": "cp866"}
    done = subprocess.run(command, env=narrow, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (1, b"")
    assert done.stdout.startswith(b"false.toml: claim 1")
