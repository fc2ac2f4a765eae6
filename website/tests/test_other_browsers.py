"""A game and a lesson in Firefox and in WebKit. Playwright cannot drive Debian's builds."""

import glob
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PANEL = "window.jupyterapp?.shell.currentWidget"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"install {names[0]}; docs/site.md says how"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *glob.glob("/usr/lib/*/webkit*/MiniBrowser"))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request, monkeypatch):
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            with request.param() as driver:
                driver.set_window_size(1280, 900)
                driver.set_script_timeout(180)
                yield driver
        finally:
            screen.terminate()


def until(driver, expression):
    return WebDriverWait(driver, 120, 0.1).until(
        lambda _: driver.execute_script(f"return {expression}")
    )


def text(driver, selector):
    return until(driver, f"document.querySelector({selector!r})?.textContent")


def photograph(driver, name):
    if folder := os.environ.get("BOUTON_SCREENSHOTS"):
        driver.save_screenshot(f"{folder}/site-{driver.name}-{name}.png")


def test_a_game_is_played_and_a_lesson_is_run(driver, server):
    driver.get(f"{server.root}play.html#game=nim&position=2+3")
    assert text(driver, ".status") == "Your move."
    driver.find_element(By.CSS_SELECTOR, "[data-spot='counter 3 of heap B'] .spot").click()
    assert text(driver, ".moves p") == "You played: take 1 from heap B."
    photograph(driver, "play")
    assert not driver.find_elements(By.ID, "trouble")

    driver.get(f"{server.root}lab/notebooks/index.html?path=1-p-and-n-positions.ipynb")
    until(
        driver,
        f"!!{PANEL}?.sessionContext?.session?.kernel && !document.querySelector('#starting')",
    )
    driver.execute_script(
        "return jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})"
    )
    cells = driver.execute_script(f"return {PANEL}.model.toJSON().cells")
    kinds = [output["output_type"] for cell in cells for output in cell.get("outputs", [])]
    assert "execute_result" in kinds
    assert "error" not in kinds
    spot = until(driver, "document.querySelector('.bouton-widget .target .spot')")
    driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", spot)
    spot.click()
    assert "played" in text(driver, ".moves")
    photograph(driver, "lesson")
    assert not driver.find_elements(By.ID, "trouble")
