"""A whole solo game of City of Crowns on a real table, with the opponent on a phone."""

from playwright.sync_api import expect

from ethyria_nb.paladins.companion.files import KeptGame
from tests.paladins.opponent.real_table import Person, clicks_for, full_game

FAULTS = """(root) => {
    const frame = root.getBoundingClientRect();
    const faults = frame.height > 637 ? ["too tall"] : [];
    for (const region of root.querySelectorAll(".eth-content > div")) {
        if (region.scrollWidth > region.clientWidth + 1) faults.push(`${region.className} is too wide`);
        if (region.getBoundingClientRect().bottom > frame.bottom + 1) faults.push(`${region.className} hangs out`);
    }
    for (const button of root.querySelectorAll(".eth-button, .eth-check")) {
        const { width, height } = button.getBoundingClientRect();
        if (width && Math.min(width, height) < 30) faults.push(`${button.textContent} is too small`);
        if (button.scrollWidth > button.clientWidth + 1) faults.push(`${button.textContent} is cut off`);
    }
    return faults;
}"""

# A click made by script is never half of a double click, and cannot stray if the page moves.
PRESS = f"""async (root, clicks) => {{
    for (const [action, value] of clicks) {{
        const button = root.querySelector(`[data-do="${{action}}"][data-value="${{value}}"]`);
        if (!button) return [`there is no button for ${{action}} ${{value}}`];
        const faults = ({FAULTS})(root);
        button.scrollIntoView({{ block: "center" }});
        const {{ x, y, width, height }} = button.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!button.contains(onTop)) faults.push(`${{value}} is covered`);
        if (faults.length) return faults;
        await new Promise((answered, failed) => {{
            const before = root.dataset.handled;
            const watch = new MutationObserver(() => root.dataset.handled !== before && answered(watch.disconnect()));
            watch.observe(root, {{ attributeFilter: ["data-handled"] }});
            setTimeout(failed, 30000, new Error(`${{action}} ${{value}} got no answer`));
            button.click();
        }});
    }}
    return [];
}}"""


def test_a_whole_game_at_a_phones_width(lab, tmp_path):
    game, moments = full_game("city-of-crowns", "medium", 4)
    path = tmp_path / "solo.toml"
    clicks = []

    class Noting(Person):
        def send(self, text):
            if len(self.companion.inputs) == 60:
                clicks.append(("lang", "ru"))
            clicks.extend(clicks_for(self.companion, text))
            super().send(text)

    person = Noting(game, moments, real_schemes=True)
    KeptGame(path).write(person.companion, real_schemes=False)  # with the Workshops that the full game drew
    person.play()

    screen = lab(f"eth.Opponent('city-of-crowns', autosave={str(path)!r}, layout={{'width': '360px'}})").widget(0)
    assert screen.root.bounding_box()["width"] <= 360
    screen.press("schemes", "real")
    assert screen.root.evaluate(PRESS, clicks) == []
    expect(screen.root).to_contain_text(f"Игрок-бот: {game.score(2)}")
