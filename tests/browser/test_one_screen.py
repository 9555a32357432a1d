"""A whole game of each variant, by clicking what is in view in a 1366×768 window, with no scrolling."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import hosts

WINDOW = {"width": 1366, "height": 768}
PRESS = 100  # milliseconds, as a person holds the button down
TABLES = {
    "dezanno": "eth.Table(eth.new_game('dezanno', seed=1))",
    "degodass": "eth.Table(eth.new_game('degodass', seed=1), lang='ru')",
    "shagratt": "eth.Table(eth.new_game('shagratt', seed=1))",
    "pudugruen": "eth.Table(eth.new_game('pudugruen', seed=1))",
    "ethyria": "eth.Table(eth.new_game('ethyria', players=4, seed=1), bots={3: 'greedy', 4: 'greedy'})",
    "paladins": "eth.Table(eth.new_game('paladins', players=2, seed=1), lang='ru')",
    "city-of-crowns": "eth.Table(eth.new_game('city-of-crowns', players=1, seed=1))",
}

# A thing is in view if it lies wholly inside the notebook's visible part, and a click on its middle would reach it.
LOOK = """async (root) => {
    for (const motion of root.getAnimations({ subtree: true })) motion.finish();
    const page = root.closest(".jp-WindowedPanel-outer");
    const frame = page.getBoundingClientRect();
    const middle = (box) => [box.x + box.width / 2, box.y + box.height * 0.35];
    const inView = (element) => {
        const box = element?.getBoundingClientRect();
        if (!box?.height || box.top < frame.top || box.bottom > frame.bottom || box.right > frame.right) return false;
        return Boolean(element.contains(document.elementFromPoint(...middle(box))));
    };
    const tip = root.querySelector(".eth-tip:not([hidden])")?.getBoundingClientRect();
    const isUnderTip = (element) => {
        const box = element.getBoundingClientRect();
        if (!tip) return false;
        return tip.left < box.right && tip.right > box.left && tip.top < box.bottom && tip.bottom > box.top;
    };
    const prompt = root.querySelector(".eth-prompt");
    const latest = root.querySelector(".eth-news li:last-child");
    const sizes = [...root.querySelectorAll("svg text, .eth-news span")].filter((text) => text.textContent.trim());
    const targets = root.querySelectorAll(".legal, .eth-asking .eth-primary, [data-do=skip]");
    return {
        prompt: inView(prompt) && prompt.scrollHeight <= prompt.clientHeight + 1,
        events: latest ? inView(latest) : root.dataset.step === "0",
        covered: isUnderTip(prompt) || isUnderTip(root.querySelector(".eth-news")),
        place: [page.scrollTop, root.offsetWidth, root.offsetHeight],
        scale: root.querySelector("svg.eth-picture").getScreenCTM().a,
        smallest: Math.min(...sizes.map((text) => parseFloat(getComputedStyle(text).fontSize))),
        over: [".eth-total", ".eth-primary"].every((part) => inView(root.querySelector(`.eth-ending ${part}`))),
        targets: [...targets].filter(inView).map((target) => ({
            ...target.dataset,
            at: middle(target.getBoundingClientRect()),
        })),
    };
}"""


@pytest.fixture(scope="module")
def notebook(browser, jupyter):
    page = hosts.new_page(browser, viewport=WINDOW)
    errors = hosts.watch_errors(page)
    opened = jupyter.open(page, "")
    yield opened
    opened.close()
    assert not errors


def choose(targets, rng):
    """At random, but it finishes a move that it has begun, and it lets the cards run out."""
    moves = [target for target in targets if "move" in target]
    hasty = [target for target in moves if target["move"].startswith(("draw", "reveal"))]
    empty_squares = [target for target in targets if target.get("face") == "-"]
    can_take_back = any(target.get("pick") == "" for target in targets)
    if hasty and rng.random() < 0.8:
        return rng.choice(hasty)
    if moves and can_take_back:
        return rng.choice(moves)
    return rng.choice(empty_squares or targets)


@pytest.mark.parametrize("variant", TABLES)
def test_a_whole_game_is_played_with_all_that_it_needs_in_view(notebook, variant):
    table = notebook.rewrite(f"import ethyria_nb as eth\n{TABLES[variant]}").widget(0)
    page = notebook.page
    expect(table(".eth-prompt")).to_be_visible()
    table.root.evaluate("(root) => root.scrollIntoView({ block: 'center' })")
    page.wait_for_timeout(500)  # JupyterLab settles its own scrolling
    rng = Random(0)
    place = table.root.evaluate(LOOK)["place"]
    for _ in range(1000):
        seen = table.root.evaluate(LOOK)
        where = f"at step {table.step}: {table('.eth-prompt').inner_text()}"
        assert seen["prompt"], where
        assert seen["events"], where
        assert not seen["covered"], where
        assert seen["place"] == place, where
        assert seen["smallest"] * seen["scale"] >= 11, where
        if seen["over"]:
            break
        assert seen["targets"], where
        with table.answered():
            page.mouse.click(*choose(seen["targets"], rng)["at"], delay=PRESS)
    assert seen["over"]

    table.press("again")
    table.expect_at(step=0)
