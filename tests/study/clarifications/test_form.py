import shutil

import pytest

import ethyria_nb as eth
from ethyria_nb.study.clarifications.collection import read_own
from ethyria_nb.views.ask.presenters.entry_form import EntryFormPresenter
from ethyria_nb.views.ask.presenters.occasion import Occasion
from ethyria_nb.views.base.presenters.action import Action
from tests.helpers import DATA
from tests.views.page import Shown, act, synced


def do(form, *steps):
    for step in steps:
        act(form, *step.split(" ", 1))
        assert not form._presenter.message, step
    return form


def refused(form, step):
    act(form, *step.split(" ", 1))
    return form._presenter.message


def written(game, *steps):
    return do(eth.ClarificationForm(game, "faq"), "question Over a city?", "answer No.", *steps)


def answers():
    return eth.Clarifications("faq").search()["answer"].tolist()


def test_the_author_claims_by_clicking_and_the_form_follows_the_cursor(game, here):
    form = written(table := eth.Table(game.at(0)), "verb draw", "legal", "verb take", "which take b2", "refused")
    do(form, "typed take c2", "legal", "drop 2", "fact card.a3", "value = D", "status printed")
    assert "In fact the card on a3 is an elf." in Shown(form).text
    table.play("take a3")
    saved = do(form, "save").clarification
    assert (saved.id, saved.status, saved.rules, saved.holds) == ("over-a-city", "printed", ("DEZ-2",), True)
    assert eth.Clarification("faq/over-a-city.toml").claims()["claim"].tolist() == [
        "You may draw a card",
        "You may not lay the top discard on b2 (plain) (DEZ-2)",
        "The card on a3 is a dwarf",
    ]


def test_the_engine_objects_and_does_not_correct_the_author(game, here):
    form = written(game, "typed take b2", "legal", "verb draw", "refused")
    assert "a city cannot be replaced" in Shown(form).text
    assert "In fact the rules allow it." in Shown(form).text
    assert do(form, "save").clarification.claims()["holds"].tolist() == [False, False]


@pytest.mark.parametrize("step", ["typed take b2", "verb draw", "fact score"])
def test_a_claim_that_was_begun_is_not_dropped(game, here, step):
    assert "and then save" in refused(written(game, step), "save")
    assert not list(here.iterdir())


def test_what_was_typed_outlasts_a_mistake_and_a_look_at_the_list(game, here):
    form = do(eth.ClarificationForm(game, "faq"), "question </textarea><b>", "typed tkae b2")
    assert "take b2" in refused(form, "legal")
    assert "question and the answer" in refused(do(form, "typed "), "save")
    assert "</textarea><b>" in Shown(do(form, "entries", "new")).text


def test_a_correction_replaces_the_entry_and_keeps_its_position(game, here):
    written(game, "typed take b2", "refused", "save")
    later = eth.ClarificationForm(eth.new_game("paladins"), "faq")
    saved = do(
        later, "entries", "reopen over-a-city", "question Over a town?", "answer No.\nNever.", "save"
    ).clarification
    assert (saved.question, saved.holds, saved.game.moves) == ("Over a town?", True, game.moves)
    assert answers() == ["No.\nNever."]
    do(later, "reopen over-a-city", "answer Yes.", "cancel", "reopen over-a-city", "save")
    assert answers() == ["No.\nNever."]


def test_a_new_entry_takes_no_id_of_theirs_or_ours(game, here):
    form = written(game, "save", "new", "question Over a city?", "answer Yes.", "save")
    do(form, "new", "question Own discard", "answer No.", "save")
    assert set(eth.Clarifications("faq")) == {"over-a-city", "over-a-city-2", "own-discard-2"}


def test_a_correction_keeps_what_the_form_does_not_show(game, here):
    (here / "faq").mkdir()
    shutil.copy(DATA / "faq" / "v1.toml", "faq")
    do(eth.ClarificationForm(game, "faq"), "reopen taking-it-back", "answer Never.", "save")
    old, new = (eth.Clarification(path, lang="ru") for path in (DATA / "faq" / "v1.toml", "faq/v1.toml"))
    assert new._presenter.still() == old._presenter.still()
    assert answers() == ["Never."]


