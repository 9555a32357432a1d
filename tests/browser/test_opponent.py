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

AIM = """(button) => {
    const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const root = button.closest(".eth-root");
    root.scrollIntoView({ block: "center" });
    button.scrollIntoView({ block: "nearest" });
    const title = root.querySelector(".eth-region-its-head strong");
    return [root.dataset.handled, centre(title.getBoundingClientRect()), centre(button.getBoundingClientRect())];
}"""
ANSWERED = "(before) => document.querySelector('.eth-root').dataset.handled !== before"


def tap(screen, do, value):
    page = screen.root.page
    handled, title, button = screen(f'[data-do="{do}"][data-value="{value}"]').evaluate(AIM)
    page.touchscreen.tap(*title)  # or two quick taps on one place would be a double tap, which counts once
    page.touchscreen.tap(*button)
    page.wait_for_function(ANSWERED, arg=handled)


def test_a_whole_game_by_touch_at_a_phones_width(own_lab, tmp_path):
    game, moments = full_game("city-of-crowns", "medium", 4)
    path = tmp_path / "solo.toml"
    cell = f"eth.Opponent('city-of-crowns', autosave={str(path)!r}, layout={{'width': '360px'}})"
    notebook = own_lab(cell, has_touch=True, viewport={"width": 800, "height": 1000})

    class Tapping(Person):
        def send(self, text):
            if len(self.companion.inputs) == 60:
                notebook.restart_kernel()
                self.screen = notebook.widget(0)
                self.screen.press("lang", "ru")
            for do, value in clicks_for(self.companion, text):
                assert self.screen.root.evaluate(FAULTS) == []
                tap(self.screen, do, value)
            super().send(text)

    person = Tapping(game, moments, real_schemes=True)
    KeptGame(path).write(person.companion, real_schemes=False)  # with the Workshops that the full game drew
    person.screen = notebook.widget(0)
    assert person.screen.root.bounding_box()["width"] <= 360
    person.screen.press("schemes", "real")
    person.play()
    expect(person.screen.root).to_contain_text(f"Игрок-бот: {game.score(2)}")
