from itertools import takewhile

import pytest

import ethyria_nb as eth
from tests.views.page import Shown, act

WON_DEZANNO = "PHPE/EDGD/PHPG/???H"
"""Four cities, and no forest, mountain or portal is left beside any of them."""


def paint(editor, brush, *squares):
    for spot in (f"brush:{brush}", *squares):
        act(editor, "spot", spot)


def fill(editor, field, value):
    act(editor, "fill", value, at=field)


def options(editor, field):
    """The values that a menu on the page offers."""
    elements = Shown(editor).elements
    start = next(place for place, element in enumerate(elements) if element.get("data-for") == field)
    return [option["value"] for option in takewhile(lambda element: element["tag"] == "option", elements[start + 1 :])]


def test_clicks_build_a_position_whose_score_is_live():
    editor, setups = eth.Editor(), []
    editor.observe(lambda change: setups.append(change["new"]["kingdoms"][0]), "setup")
    paint(editor, "E", "a1")
    paint(editor, "F", "b1", "a2")
    assert editor.score() == 4  # E-SCORE-1
    paint(editor, "F", "a2")
    assert (editor.score(), setups[-1]) == (2, "????/????/????/EF??")
    act(editor, "revert")
    assert (editor.score(), editor.score(2)) == (4, 0)


def test_it_scores_a_finished_kingdom_with_its_legends():
    editor = eth.Editor("EFFF/FFFF/SSSS/XSSG")
    assert editor.score() == 4 + 6 - 3  # two forests, two swamps, one wild dragon
    act(editor, "spot", "three-forests")
    assert editor.score() == editor.breakdown()["points"].sum() == 7 + 4


def test_a_position_that_the_box_cannot_hold_is_explained_and_not_played():
    editor = eth.Editor("EEEE/E???/????/????")  # E-SETUP-1: two players have four elves
    with pytest.raises(eth.EthyriaError) as caught:
        editor.play()
    assert str(caught.value) in Shown(editor).text
    assert (editor.table, str(editor.kingdom())) == (None, "EEEE/E???/????/????")


def test_its_code_and_its_table_start_from_the_position():
    editor = eth.Editor("????/EOF?/?P??/????", variant="dezanno")
    exec(editor._presenter.code(), names := {"eth": eth})
    act(editor, "start")
    for game in (names["game"], editor.table.game):
        assert (str(game.kingdom()), game.score()) == ("????/EOF?/?P??/????", 3)
    act(editor, "move", "draw")
    assert editor.table.game.moves == ("draw",)


def test_playing_on_a_linked_table_loses_none_of_its_trees(table):
    table.play("draw", "place a2")
    editor = eth.Editor(table)
    for seed in (8, 9):
        editor.play(seed)
    assert (table.game.step, table.game.score()) == (0, 4)
    table.restore()
    table.restore()
    assert table.game.moves == ("draw", "place a2")


def test_a_city_keeps_a_level_that_it_earned_earlier(table):
    table.play("take c3")  # the forest goes, and under DEZ-3 its level stays
    editor = eth.Editor(table)
    editor.play()
    assert editor.score() == table.game.score() == 3
    paint(editor, "H", "b3")
    assert editor.score() == 2
    paint(editor, "P", "b2", "b2")
    assert editor.score() == 1


def test_the_levels_of_a_won_kingdom_can_be_entered():
    editor = eth.Editor(WON_DEZANNO, variant="dezanno")
    assert editor.score() == 4
    paint(editor, "level-F", "a4", "c4", "a2", "c2")
    paint(editor, "level-M", "a4", "c4", "a2", "c2")
    paint(editor, "level-O", "a4", "c4", "a2", "c2", "c2")
    assert editor.score() == 4 + 4 + 4 + 3  # DEZ-3
    for legend in ("two-humans", "human-elf", "human-dwarf", "goblin-vs-human", "three-plains", "four-tribes"):
        act(editor, "spot", legend)
    editor.play()
    assert editor.table.game.score() == 15


@pytest.mark.parametrize(
    ("variant", "kingdom", "brush", "spot", "why"),
    [
        ("dezanno", "PF??/????/????/????", "level-M", "b4", "no city on b4"),
        ("dezanno", "PF??/????/????/????", "level-F", "a4", "still reaches a forest"),
        ("dezanno", None, "level-F", "discard", "Only cards"),
        ("pudugruen", "DM??/????/????/????", "thief", "a4", "no mountain on a4"),
        ("shagratt", None, "sword", "a1", "on the goblin"),
        ("shagratt", None, "S", "hand", "no room"),
        ("shagratt", None, "thief", "held", "never kept"),
        ("shagratt", None, "sword", "used", "never discarded"),
    ],
)
def test_a_piece_that_cannot_lie_there_is_refused(variant, kingdom, brush, spot, why):
    editor = eth.Editor(kingdom, variant=variant)
    before = editor.setup
    paint(editor, brush, spot)
    assert why in editor._screen["alert"]
    assert editor.setup == before


def test_the_discards_shorten_the_deck():
    editor = eth.Editor(variant="dezanno")
    paint(editor, "?", "discard", "discard")
    paint(editor, "E", "discard")
    assert "the deck has 13" in Shown(editor).text  # DEZ-1: 32 cards, 16 of them in the kingdom
    act(editor, "spot", "discard:1")
    assert editor.setup["discard"] == "E?"


