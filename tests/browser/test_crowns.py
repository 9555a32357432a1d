"""City of Crowns in a real JupyterLab."""

import re

from playwright.sync_api import expect

from tests.browser.test_paladins import table_at


def test_mustering_persuading_enlisting_and_an_ally_by_clicking(lab):
    own = {"paladin": "", "silver": 9, "provisions": 3, "strength": 4, "symbol": "military", "enlisted": "N05"}
    own["workers"] = "labourer labourer labourer scout merchant merchant fighter fighter cleric cleric"
    setup = {"round": 1, "boards": [own, {"paladin": "", "passed": True}], "diplomat": 4}
    setup |= {"muster": "M01 M02 M03 M06", "negotiate": "N02 N03 N01 N09", "townsfolk": "T01 T04"}
    notebook = lab(table_at("city-of-crowns", **setup), "print(table.game.facts()['p1.allies'])")
    table = notebook.widget(0)

    def take(action, workers):
        table.spot(f"p1.{action}")
        table.play(f"{action} {workers}")

    take("muster", "labourer scout cleric")
    table.spot("muster.4")
    expect(table(".eth-status")).to_contain_text("The Diplomat stands on that card")
    table.spot("muster.1")
    table.spot("townsfolk.deck")  # the card's reward is a free recruit
    table.play("discard deck")
    expect(table('[data-spot="muster.1"]')).to_have_attribute("data-tip", re.compile("The Diplomat stands here"))
    expect(table('[data-spot="p1.muster"]')).to_have_attribute("data-tip", re.compile("Taken 1 time"))

    take("negotiate", "labourer merchant fighter")
    table.spot("negotiate.2.persuade")
    table.spot("spot.1b")
    expect(table('[data-spot="spot.1b"]')).to_have_attribute("data-tip", re.compile("player 1 has a Monk"))

    table.spot("p1.pray")
    table.spot("p1.negotiate")
    take("negotiate", "labourer merchant fighter")
    table.spot("negotiate.3.enlist")
    expect(table('[data-spot="ally.military"]')).to_contain_text("Won by player 1")
    expect(table('[data-spot="p1.symbol.military"]')).to_have_text("2+1")
    expect(table(table.turn_to('[data-spot="p1.ally-military"]'))).to_be_visible()
    expect(notebook.run(1)).to_have_text("1")
