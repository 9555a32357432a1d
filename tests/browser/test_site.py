"""The static site under a subpath, in browsers that can reach no other host."""

import json
import shutil
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import ethyria_nb as eth
from ethyria_nb.cli import main
from ethyria_nb.core.output.picture import clicks
from ethyria_nb.site.writing import PYODIDE_CDN
from tests.browser import firefox, hosts, sites
from tests.browser.games import HOSTILE_NOTE, assert_inert
from tests.helpers import ROOT

LESSON = ROOT / "notebooks" / "learn" / "my-lesson.toml"
PROGRESS = "ethyria-progress.jsonl"


def todays(variant, ending=""):
    return f"{variant}-{datetime.now(UTC).astimezone():%Y-%m-%d}{ending}.json"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds the site `club`, with a copy of Pyodide, and `plain`, without."""
    if not sites.PYODIDE.is_dir():
        pytest.skip("npm's pyodide is not installed; `python run.py test` installs it, if Node.js is there")
    folder = tmp_path_factory.mktemp("sites")
    assert main(["site", str(folder / "club"), "--pyodide", str(sites.PYODIDE), "--lessons", str(LESSON)]) == 0
    assert main(["site", str(folder / "plain")]) == 0
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with sites.serving(folder) as address:
        yield address


@pytest.fixture
def new_page(browser):
    """An error in a script fails the test."""
    pages = []
    errors = []

    def make(**options):
        page = hosts.new_page(browser, **{"viewport": {"width": 1366, "height": 768}} | options)
        page.context.on("weberror", lambda error: errors.append(error.error))
        pages.append(page)
        return page

    yield make
    for page in pages:
        page.context.close()
    assert not errors


def click_a_move(site, game):
    """It draws whenever it can, so that the game gets on."""
    move = "draw" if "draw" in game.legal_moves() else game.legal_moves()[-1]
    for spot in clicks(game._visible(1))[move]:
        site.spot(spot)
    return move


def learn_ask_play_and_download(site, downloads):
    site.press("tab", "learn")
    site.press("lesson", LESSON.name)
    for square in ("a2", "b3", "b4", "c3"):
        site.spot(f"p1.{square}")
    site.press("check")
    site.expect_at(mood="right")
    site.click("[data-focus]")
    site.write("[data-field]", "3")
    site.click("[data-focus]")
    site.spot("p1.b3")
    site.expect_at(done=1)
    site.press("edit")

    site.press("tab", "ask")
    site.write('input[data-do="ask-question"]', "can i take back my discrad?")
    assert "The top discard can always be taken." in site.text()

    site.follow("deal=ethyria&seed=1&bot-2=greedy&name-1=Anna")
    twin = eth.Table(eth.new_game("ethyria", seed=1, names=["Anna", None]), bots={2: "greedy"})
    while not twin.game.over:
        twin.play(click_a_move(site, twin.game))
        site.expect_at(step=twin.game.step)

    site.reload()
    site.expect_at(step=twin.game.step)
    site.press("edit")
    site.press("tab", "games")
    loaded = eth.load(site.download(todays("ethyria"), downloads))
    assert loaded.over
    assert loaded == twin.game
    assert loaded.log().equals(twin.game.log())
    grades = eth.gradebook(site.download(PROGRESS, downloads), course=LESSON.parent)
    assert grades[["lesson", "solved"]].values.tolist() == [["my-lesson", 3]]


def test_a_visit_in_chromium(new_page, server, tmp_path):
    page = new_page()
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    learn_ask_play_and_download(sites.Site(page, f"{server}/club/"), tmp_path)
    assert any(url.endswith("kit.zip") for url in requests)
    assert all(url.startswith((f"{server}/club/", "data:", "blob:")) for url in requests)


def test_a_visit_in_firefox(server, tmp_path):
    if (paths := firefox.find()) is None:
        pytest.skip("no Firefox with geckodriver was found; put both on the PATH")
    with firefox.browser(*paths, downloads=tmp_path) as driver:
        learn_ask_play_and_download(sites.FirefoxSite(driver, f"{server}/club/"), tmp_path)


def test_two_tabs_keep_each_others_games_and_progress(new_page, server, tmp_path):
    first = sites.Site(new_page(), f"{server}/club/#deal=dezanno&seed=1")
    second = sites.Site(first.page.context.new_page(), f"{server}/club/#deal=dezanno&seed=2")
    for site, seed in ((first, 1), (second, 2)):
        click_a_move(site, eth.new_game("dezanno", seed=seed))
    for site, lesson in ((first, "turn"), (second, "dragons")):
        site.follow(f"lesson={lesson}")
        site.press("hint")

    first.follow("tab=games")
    games = [eth.load(first.download(todays("dezanno", ending), tmp_path)) for ending in ("", "-2")]
    assert [(game.seed, game.step) for game in games] == [(1, 1), (2, 1)]
    assert list(eth.attempts(first.download(PROGRESS, tmp_path))["lesson"]) == ["turn", "dragons"]


# The worker's script is given one of these as its first line.
_BROKEN_STORAGE = {
    "refused": "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };",
    "full": "IDBObjectStore.prototype.put = function () { this.transaction.abort() };",
}


@pytest.mark.parametrize("trouble", _BROKEN_STORAGE)
def test_it_says_when_it_cannot_store_and_plays_on(new_page, folder, server, tmp_path, trouble):
    shutil.copytree(folder / "club", folder / trouble)
    (worker,) = (folder / trouble).rglob("worker.js")
    worker.write_text(_BROKEN_STORAGE[trouble] + worker.read_text(encoding="utf-8"), encoding="utf-8")
    site = sites.Site(new_page(), f"{server}/{trouble}/#deal=dezanno&seed=1")
    move = click_a_move(site, eth.new_game("dezanno", seed=1))
    expect(site.page.locator("#notice")).to_contain_text("storage is full or switched off")
    site.follow("tab=games")
    assert eth.load(site.download(todays("dezanno"), tmp_path)).moves == (move,)


def test_a_phone_loads_a_record_and_nothing_in_it_or_in_a_link_runs(new_page, server, tmp_path):
    table = eth.Table(eth.new_game("dezanno", seed=5).play("arrange PMOE"))
    table.note(HOSTILE_NOTE)
    table.save(tmp_path / "club night.json")
    (tmp_path / "shopping.json").write_text(json.dumps(["milk"]))
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True, locale="ru-RU")
    site = sites.Site(page, f"{server}/club/#" + urlencode({"lesson": '<img src=x onerror="window.ran = true">'}))
    expect(site(".eth-alert")).to_contain_text("В курсе нет урока '<img src=x")

    def tap(selector):
        with site.answered():
            site(selector).tap()
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    tap('[data-do="tab"][data-value="games"]')
    with site.answered():
        site("input[type=file]").set_input_files(tmp_path / "shopping.json")
    expect(site(".eth-alert")).to_contain_text("shopping.json")
    with site.answered():
        site("input[type=file]").set_input_files(tmp_path / "club night.json")
    assert_inert(site(".eth-note"))
    tap('.legal[data-move="take a3"]')
    site.expect_at(step=2)


def test_the_first_screen_does_not_wait_for_python_which_comes_from_the_cdn(new_page, server):
    page = new_page()
    asked = []
    page.context.route(f"{PYODIDE_CDN}/*", lambda route: asked.append(route))
    page.goto(f"{server}/plain/")
    expect(page.locator("#notice progress")).to_be_visible()
    page.locator('[data-do="choose"][data-value="dezanno"]').click()

    def answer_with_npms_copy(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=sites.PYODIDE / name, headers={"Access-Control-Allow-Origin": "*"})

    page.context.route(f"{PYODIDE_CDN}/*", answer_with_npms_copy)
    for route in asked:
        answer_with_npms_copy(route)
    expect(page.locator(".eth-root")).to_have_attribute("data-home", "form", timeout=hosts.PATIENCE * 2000)
    expect(page.locator("#notice")).to_be_hidden()


def test_it_says_when_python_cannot_be_fetched(new_page, server):
    page = new_page()
    page.goto(f"{server}/plain/")
    expect(page.locator("#notice")).to_contain_text("could not be loaded")


def test_a_page_on_disk_says_how_to_serve_it(new_page, folder):
    page = new_page()
    page.goto((folder / "club" / "index.html").as_uri())
    expect(page.get_by_text("needs a web server")).to_be_visible()
