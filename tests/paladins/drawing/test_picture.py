"""The table of Paladins and City of Crowns, as the widgets send it."""

import re
from xml.etree import ElementTree

import pytest

import ethyria_nb as eth
from ethyria_nb.core.drawing.svg import text_width
from ethyria_nb.core.game import ply_of, variant_of
from ethyria_nb.core.output import picture
from ethyria_nb.paladins.drawing.art import ICONS
from tests.paladins.boards import alone, board, finished, playing, ready
from tests.paladins.drawing.tables import BOTH, CROWNS, click, drawn, eager_line, page_of, printed, spots
from tests.views.page import Shown, act, synced


def edited(variant, table, change):
    """`cards=` in which `change` has rewritten the lines of one table."""
    lines = variant_of(eth.new_game(variant, seed=1)).tables.lines[table]
    return {table: [change(line) for line in lines]}


# Clicking


@BOTH
@pytest.mark.parametrize(("players", "chance"), [(1, "manual"), (4, None)])
def test_every_kind_of_decision_can_be_clicked_and_fits_the_column(variant, players, chance):
    start = eth.new_game(variant, players=players, **({"chance": chance} if chance else {"seed": 2}))
    seen = set()
    for game in eager_line(start):
        visible = game._visible(ply_of(game).decider)
        kind = (
            visible.question.what.key if visible.question else (visible.facts()["decision"], game.facts()["round"] > 5)
        )
        if kind in seen:
            continue
        seen.add(kind)
        assert set(picture.clicks(visible)) == set(game.legal_moves())
        for lang in ("en", "ru"):
            canvas = drawn(game, ply_of(game).decider, reveal=lang == "ru", lang=lang)
            assert ElementTree.fromstring(canvas.svg()).get("width") == "648"
            assert max(panel.box.w for panel in canvas.panels if not panel.heading) <= 360
    assert len(seen) > 15


def test_an_action_opens_its_crews_above_the_pages():
    table = eth.Table(alone("labourer scout"))
    click(table, "p1.hunt")
    offered = {spot["data-move"] for name, spot in spots(table).items() if name.startswith("button:hunt")}
    assert offered == {"hunt labourer", "hunt scout", "hunt labourer scout"}
    canvas = drawn(table.game, pick="hunt")
    tops = [canvas.spots[name][0].box.y for name in ("p1.paladin", "button:hunt scout", "p1.hunt")]
    assert tops == sorted(set(tops))
    click(table, "button:cancel")
    assert "button:hunt scout" not in spots(table)
    click(table, "p1.hunt")
    click(table, "button:hunt labourer scout")
    assert table.game.moves == ("hunt labourer scout",)


def test_an_action_that_cannot_be_taken_says_what_is_missing():
    table = eth.Table(ready("fortify", walls="W01 W02", influence=2, provisions=5))
    missing = "Fortify needs 3 Influence; you have 2 (P-FORT-1)"
    assert spots(table)["p1.fortify"]["data-tip"].startswith(missing)
    click(table, "p1.fortify")
    assert missing in table._view["alert"]
    assert table.game.step == 0


def test_a_free_recruit_asks_whether_to_hire_or_discard():
    table = eth.Table(ready("commission", provisions=1).play("commission labourer scout cleric", "spot 1a"))
    click(table, "townsfolk.2")
    assert {"button:hire 2", "button:discard 2"} <= set(spots(table))


@pytest.mark.parametrize(("penalty", "other"), [("diplomacy", "diplomacy"), ("townsfolk", "T01")])
def test_the_tomesagas_penalty_is_a_menu(penalty, other):
    table = eth.Table(playing(variant=CROWNS, honour=3, penalty=penalty, hired="T01", diplomacy=2))
    assert "Lose 1 honour of 3" in Shown(table).text
    click(table, f"button:lose {other}")
    assert table.game.moves == (f"lose {other}",)


