"""The form's main path in Firefox and WebKit, through WebDriver."""

import os
import shutil
import subprocess
from collections import namedtuple
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import PHONE, serve
from tests.form.club import FILES, TODAY
from tests.form.player import replayed

Driver = namedtuple("Driver", "visit find run")


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"{names[0]} is not installed"
    )


@contextmanager
def firefox(scratch):
    """Marionette is Firefox's own WebDriver, which needs no geckodriver in between."""
    binary = installed("firefox-esr", "firefox")
    marionette = pytest.importorskip("marionette_driver.marionette")
    browser = marionette.Marionette(
        bin=binary, headless=True, port=0, gecko_log=str(scratch / "gecko.log")
    )
    try:
        browser.start_session()
        browser.set_window_rect(**PHONE)
        yield Driver(browser.navigate, browser.find_elements, browser.execute_script)
    finally:
        browser.cleanup()


@contextmanager
def webkit(_):
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    driver, command = installed("WebKitWebDriver"), [installed("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                browser.set_window_size(**PHONE)
                run = browser.execute_script
                yield Driver(browser.get, browser.find_elements, lambda js, args: run(js, *args))
        finally:
            display.terminate()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_plain_report(launch, club, tmp_path):
    with serve(club / "site") as address, launch(tmp_path) as browser:

        def find(xpath):
            idle = f"//*[@id='form'][@aria-busy='false']{xpath}"
            return WebDriverWait(browser, 120, 0.1).until(lambda b: b.find("xpath", idle))[0]

        def tap(label, question=None):
            within = f"//fieldset[contains(legend, '{question}')]" if question else ""
            button = find(f"{within}//button[starts-with(., '{label}')]")
            browser.run("arguments[0].scrollIntoView({block: 'center'})", [button])
            button.click()

        browser.visit(f"{address}report/")
        tap("Report a battle")
        browser.run(
            "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
            [find("//input[@type='date']"), TODAY],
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
        text = find("//pre").get_property("textContent")
        shown = int(find("//*[@data-figure='credits']").get_property("textContent"))
    dogs = replayed(FILES | {"battles/new.yml": text})[0].state.gangs["dogs"]
    assert dogs.credits == shown == 100 + (4 + 1) * 10
