"""WebKit and Firefox, driven by Selenium. Each function raises FileNotFoundError if a program is missing."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.phone import PHONE
from tests.support.servers import ROOT

GECKODRIVER = ROOT / ".tools" / "bin" / "geckodriver"  # where .ci/run puts it


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise FileNotFoundError(f"{names[0]} is not installed")
    return found


@contextmanager
def _display():
    with subprocess.Popen(
        [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"],
        stdout=subprocess.PIPE,
        text=True,
    ) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    program = _program("WebKitWebDriver")
    with _display() as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver", GECKODRIVER))) as driver:
        yield driver


OTHER_BROWSERS = {"webkit": webkit, "firefox": firefox}


class SeleniumPhone:
    """The commonest of `Phone`'s methods, in a window as near a phone's size as the browser allows."""

    def __init__(self, driver, site):
        self.driver, self.site = driver, site
        driver.set_window_size(PHONE["width"], PHONE["height"])

    @property
    def url(self):
        return self.driver.current_url

    def wait_until(self, condition, seconds=20):
        passing = [StaleElementReferenceException, ElementClickInterceptedException]
        return WebDriverWait(self.driver, seconds, 0.05, passing).until(lambda _: condition(), self.url)

    def open(self, url=""):
        self.driver.get(url if "://" in url else self.site + url)
        self.wait_until(lambda: self.has("#site"), seconds=90)
        return self.settle()

    def settle(self):
        self.wait_until(lambda: not self.has("#site[data-busy]"))
        return self

    def tap(self, selector):
        def clicked():
            target = self.driver.find_element(By.CSS_SELECTOR, selector)
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", target)
            target.click()
            return True

        self.wait_until(lambda: not self.has("#shield:not([hidden])"))  # the guard against double taps
        self.driver.execute_script("document.body.click()")  # skips the moving cards
        self.wait_until(clicked)
        return self.settle()

    def back(self):
        self.driver.back()
        return self.settle()

    def texts(self, selector):
        return self.driver.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.innerText)", selector
        )

    def has(self, selector):
        return bool(self.driver.find_elements(By.CSS_SELECTOR, selector))
