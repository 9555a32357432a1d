"""Going over a lost game in a real JupyterLab."""

from playwright.sync_api import expect

LOST = """game = eth.new_game("dezanno", seed=5).play("arrange PMOE")
while not game.over:
    game = game.play("draw" if "draw" in game.legal_moves() else game.legal_moves()[-1])
eth.Table(game)"""


def size_of(table):
    return [round(table.root.bounding_box()[side]) for side in ("width", "height")]


def test_a_point_of_the_graph_leads_to_its_position_and_to_a_puzzle(lab):
    table = lab(LOST).widget(0)
    last_step = table.step
    size = size_of(table)
    table.press("review")
    expect(table(".eth-graph")).to_be_visible()
    table.press("review-point", 1)
    table.expect_at(step=1)
    table.press("review-retry")
    table.click('.legal[data-move="draw"]')
    expect(table(".eth-status :is(.eth-solved, .eth-alert)")).to_be_visible()
    assert size_of(table) == size
    table.press("review-close")
    table.expect_at(step=last_step)
