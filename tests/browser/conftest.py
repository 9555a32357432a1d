import pytest
from playwright.sync_api import sync_playwright

from tests.browser import hosts


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if (path := hosts.find_browser(playwright)) is None:
            pytest.skip("no Chromium or Chrome was found; install one, or run `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=path, args=hosts.FLAGS)


@pytest.fixture(scope="session")
def jupyter(browser, tmp_path_factory):
    with hosts.jupyterlab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture
def lab(browser, jupyter):
    """Opens a notebook with the given cells. An error in the page's scripts fails the test."""
    opened, errors = [], []

    def open_notebook(*cells, **options):
        page = hosts.new_page(browser, **options)
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        opened.append(jupyter.open(page, f"import ethyria_nb as eth\n{cells[0]}", *cells[1:]))
        return opened[-1]

    yield open_notebook
    for notebook in opened:
        notebook.close()
    assert not [error for error in errors if "blob:" in error or "data:text/javascript" in error]