def test_another_players_board_is_a_page_that_needs_no_pick():
    canvas = drawn(playing(rivals=[board(jars="2"), board()]), 1, folded=True)
    assert [page_of(canvas, name) for name in ("p2.jar.2", "p2.fortify", "p3.fortify")] == ["p2", "p2", "p3"]
    assert "under a Jar" in spots(canvas.svg())["p2.jar.2"]["data-tip"]
    assert "Fortify" in printed(canvas, "p2.fortify")
    assert not [name for name in canvas.picks if name.startswith("p2")]


# What the cards show


def test_a_card_shows_its_effect_in_icons_and_in_words():
    game = playing(townsfolk="T01 T02 T03 T04 T05")
    assert printed(drawn(game), "townsfolk.1") == "Abbot[discard][cleric][labourer][hire]–[absolve]→[labourer]"
    tips = [spots(drawn(game, lang=lang).svg())["townsfolk.1"]["data-tip"] for lang in ("en", "ru")]
    assert "Discarded: a Cleric and a Labourer." in tips[0]
    assert "With each Absolve: a Labourer." in tips[0]
    assert "При сбросе: клирик и разнорабочий." in tips[1]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_icon_and_card_has_words(lang):
    game = playing(variant=CROWNS, lang=lang)
    table = variant_of(game).tabletop(ply_of(game).state, drawn(game))
    notes, letters = table.notes_kind(table.scene), "[A-Z][a-z]" if lang == "en" else "[А-Я][а-яё]"
    assert [name for name in ICONS if not re.match(letters, notes.meaning(name))] == []
    for rows, _ in table.faces.kinds():
        for card in rows:
            table.faces.draw(card, (0, 0, 100, 90))
            assert re.search(letters, table.faces.tell(card))


def test_the_legend_explains_what_is_on_the_table():
    def legend(game):
        return Shown("".join(part for panel in drawn(game).panels[-2:] for part in panel.parts)).text

    assert "Destroy a Debt" in legend(playing(townsfolk="T03"))
    assert "Diplomacy" in legend(playing(variant=CROWNS))
    assert "Diplomacy" not in legend(playing())
    assert legend(playing()).count("* A stand-in of ours") == 1


def test_a_stand_in_has_a_star_until_the_owner_confirms_it():
    canvas = drawn(playing())
    assert (printed(canvas, "p1.jar.4"), printed(canvas, "p1.jar.5")) == ("4[faith]", "5[pray]*")
    assert spots(canvas.svg())["p1.jar.5"]["data-tip"] == "Bonus 5: Pray*."
    cards = edited("paladins", "bonuses", lambda line: line.replace("pray,,all", "3 silver,,"))
    assert printed(drawn(eth.new_game("paladins", seed=1, cards=cards), 1), "p1.jar.5") == "53[silver]"


def test_long_names_and_rewards_stay_on_their_card_and_stay_text():
    name, kinds = "<b>W&W</b> " + "W" * 29, ("silver", "provision", "tax", "faith", "scout", "cleric")
    reward = " or ".join(" + ".join(f"9 {kind}" for kind in kinds[n:] + kinds[:n]) for n in range(6))
    cards = edited(
        "paladins", "townsfolk", lambda line: line.replace("Abbot,Аббат,cleric + labourer", f"{name},А,{reward}")
    )
    canvas = drawn(eth.new_game("paladins", seed=1, cards=cards, setup={"townsfolk": "T01"}))
    box = canvas.spots["townsfolk.1"][1]
    texts = list(ElementTree.fromstring(f"<g>{''.join(canvas.look('townsfolk.1'))}</g>").iter("text"))
    assert texts[0].text.startswith("<b>W&")
    assert "…" in [text.text for text in texts]
    for text in texts:
        size, x = float(text.get("font-size")), float(text.get("x"))
        width = text_width(text.text, size, True)
        left = x - width * {None: 0, "middle": 0.5, "end": 1}[text.get("text-anchor")]
        assert box.x <= left <= left + width <= box.x + box.w
        assert size >= 11
    assert spots(canvas.svg())["townsfolk.1"]["data-tip"].count("9 Silver") == 6


