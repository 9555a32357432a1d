"""Each kind of file, as Notepad saves it and as a hand edits it."""

import csv
import io
import json
import re
import shutil
import tomllib

import pytest
import tomli_w

import ethyria_nb as eth
from tests.helpers import DATA
from tests.views.page import Shown

HOUSE_RULES = '# Правила клуба\nversion = 1\n[rulings]\n"свой сброс" = "нельзя"\nlast-card = "played"\n'


def record(path):
    table = eth.Table.load(path)
    return table.game, table.tree().to_csv()


def lesson(path):
    return eth.Lesson(path, progress=None, lang="ru").sheet()._repr_html_()


def clarification(path):
    card = eth.Clarification(path, lang="ru")
    return card.claims()["holds"].tolist(), sorted(re.findall(r"\w+", Shown(card).text.casefold()))


def house_rules(path):
    return eth.new_game("dezanno", rulings=path).rulings


def cards(path):
    return eth.card_values(cards=path.parent).to_csv(), eth.new_game("paladins", seed=1, cards=path.parent).to_svg()


def sample(name):
    return (DATA / name).read_text(encoding="utf-8-sig")


KINDS = {
    record: ("game.json", sample("records/v1-variations.json")),
    lesson: ("lesson.toml", sample("lessons/v1.toml")),
    clarification: ("case.toml", sample("faq/v1.toml")),
    house_rules: ("club.toml", HOUSE_RULES),
    cards: ("cards/paladins.csv", sample("cards/v1/paladins.csv")),
}


@pytest.fixture(params=KINDS, ids=lambda read: read.__name__)
def read(request):
    return request.param


@pytest.fixture
def opened(read, home):
    shutil.copytree(DATA / "cards" / "v1", home / "cards")

    def opened(data):
        (path := home / KINDS[read][0]).write_bytes(data)
        return read(path)

    return opened


def test_whatever_notepad_saves(read, opened):
    text = KINDS[read][1]
    clean, windows = opened(text.encode()), text.replace("\n", "\r\n")
    assert not text.isascii()
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert opened(windows.encode(encoding)) == clean, encoding
    assert opened(windows.replace("é", "e").encode("cp1251")) == clean  # which has no accented letters
    assert opened(f"\ufeff{windows}".encode("utf-16-be")) == clean


def backwards(data):
    if isinstance(data, dict):
        return {key: backwards(data[key]) for key in reversed(data)}
    return list(map(backwards, data)) if isinstance(data, list) else data


def test_reordered_keys(read, opened):
    name, text = KINDS[read]
    if name.endswith(".csv"):
        csv.writer(out := io.StringIO()).writerows(row[::-1] for row in csv.reader(io.StringIO(text)))
        other = out.getvalue()
    elif name.endswith(".json"):
        other = json.dumps(backwards(json.loads(text)))
    else:
        other = tomli_w.dumps(backwards(tomllib.loads(text)))
    assert opened(other.encode()) == opened(text.encode())


MISSPELT = [
    *((record, key) for key in ("format", "version", "variant", "cursor", "parent", "own-discard", "kingdom")),
    *((lesson, key) for key in ("format", "version", "title", "highlights", "solution", "comment", "kingdoms")),
    *((clarification, key) for key in ("format", "question", "edition", "refused", "reading", "allowed")),
    *((house_rules, key) for key in ("version", "rulings", "last-card")),
    (cards, "strength"),
]


@pytest.mark.parametrize(("read", "key"), MISSPELT)
def test_a_misspelt_key_gets_the_nearest_spelling(read, opened, key):
    text, typo = KINDS[read][1], key[:2] + key[3] + key[2] + key[4:] + "e"
    with pytest.raises(eth.EthyriaError, match=rf"{typo}.*(Did you mean|Может быть).*{key}"):
        opened(text.replace(key, typo, 1).encode())
