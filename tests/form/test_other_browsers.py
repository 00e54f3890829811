"""The form's main path in Firefox and WebKit, through WebDriver."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import PHONE, serve
from tests.form.club import FILES, TODAY
from tests.form.player import replayed


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"{names[0]} is not installed"
    )


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    driver, command = installed("WebKitWebDriver"), [installed("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            display.terminate()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_plain_report(launch, club):
    with serve(club / "site") as address, launch() as browser:

        def find(xpath):
            idle = f"//*[@id='form'][@aria-busy='false']{xpath}"
            return WebDriverWait(browser, 120, 0.05).until(lambda b: b.find_element(By.XPATH, idle))

        def tap(label, question=None):
            within = f"//fieldset[contains(legend, '{question}')]" if question else ""
            button = find(f"{within}//button[starts-with(., '{label}')]")
            browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
            button.click()

        browser.set_window_size(**PHONE)
        browser.get(f"{address}report/")
        tap("Report a battle")
        browser.execute_script(
            "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
            find("//input[@type='date']"),
            TODAY,
        )
        tap("Iron Dogs", "Who fought?")
        tap("Ash Queens", "Who fought?")
        tap("Iron Dogs", "Who won?")
        tap("Iron Dogs", "Whose side")
        tap("Everyone")
        tap("Work the Turf")
        tap("Brakk", "Who takes")
        tap("4", "Work the Turf (D6)")
        tap("Finish")
        text = find("//pre").get_attribute("textContent")
        shown = int(find("//*[@data-figure='credits']").get_attribute("textContent"))
    dogs = replayed(FILES | {"battles/new.yml": text})[0].state.gangs["dogs"]
    assert dogs.credits == shown == 100 + (4 + 1) * 10
