"""A page in the system's Firefox. Playwright drives only its own build of Firefox, so this uses Selenium."""

import shutil
import socket
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import hosts

PRESS = 0.1  # seconds


def find():
    """The paths of the browser and its driver, or None."""
    paths = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    return paths if all(paths) else None


@contextmanager
def browser(browser_path, driver_path, downloads=None):
    options = webdriver.FirefoxOptions()
    if downloads:
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
        options.set_preference("browser.download.alwaysOpenPanel", False)
    options.binary_location = browser_path
    options.add_argument("--headless")
    # All but loopback goes to a proxy, which is a port of ours that accepts no connection.
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        options.set_preference("network.proxy.type", 1)
        options.set_preference("network.proxy.failover_direct", False)
        for scheme in ("http", "ssl"):
            options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
            options.set_preference(f"network.proxy.{scheme}_port", dead_end.getsockname()[1])
        with webdriver.Firefox(options, webdriver.FirefoxService(driver_path)) as driver:
            driver.set_window_size(1366, 1200)
            driver.set_script_timeout(hosts.PATIENCE)
            yield driver


@contextmanager
def notebook(browser_path, driver_path, jupyter):
    with browser(browser_path, driver_path) as driver:
        driver.get(jupyter.new_notebook(""))
        opened = Notebook(driver).ready()
        yield opened
        opened.call("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")


class Page:
    """A selector finds the first match on the page."""

    def __init__(self, driver):
        self.driver = driver

    def call(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait(self, condition):
        waiting = WebDriverWait(self.driver, hosts.PATIENCE, 0.03, [StaleElementReferenceException])
        return waiting.until(lambda _: condition())

    def find(self, selector):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def value(self, selector):
        return self.find(selector).get_property("value")

    def click(self, selector):
        target = self.find(selector)
        self.call("(target) => target.scrollIntoView({ block: 'nearest' })", target)
        webdriver.ActionChains(self.driver, duration=0).click_and_hold(target).pause(PRESS).release().perform()

    def type(self, keys):
        """Wherever the focus is."""
        webdriver.ActionChains(self.driver).send_keys(keys).perform()


class Notebook(Page):
    """What `hosts.Notebook` and `hosts.Widget` are for Chromium."""

    def ready(self):
        self.wait(lambda: self.call(f"() => {hosts.READY} && !document.querySelector('#jupyterlab-splash')"))
        return self

    def rewrite(self, *cells):
        self.call(hosts.REWRITE, [hosts.FORGET, cells])
        return self

    def command(self, name):
        self.call("async (name) => { await jupyterapp.commands.execute(name) }", name)

    def run(self, cell):
        self.call("(n) => { jupyterapp.shell.currentWidget.content.activeCellIndex = n }", cell)
        self.command("notebook:run-cell")

    def printed(self, cell):
        self.run(cell)
        output = f'.jp-Cell[data-windowed-list-index="{cell}"] .jp-OutputArea-output'
        return self.wait(lambda: self.find(output).get_property("textContent")).strip()

    def execute(self, code):
        """Run code while the focus stays where it is."""
        self.call(f"async (code) => {{ await {hosts.KERNEL}.requestExecute({{ code }}).done }}", code)

    def reload(self):
        self.command("docmanager:save")
        self.driver.refresh()
        self.ready()