def test_an_edit_made_meanwhile_is_kept(game, here):
    form = written(game, "save", "reopen over-a-city", "answer Mine.")
    (path := here / "faq" / "over-a-city.toml").write_text(path.read_text().replace("No.", "By hand."))
    assert "Someone had changed it" in Shown(do(form, "save")).text
    do(form, "restore over-a-city.toml")
    assert sorted(answers()) == ["By hand.", "Mine."]


def test_a_deleted_entry_comes_back_after_a_restart(game, here):
    written(game, "save", "delete")
    assert answers() == []
    form = do(eth.ClarificationForm(game, "faq"), "entries")
    assert "Over a city?" in Shown(form).text
    do(form, "restore over-a-city.toml")
    assert answers() == ["No."]
    assert "no longer" in refused(form, "restore over-a-city.toml")


def test_a_dispute_is_in_the_card_and_the_exports(game, here):
    form = written(game, "add-side", "who-1 Anna", "who-2 <Boris>", "side-1 Yes.\nAlways.")
    assert "<Boris>" in refused(form, "save")
    assert "<Boris>: Never.Decided: No." in Shown(do(form, "side-2 Never.", "save")).text
    faq = eth.Clarifications("faq")
    faq.to_html("faq.html")
    faq.to_markdown("faq.md", pictures=False)
    assert "Yes.<br>Always." in (here / "faq.html").read_text("utf-8")
    text = (here / "faq.md").read_text("utf-8")
    assert "**Anna:** Yes.  \nAlways." in text
    assert "lay the top discard on a3" in text
    assert "![" not in text
    assert not (here / "faq-pictures").exists()


def test_an_entry_needs_only_a_game(tmp_path):
    form = EntryFormPresenter(lambda: Occasion.in_folder(tmp_path), question="Who starts?")
    for action in (Action("answer", "The host."), Action("save")):
        form.handle(action)
    assert "Choose the game" in form.message
    for action in (Action("game", "paladins"), Action("save")):
        form.handle(action)
    form = EntryFormPresenter(lambda: Occasion.in_folder(tmp_path), entry_id="who-starts")
    assert "The host." in form.screen().regions["entry"]
    shown = Shown(eth.Clarification(tmp_path / "faq" / "who-starts.toml"))
    assert "Unchecked" in shown.text
    assert not shown.having("src")


@pytest.mark.parametrize("viewer", [None, 1, 2])
def test_the_form_tells_no_secret_unless_asked_to(secret, here, viewer):
    name = str(secret.moves[-1]).split()[1]
    owner = secret.undo().player
    form = written(eth.Table(secret.undo(), viewer=viewer), "typed paladin " + name)
    assert "secret" in refused(form, "legal")
    form = written(eth.Table(secret, viewer=viewer), "fact p2.silver", f"value {secret.facts()['p2.silver']}", "save")
    assert form.clarification.holds
    assert name not in synced(form).lower()
    if viewer == owner:
        assert name in Shown(do(form, "reopen over-a-city", "scene eyes")).text.lower()


def test_a_damaged_file_hides_no_other_and_an_unchanged_one_is_not_read_again(game, here):
    assert read_own(here / "faq", None) == ([], [])
    form = written(game, "save")
    (here / "faq" / "broken.toml").write_text("question = ")
    (entry,), (problem,) = read_own(here / "faq", None)
    assert "broken.toml" in problem
    assert read_own(here / "faq", None)[0][0] is entry
    assert "broken.toml" in Shown(do(form, "entries")).text


def test_collections_merge_and_a_clash_is_named(game, here):
    written(game, "save")
    ours = eth.Clarifications()
    both = ours.merge("faq")
    assert list(both) == list(both.merge(ours)) == [*ours, "over-a-city"]
    eth.Clarification(game, "Mine?", "No.", id="own-discard").save("faq/mine.toml")
    with pytest.raises(eth.EthyriaError, match=r"'own-discard' is both “Playing solo.*“Mine\?”"):
        ours.merge(eth.Clarifications("faq"))
