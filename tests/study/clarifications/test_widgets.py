import pytest

import ethyria_nb as eth
from tests.helpers import DATA
from tests.views.page import Shown, act, synced


def test_the_card_is_a_live_widget_with_a_still_copy(city):
    data, _ = city._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == city.model_id
    assert city.table is None
    for shown in (Shown(city), Shown(data["text/html"])):
        assert "You may not lay the top discard on b2 (plain) (DEZ-2)." in shown.text
        assert (len(shown.having("src")), shown.values("data-holds")) == (2, ["true", "true"])


def test_one_click_opens_it_on_a_table(city, game):
    act(city, "open")
    act(city, "move", "draw")
    assert city.table.game.moves == game.play("draw").moves
    act(city, "edit")
    assert "Over a city?" in Shown(city).text
    assert city.to_table().game.moves == city.game.moves == game.moves


def test_it_is_made_from_the_cursor(game):
    table = eth.Table(game.play("take a3", "take a3"))
    table.undo()
    assert eth.Clarification(table, "Q", "A").game.step == 2
    moves = "After: lay the top discard on a3 (elf); lay the top discard on a3 (dwarf)"
    assert moves in Shown(eth.Clarification(table, "Q", "A", since=0)).text


def test_what_is_missing_is_named(game):
    with pytest.raises(eth.EthyriaError, match="`answer` is missing"):
        eth.Clarification(game, "Q")
    with pytest.raises(eth.EthyriaError, match="names a legal move"):
        eth.Clarification(game, "Q", "A", refused="draw")


def test_the_card_keeps_a_secret_move_unless_it_is_for_that_players_eyes(secret):
    move, player = str(secret.moves[-1]), secret.undo().player
    public = eth.Clarification(secret, "Q", "A")
    name = move.split()[1].title()
    assert "play a Paladin, in secret" in Shown(public).text
    assert name.lower() not in (synced(public) + public.claims().to_csv()).lower()
    assert f"play the Paladin {name}" in Shown(eth.Clarification(secret, "Q", "A", viewer=player)).text


def test_an_answer_with_no_claim_gets_no_tick(game, here):
    entry = eth.Clarification(game, "Can I build over a city?", "Yes, always")
    entry.save("a.toml")
    faq = eth.Clarifications(here)
    faq.to_html("faq.html")
    faq.to_markdown("faq.md")
    assert entry.holds is None
    assert faq.search()["holds"].isna().all()
    for text in (Shown(entry).text, (here / "faq.html").read_text("utf-8"), (here / "faq.md").read_text("utf-8")):
        assert "Unchecked" in text
        assert "Holds" not in text


@pytest.mark.parametrize("claim", [{"legal": "take a3", "play": []}, {"holds": {"moves": 1}}])
def test_nor_does_the_claim_that_version_1_made_up(game, claim):
    text = Shown(eth.Clarification(game, "Q", "A", claims=[claim])).text
    assert "Unchecked" in text
    assert "✓" not in text


@pytest.mark.parametrize(("source", "status"), [(None, "unsourced"), ({"page": 3}, "unsourced"), ("FAQ", "official")])
def test_official_needs_a_source(game, here, source, status):
    entry = eth.Clarification(game, "Q", "A", status="official", source=source)
    entry.save("a.toml")
    assert ("Official ruling" in Shown(entry).text) == (status == "official")
    assert eth.Clarifications(here).search()["status"].tolist() == [status]


def test_a_rule_card_links_to_the_clarifications_of_its_rule():
    card = eth.RuleCard("SOLO-3", clarifications=DATA / "faq")
    assert {"own-discard", "taking-it-back"} <= set(Shown(card).values("data-value"))
    assert "Not at our club." not in Shown(card).text
    act(card, "case", "taking-it-back")
    assert "Not at our club." in Shown(card).text
    card.rule = "E-TURN-3"
    assert "taking-it-back" not in synced(card)


def test_the_table_says_when_a_game_is_not_on_the_defaults():
    club = eth.Table(eth.new_game("dezanno", rulings=DATA / "faq" / "v1-house-rules.toml"))
    reading = "Only the card that started the pile can be taken."
    assert reading in Shown(club).text
    club.game = eth.new_game("dezanno", rulings={"own-discard": "allowed"})
    assert reading not in Shown(club).text


def test_so_does_a_card(city):
    assert (
        "Only the card that started the pile can be taken." in Shown(eth.Clarification(DATA / "faq" / "v1.toml")).text
    )
    assert "default reading" not in Shown(city).text