def test_each_muster_card_shows_the_provisions_between_it_and_the_diplomat():
    cards = edited(CROWNS, "numbers", lambda line: re.sub(r"^gap-(\d),(\w+),1,all,", r"gap-\1,\2,\1,,", line))
    setup = {"round": 1, "diplomat": 2, "boards": [board(), board()]}
    tips = spots(drawn(eth.new_game(CROWNS, seed=1, cards=cards, setup=setup)).svg())
    assert "The Diplomat stands here" in tips["muster.2"]["data-tip"]
    for stack, fare in ((1, 1), (3, 2), (4, 2 + 3)):
        assert f"Provisions for the Diplomat's way: {fare}." in tips[f"muster.{stack}"]["data-tip"]


# Secrets


def test_a_secret_order_is_drawn_for_its_owner_alone():
    def game(secret):
        orders = "order-commission order-fortify order-garrison"
        return playing(variant=CROWNS, orders=orders, secret=secret, rivals=[board(secret="order-absolve")])

    one, other = game("order-attack"), game("order-convert")
    assert printed(drawn(one, 1), "p1.secret") == "[orders]Attack5×[attack]→6[points]"
    for viewer in (None, 2):
        assert drawn(one, viewer).svg() == drawn(other, viewer).svg()


@BOTH
def test_a_hand_waits_behind_the_pass_the_screen_step(variant):
    table = eth.Table(playing(variant=variant, phase="paladins", hand="roland oliver samson"))
    assert "Roland" not in synced(table)
    act(table, "seat", 1)
    assert spots(table)["p1.hand.1"]["data-move"] == "paladin roland"
    click(table, "p1.hand.1")
    while table.game.player == 1:
        click(table, "p1.hand.1")
    assert not re.search("roland|oliver|samson", synced(table), re.IGNORECASE)


@BOTH
def test_the_referee_sees_the_decks(variant):
    game = playing(variant=variant, walls_deck="W16 W15")
    assert "Walls: W16 W15" in Shown(drawn(game, reveal=True).svg()).text
    assert "Referee" not in Shown(drawn(game, 1).svg()).text


# The other widgets


def test_the_spots_that_lessons_mark():
    game = playing(variant=CROWNS, converted="O01", rivals=[board(converted="O02")])
    own = "strength commission negotiate silver provisions debts paid_debts suspicion secret"
    names = "order.1 secret townsfolk.3 outsiders.4 favour.2 spot.3b tavern.1 tax muster.2 negotiate.3 p1.O01 p2.O02"
    names = [*names.split(), *(f"p{seat}.{name}" for seat in (1, 2) for name in own.split())]
    assert len(Shown(eth.Board(game, highlights=names)).having("data-lit")) == len(names)


@BOTH
@pytest.mark.parametrize("players", [1, 2])
def test_every_row_of_the_score_lights_its_spots(variant, players):
    *_, game = eager_line(eth.new_game(variant, players=players, seed=4))
    table = eth.Table(game)
    sheet = eth.ScoreSheet(table)
    for seat in (1, 2):
        sheet.player = seat
        rows = Shown(sheet).values("data-point")
        assert len(rows) == len(game.breakdown(seat)) > 3
        for row in rows:
            act(sheet, "point", row)
            lit = Shown(table).values("data-lit")
            assert lit == [name if name.startswith("order.") else f"p{seat}.{name}" for name in sheet.pointed]


@BOTH
def test_the_exploring_widgets_follow_a_table(variant, tmp_path):
    table = eth.Table(alone("labourer scout", variant=variant))
    widgets = [kind(table) for kind in (eth.Board, eth.Timeline, eth.LogView, eth.RuleCard)]
    table.play("hunt labourer scout")
    for widget, expected in zip(widgets, ("Regions", "hunt labourer scout", "3 Provisions", "P-HUNT-1"), strict=True):
        assert expected in Shown(widget).text
    difference = table.diff(0)
    assert set(difference.spots) - {"p1"} == {"p1.hunt", "p1.labourer", "p1.scout", "p1.provisions"}
    assert "Regions" not in difference.to_svg()
    table.to_html(path := tmp_path / "game.html")
    assert "p1.hunt" in path.read_text(encoding="utf-8")


def test_a_finished_game_has_no_menu():
    canvas = drawn(finished())
    assert [panel.heading for panel in canvas.panels].count(True) == 1
    assert not canvas.plays
