"""One way to use a page in Chromium, through Playwright, and in Firefox, through Selenium.

Playwright drives only its own build of Firefox. Clicks and keys are real ones in both.
"""

import json
import time

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

# A first build may have to wait for other tests' compilers.
PATIENCE = 120
_READ = """([selector, property]) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => each[property] ?? each.getAttribute(property))"""
_SET = """([selector, value, event]) => {
    const node = Object.assign(document.querySelector(selector), { value });
    node.dispatchEvent(new Event(event, { bubbles: true }));
}"""


class Tab:
    def read(self, selector, property="innerText"):
        """Return a property or an attribute of each visible element."""
        return self.run(_READ, [selector, property])

    def until(self, condition, seen=lambda: ""):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, seen()
            time.sleep(0.05)

    def shows(self, selector, expected, property="innerText"):
        """Wait until the visible elements give this list, or until one of them holds this text."""

        def holds():
            found = self.read(selector, property)
            return (
                found == expected if isinstance(expected, list) else any(expected in each for each in found)
            )

        self.until(holds, lambda: f"{selector} shows {self.read(selector, property)}, not {expected}")

    def shows_runs(self, *keys):
        self.shows(".pane[data-status=ready]", list(keys), "data-name")

    def slide(self, selector, value):
        self.run(_SET, [selector, value, "input"])

    def choose(self, selector, value):
        self.until(lambda: self.read(selector))
        self.run(_SET, [selector, value, "change"])

    def type(self, selector, text, *, enter=True):
        self.click(selector)
        self.run("(selector) => document.querySelector(selector).select()", selector)
        self.press("Backspace", *text, *["Enter"] * enter)

    @property
    def address(self):
        return self.run("() => location.href")


class ChromiumTab(Tab):
    def __init__(self, browser):
        self.page = browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
        self.page.set_default_timeout(1000 * PATIENCE)
        self._errors = []
        self.page.on("pageerror", lambda error: self._errors.append(str(error)))
        self.go, self.back, self.reload = self.page.goto, self.page.go_back, self.page.reload
        self.close = self.page.close

    def run(self, function, argument=None):
        # Unlike evaluate, this outlasts a page that loads itself again.
        wrapped = f"(argument) => JSON.stringify([({function})(argument)])"
        return json.loads(self.page.wait_for_function(wrapped, arg=argument).json_value())[0]

    def click(self, selector):
        self.page.locator(selector).first.click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def script_errors(self):
        return self._errors


class FirefoxTab(Tab):
    def __init__(self, driver):
        self.driver = driver
        self.go, self.back, self.reload = driver.get, driver.back, driver.refresh
        self._errors = []
        self._listener = driver.script.add_javascript_error_handler(
            lambda error: self._errors.append(error.text)
        )

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self.until(lambda: self.read(selector))
        element = self.driver.find_element("css selector", selector)
        self.run("(node) => node.scrollIntoView({ block: 'center' })", element)
        element.click()

    def press(self, *keys):
        named = (getattr(Keys, key.upper()) if len(key) > 1 else key for key in keys)
        ActionChains(self.driver).send_keys(*named).perform()

    def script_errors(self):
        return self._errors

    def close(self):
        self.driver.script.remove_javascript_error_handler(self._listener)
        self.go("about:blank")


def started_firefox(program, geckodriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.enable_bidi = True
    for argument in ("--headless", "--width=1440", "--height=1000"):
        options.add_argument(argument)
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver))