def test_the_way_back_to_the_game_keeps_its_moves():
    editor = eth.Editor("????/EOF?/?P??/????", variant="dezanno")
    assert "resume-game" not in Shown(editor).values("data-do")
    for do, value in [("start", ""), ("move", "draw"), ("edit", ""), ("spot", "a1")]:
        act(editor, do, value)
    assert "Back to the game" in Shown(editor).text
    act(editor, "resume-game")
    assert editor.table.game.moves == ("draw",)
    assert "Back to the editor" in Shown(editor).text


def test_with_the_real_box_the_next_card_is_asked_for():
    editor = eth.Editor("????/EOF?/?P??/????", variant="dezanno")
    paint(editor, "H", "discard")
    act(editor, "start-box")
    act(editor, "move", "draw")
    assert "card F" in editor.table.game.legal_moves()


@pytest.mark.parametrize("variant", ["dezanno", "city-of-crowns"])
def test_a_question_is_asked_about_the_position(variant):
    editor = eth.Editor(variant=variant)
    act(editor, "ask")
    assert "dialog" in Shown(editor).values("role")
    assert editor._presenter._occasion().game.variant == variant


def test_a_reading_that_is_adopted_scores_the_position_again():
    editor = eth.Editor("PO??/?F??/????/????", variant="dezanno")
    assert editor.score() == 3
    editor._presenter._occasion().adopt("fortify-range", "edges")
    assert editor.score() == 2  # the forest was reached through the portal


def test_a_board_of_paladins_is_scored_as_it_is_filled_in():
    editor = eth.Editor(variant="paladins")
    fill(editor, "0/round/orders.0", "order-fortify")
    for wall in ("W03", "W01", "W01", "?", "?"):
        fill(editor, "1/cards/walls", wall)
    fill(editor, "1/figures/debts", 1)
    items = editor.breakdown().groupby("category")["points"].sum()
    assert (items["orders"], items["walls"], items["debts"]) == (4, 2, -3)  # P-SCORE-2, -5 and -6
    act(editor, "remove", "1/cards/walls/W03")
    assert "orders" not in set(editor.breakdown()["category"])


def test_a_card_is_offered_by_name_until_it_lies_somewhere():
    editor = eth.Editor(variant="city-of-crowns", lang="ru")
    fill(editor, "0/townsfolk/townsfolk.1", "T01")
    fill(editor, "0/round/orders.0", "order-attack")
    act(editor, "player", 1)
    act(editor, "section", "cards")
    assert {"T01", "T02"} & set(options(editor, "1/cards/hired")) == {"T02"}
    assert "T02" not in Shown(editor).text
    act(editor, "section", "court")
    assert {"order-attack", "order-fortify"} & set(options(editor, "1/court/secret")) == {"order-fortify"}


def test_a_wrong_number_is_refused_in_the_words_of_the_screen():
    editor = eth.Editor(variant="paladins")
    fill(editor, "2/figures/faith", 13)
    assert editor._screen["alert"] == "“Faith” must be a whole number from 0 to 12, not 13."
    assert editor.setup["boards"] == [{}, {}]


def test_a_workshop_that_is_taken_off_again_was_never_developed():
    editor = eth.Editor(variant="paladins")
    fill(editor, "1/actions/fortify.0", "workshop")
    editor.play()
    assert editor.table.game.facts()["develop"] == 1
    act(editor, "edit")
    fill(editor, "1/actions/fortify.0", "-")
    assert editor.setup["boards"][0] == {}


def test_other_players_keep_the_boards_that_are_left():
    editor = eth.Editor(variant="city-of-crowns", players=4)
    fill(editor, "1/figures/silver", 9)
    fill(editor, "2/figures/silver", 8)
    act(editor, "players", 1)
    act(editor, "difficulty", "hard")
    editor.play()
    assert (editor.setup["boards"], editor.table.game.players) == ([{"silver": 9}], 1)
    assert "silver" not in editor.setup["opponent"]


def test_under_laid_only_a_city_stays_one_and_a_painted_plain_is_one():
    setup = {"kingdom": "P???/?P??/????/????", "cities": {"b3": ""}}
    editor = eth.Editor(eth.new_game("dezanno", seed=1, setup=setup, rulings={"found-city": "laid-only"}))
    assert editor.score() == 1
    paint(editor, "P", "d1")
    assert editor.score() == 2


def test_gems_go_on_dwarves_three_at_most():
    editor = eth.Editor("DM??/????/????/????", variant="pudugruen")
    paint(editor, "gem-2", "c4")
    assert editor._view["alert"]
    for gem in ("gem-1", "gem-2", "gem-3", "gem-4"):
        paint(editor, gem, "a4")
    assert editor._view["alert"]
    assert editor.score() == 6 + 2  # PUD-8


def test_banked_gems_come_along():
    setup = {"kingdom": "M???/????/????/????", "banked": ["gem-3"]}
    assert eth.Editor(eth.new_game("pudugruen", seed=1, setup=setup, rulings={"laden-dwarf": "banked"})).score() == 3


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: eth.Editor(variant="chess"), "cannot be 'chess'"),
        (lambda: eth.Editor("EOF?/????/????/????", variant="paladins"), "EOF"),
        (lambda: eth.Editor(variant="paladins").kingdom(), "no such board"),
        (lambda: eth.Editor(players=5), "`players`"),
        (lambda: eth.Editor("EOF"), "EOF"),
        (lambda: eth.Editor().score(3), "`player`"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(eth.EthyriaError, match=cause):
        call()
