"""Firefox and WebKit, through Selenium: Playwright cannot drive the system's builds of them."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from clock_solitaire.cli.addresses import with_address
from tools.checks import browsers

pytestmark = [
    pytest.mark.sweep,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own call.
]
PATIENCE_SECONDS = 120


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = browsers.firefox()
    with webdriver.Firefox(options, webdriver.FirefoxService(browsers.geckodriver())) as driver:
        yield driver


def webkit():
    port = free_port()
    command = ["xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver", f"--port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, start_new_session=True, **quiet)
    try:
        WebDriverWait(None, PATIENCE_SECONDS).until(lambda _: is_connectable(port, "127.0.0.1"))
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            yield driver
    finally:
        os.killpg(process.pid, signal.SIGTERM)


@pytest.fixture(params=[firefox, webkit])
def driver(request, server, monkeypatch):
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    server.site = with_address(server.site, server.url)
    yield from request.param()


def wait_for(driver, selector):
    def found(driver):
        return driver.find_element(By.CSS_SELECTOR, selector)

    return WebDriverWait(driver, PATIENCE_SECONDS, 0.02).until(found, selector)


def play_by_clicks(driver, runtime, cards):
    wait_for(driver, f"[data-state=playing][data-runtime={runtime}]")
    for placed in range(1, cards + 1):
        wait_for(driver, "[data-live]").click()
        wait_for(driver, f'[data-placed="{placed}"]')
    assert len(driver.find_elements(By.CSS_SELECTOR, ".card.faced")) == cards
    assert not wait_for(driver, "#problem").is_displayed()
    return wait_for(driver, "html").get_attribute("data-state")


def test_a_whole_game_and_a_sandboxed_one(driver, server, runtime):
    driver.get(f"{server.url}?deal=12&runtime={runtime}")
    assert play_by_clicks(driver, runtime, 52) == "won"
    table = wait_for(driver, "#table").rect
    assert table["width"] / table["height"] == pytest.approx(1006 / 1076, abs=0.01)
    driver.refresh()
    wait_for(driver, "[data-state=won]")

    driver.get(f"{server.url}example/?deal=5329&runtime={runtime}")
    frame = wait_for(driver, "iframe[src]")
    assert "allow-same-origin" not in frame.get_dom_attribute("sandbox")
    driver.switch_to.frame(frame)
    assert play_by_clicks(driver, runtime, 6) == "lost"
    driver.switch_to.default_content()
    assert '"end"' in wait_for(driver, "#events li:first-child:nth-last-child(8)").text
