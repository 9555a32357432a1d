"""Paladins in a real JupyterLab."""

import json
import re

import pytest
from playwright.sync_api import expect

import ethyria_nb as eth
from ethyria_nb.core.output.picture import clicks
from tests.browser.test_access import serious_violations

HANDS = ("roland oliver samson", "girard otton engelier")


def table_at(variant, **setup):
    return f"table = eth.Table(eth.new_game({variant!r}, seed=1, setup={setup!r}))\ntable"


def test_a_solo_round_by_clicking(lab):
    game = eth.new_game("paladins", players=1, seed=3)
    notebook = lab(
        "table = eth.Table(eth.new_game('paladins', players=1, seed=3))\ntable", "print(*table.game.moves, sep=',')"
    )
    table = notebook.widget(0)
    while game.facts()["round"] < 2:
        move = next((move for move in game.legal_moves() if move != "pass"), "pass")
        for spot in clicks(game._visible())[move]:
            table.spot(spot)
        game = game.play(move)
        assert table.step == game.step, table.root.inner_text()
    assert {"hire", "paladin", "top", "tavern", "pass"} < {move.verb for move in game.moves}
    expect(table('[data-spot="round"]')).to_have_attribute("data-tip", "Round 2 of 7.")
    table('[data-opens="p2"]').click()
    expect(table('[data-spot="p2.fortify"]')).to_contain_text("Fortify")
    expect(table('[data-spot="p2.fortify"]')).to_be_visible()
    expect(notebook.run(1)).to_have_text(",".join(game.moves))


def test_a_late_position_is_played_to_its_final_score(lab):
    own = {"paladin": "", "workers": "labourer merchant", "silver": 2, "provisions": 1, "strength": 12, "debts": 1}
    setup = {"round": 7, "board": own, "opponent": {"passed": True, "workers": 0, "workshops": {}, "faith": 12}}
    notebook = lab(table_at("paladins", **setup), "eth.ScoreSheet(table)")
    table = notebook.widget(0)
    table.spot("p1.fortify")
    expect(table(".eth-status")).to_contain_text("Fortify takes a Merchant, any worker and a Scout")
    table.spot("p1.trade")
    table.play("trade labourer merchant", "pass")
    # 20 for an attribute at 12, 2 for six Silver and Provisions, and −3 for the Debt.
    expect(table(".eth-prompt")).to_contain_text("The opponent wins, 19 : 20.")
    table.press("scores")
    notebook.widget(1)("[data-point]").filter(has_text="Strength 12").hover()
    table.expect_lit("p1.strength")


def test_nothing_of_the_other_hand_reaches_the_page(lab):
    boards = [{"hand": HANDS[0]}, {"top": HANDS[1]}]
    notebook = lab(
        table_at("paladins", round=1, phase="paladins", boards=boards),
        f"print([name for name in {' '.join(HANDS).split()} if name in str(table._screen).lower()])",
    )
    table = notebook.widget(0)

    def expect_only(hand):
        markup = table.root.evaluate("(root) => root.outerHTML").lower()
        assert [name for name in " ".join(HANDS).split() if name in markup] == hand.split()
        expect(notebook.run(1)).to_have_text(str(hand.split()))

    expect_only("")
    table.press("seat", 1)
    expect_only(HANDS[0])
    table.play("paladin roland", "top oliver")
    expect(table(".eth-asking")).to_contain_text("I am player 2")
    expect_only("")
    table.press("seat", 2)
    expect_only(HANDS[1])


def test_a_notebook_saved_with_widget_state_keeps_no_hand(own_lab, jupyter):
    boards = [{"hand": HANDS[0]}, {"top": HANDS[1]}]
    cell = table_at("paladins", round=1, phase="paladins", boards=boards)
    notebook = own_lab(cell)
    table = notebook.widget(0)
    notebook.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    try:
        table.press("seat", 1)
        table.play("paladin roland")
        expect(table.root).to_contain_text("Samson")
        notebook.command("docmanager:save")
    finally:
        notebook.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    file = jupyter.folder / notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    stored = json.loads(file.read_text(encoding="utf-8"))
    kept = json.dumps([stored["metadata"]["widgets"], stored["cells"][0]["outputs"]]).lower()
    assert "eth-picture" in kept
    assert [name for name in HANDS[0].split() if name in kept] == []

    notebook.reload()
    expect(notebook.output(0)).to_contain_text("Samson")


@pytest.mark.parametrize("variant", ["paladins", "city-of-crowns"])
def test_a_phone_stacks_the_panels_and_a_tap_plays(own_lab, variant):
    cell = table_at(variant, round=1, board={"workers": "labourer scout"})
    notebook = own_lab(cell, viewport={"width": 520, "height": 900})
    table = notebook.widget(0)
    notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
    picture = table("svg.eth-picture")
    expect(picture).to_have_attribute("width", re.compile(r"3[3-9]\d|4\d\d"))
    expect(picture).to_have_css("width", f"{picture.get_attribute('width')}px")
    table.spot("p1.hunt")
    table.play("hunt labourer scout")
    assert serious_violations(notebook.page, ".eth-root") == []


@pytest.mark.parametrize("variant", ["paladins", "city-of-crowns"])
def test_an_exported_page_steps_and_explains_a_card(exported, variant):
    setup = {"round": 1, "townsfolk": "T01", "board": {"paladin": "", "workers": "labourer scout", "provisions": 0}}
    page = exported(eth.Table(eth.new_game(variant, seed=1, setup=setup).play("hunt labourer scout")))
    page(page.turn_to('[data-spot^="townsfolk."]')).first.hover()
    expect(page(".eth-tip")).to_contain_text(re.compile("Abbot.*Discarded: a Cleric and a Labourer"))
    expect(page('[data-spot="p1.provisions"]')).to_have_text("0")
    page.press("redo")
    expect(page('[data-spot="p1.provisions"]')).to_have_text("3")
