import pytest
from playwright.sync_api import sync_playwright

from tests.browser import firefox, hosts

IMPORTS = "import ethyria_nb as eth\nfrom ipywidgets import HBox, VBox\n"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if (path := hosts.find_browser(playwright)) is None:
            pytest.skip("no Chromium or Chrome was found; install one, or run `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=path, args=hosts.FLAGS)


@pytest.fixture(scope="session")
def jupyter(tmp_path_factory):
    with hosts.jupyterlab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="session")
def _shared(browser, jupyter):
    errors = hosts.watch_errors(page := hosts.new_page(browser))
    notebook = jupyter.open(page, "")
    yield notebook, errors
    notebook.close()


@pytest.fixture
def lab(_shared):
    """Puts the given cells in a notebook that the tests share. An error in our scripts fails the test."""
    notebook, errors = _shared
    errors.clear()
    yield lambda first, *others: notebook.rewrite(IMPORTS + first, *others)
    assert not errors


@pytest.fixture
def own_lab(browser, jupyter):
    """Like `lab`, for a test that needs a page and a kernel of its own. It takes the options of a browser context."""
    opened = []

    def open_notebook(first, *others, **options):
        errors = hosts.watch_errors(page := hosts.new_page(browser, **options))
        opened.append((jupyter.open(page, IMPORTS + first, *others), errors))
        return opened[-1][0]

    yield open_notebook
    for notebook, _ in opened:
        notebook.close()
    assert not [error for _, errors in opened for error in errors]


@pytest.fixture(scope="session")
def _shared_firefox(request):
    if (paths := firefox.find()) is None:
        pytest.skip("no Firefox with geckodriver was found; put both on the PATH")
    with firefox.notebook(*paths, request.getfixturevalue("jupyter")) as notebook:
        yield notebook


@pytest.fixture
def firefox_lab(_shared_firefox):
    """Like `lab`, in Firefox."""
    return lambda first, *others: _shared_firefox.rewrite(IMPORTS + first, *others)


@pytest.fixture
def exported(browser, tmp_path):
    """Exports a table and opens the file. A request for anything else, or an error in a script, fails the test."""
    page, path, requests, errors = hosts.new_page(browser), tmp_path / "replay.html", [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: errors.extend([message.text] if message.type == "error" else []))

    def open_export(table, **options):
        table.to_html(path, **options)
        page.goto(path.as_uri())
        return hosts.Widget(page.locator(".eth-root"))

    yield open_export
    page.context.close()
    assert {url for url in requests if not url.startswith("data:")} == {path.as_uri()}
    assert not errors
