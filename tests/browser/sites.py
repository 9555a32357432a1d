"""A site that `ethyria site` wrote, served on loopback under a subpath."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect
from selenium.webdriver import Keys

from tests.browser import firefox, hosts
from tests.helpers import ROOT

PYODIDE = ROOT / "tests" / "front_end" / "node_modules" / "pyodide"
IDLE = 'main[aria-busy="false"]'


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Gives the folder's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Site(hosts.Widget):
    """Each action waits until it is answered and stored."""

    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        super().__init__(page.locator(".eth-root"))
        self.settle()

    def settle(self):
        expect(self.page.locator(IDLE)).to_be_attached(timeout=hosts.PATIENCE * 2000)

    @contextmanager
    def answered(self):
        with super().answered():
            yield
        self.settle()

    def write(self, selector, text):
        self(selector).fill(text)
        self.key("Enter")

    def text(self):
        return self.root.inner_text()

    def follow(self, link):
        with self.answered():
            self.page.evaluate("(link) => { location.hash = link }", link)

    def reload(self):
        self.page.reload()
        self.settle()

    def download(self, name, folder):
        with self.page.expect_download() as started:
            self.press("download", name)
        started.value.save_as(folder / started.value.suggested_filename)
        return folder / name


class FirefoxSite:
    """The same in Firefox, which was told the folder for its downloads when it started."""

    def __init__(self, driver, address):
        self._page = firefox.Page(driver)
        driver.get(address)
        self._page.find(IDLE)

    def _data(self, name):
        return self._page.find(".eth-root").get_attribute(f"data-{name}")

    @contextmanager
    def answered(self):
        handled = self._data("handled")
        yield
        self._page.wait(lambda: self._data("handled") != handled)
        self._page.find(IDLE)

    @property
    def step(self):
        return int(self._data("step"))

    def expect_at(self, **data):
        self._page.wait(lambda: all(self._data(name) == str(value) for name, value in data.items()))

    def click(self, selector):
        with self.answered():
            self._page.click(selector)

    def press(self, do, value=None):
        self.click(f'[data-do="{do}"]' + ("" if value is None else f'[data-value="{value}"]'))

    def spot(self, name):
        self.click(f'[data-spot="{name}"]')

    def write(self, selector, text):
        with self.answered():
            self._page.find(selector).send_keys(text, Keys.ENTER)

    def text(self):
        return self._page.find(".eth-root").text

    def follow(self, link):
        with self.answered():
            self._page.call("(link) => { location.hash = link }", link)

    def reload(self):
        self._page.driver.refresh()
        self._page.find(IDLE)

    def download(self, name, folder):
        self.press("download", name)
        self._page.wait(lambda: (folder / name).exists() and (folder / name).stat().st_size)
        return folder / name
