import pytest

import ethyria_nb as eth
from tests.helpers import DATA
from tests.views.page import Shown, act, synced


def test_the_card_is_a_live_widget_with_a_still_copy(city):
    data, _ = city._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == city.model_id
    assert city.table is None
    for shown in (Shown(city), Shown(data["text/html"])):
        assert "“take b2” is refused under DEZ-2" in shown.text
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
    assert "After take a3, take a3" in Shown(eth.Clarification(table, "Q", "A", since=0)).text


def test_what_is_missing_is_named(game):
    with pytest.raises(eth.EthyriaError, match="`answer` is missing"):
        eth.Clarification(game, "Q")
    with pytest.raises(eth.EthyriaError, match="nothing to prove"):
        eth.Clarification(game.at(0), "Q", "A")
    with pytest.raises(eth.EthyriaError, match="names a legal move"):
        eth.Clarification(game, "Q", "A", refused="draw")


def test_the_card_keeps_a_secret_move_unless_it_is_for_that_players_eyes(secret):
    move, player = str(secret.moves[-1]), secret.undo().player
    public = eth.Clarification(secret, "Q", "A")
    assert public.holds
    assert move.split()[1] not in synced(public) + public.claims().to_csv()
    assert move in Shown(eth.Clarification(secret, "Q", "A", viewer=player)).text


def save(form, question, answer="No."):
    act(form, "question", question)
    act(form, "answer", answer)
    act(form, "save")
    assert not form._presenter.message
    return form.clarification


def test_the_form_follows_the_cursor(game, here):
    form = eth.ClarificationForm(table := eth.Table(game.at(0)), "faq")
    for do, value in [("move", "take b2"), ("move", "draw"), ("move", "take c2"), ("drop", "take c2")]:
        act(form, do, value)
    act(form, "fact", "card.a3")
    act(form, "status", "printed")
    table.play("take a3")
    save(form, "Over a city?")
    saved = eth.Clarification("faq/over-a-city.toml")
    assert (saved.status, saved.rules, saved.holds) == ("printed", ("DEZ-2",), True)
    claims = ["“draw” is legal", "“take b2” is refused under DEZ-2", "The game has card.a3 = D"]
    assert saved.claims()["claim"].tolist() == claims


def test_the_form_keeps_what_was_typed_after_a_mistake(game, here):
    form = eth.ClarificationForm(game, "faq")
    act(form, "question", "</textarea><b>")
    act(form, "move", "tkae b2")
    assert "take b2" in form._presenter.message
    act(form, "save")
    assert "question and the answer" in form._presenter.message
    assert "</textarea><b>" in Shown(form).text
    assert not list(here.iterdir())


def test_the_form_replaces_only_its_own_unedited_answer(game, here):
    form = eth.ClarificationForm(game)
    assert save(form, "One?").id == save(form, "One?", "Yes.").id == "one"
    assert save(form, "Two?").id == "two"
    (path := here / "two.toml").write_text(path.read_text().replace("No.", "By hand."))
    assert save(form, "Two?").id == "two-2"
    assert sorted(eth.Clarifications(here).search()["answer"]) == ["By hand.", "No.", "Yes."]


@pytest.mark.parametrize("viewer", [None, 1, 2])
def test_every_fact_that_the_form_offers_holds(secret, here, viewer):
    form = eth.ClarificationForm(eth.Table(secret, viewer=viewer))
    form._presenter._claimed_facts = [name for name in Shown(form).values("value") if name in secret.facts(viewer)]
    assert "p2.silver" in form._presenter._claimed_facts
    assert save(form, "Q").holds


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
    assert "readings: own-discard = forbidden." in Shown(eth.Clarification(DATA / "faq" / "v1.toml")).text
    assert "default readings" not in Shown(city).text
