"""A match in WebKit, the engine of every browser on an iPad, driven by its own WebDriver."""

import os
import signal
import socket
import subprocess
import time

import pytest
import requests

from tests.serving import Visitor, wait_for

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
"""The key under which the WebDriver standard gives an element's id."""


class WebKit:
    def __init__(self, port):
        self.http = Visitor(f"http://127.0.0.1:{port}")
        wait_for(self._is_up)
        self.session = ""
        self.session = "/" + self.ask("", capabilities={})["sessionId"]

    def _is_up(self):
        try:
            return self.http.get("/status").ok
        except requests.ConnectionError:
            return False

    def ask(self, command, **body):
        answer = self.http.post(f"/session{self.session}{command}", json=body)
        assert answer.ok, answer.text
        return answer.json()["value"]

    def run(self, script):
        return self.ask("/execute/sync", script=f"return {script}", args=[])

    def tap(self, selector):
        # Longer than the guard against double taps.
        time.sleep(0.5)
        found = self.ask("/element", using="css selector", value=selector)
        self.ask(f"/element/{found[ELEMENT]}/click")

    def waits_for(self, words, selector="#status", seconds=60):
        text = f"document.querySelector('{selector}')?.innerText ?? ''"
        wait_for(lambda: words in self.run(text), seconds)


@pytest.fixture
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_a_match_is_played_to_its_end_against_another_device(webkit, site):
    other = Visitor(site.url)
    match = other.start("four-in-a-row", mode="invite", starter="2")
    webkit.ask("/url", url=other.invitation(match))
    webkit.tap("button.primary")
    webkit.waits_for("Your turn")
    webkit.run("window.isTheSamePage = true")
    for row in range(1, 4):
        webkit.tap("#at-A6")
        webkit.waits_for(f"played A{row}")
        other.send_form(match, move="B")
        webkit.waits_for(f"played B{row}")
    webkit.tap("#at-A6")
    webkit.waits_for("wins")
    assert webkit.run("window.isTheSamePage")


def test_the_site_is_kept_and_played_with_no_server(webkit, own_site):
    url = own_site.start().url
    webkit.ask("/url", url=f"{url}/offline/")
    webkit.waits_for("Keep on this device", "#keeping")
    webkit.tap("#keep")
    webkit.waits_for("Ready to play offline", "#keeping", 240)
    own_site.stop()
    webkit.ask("/url", url=f"{url}/games/four-in-a-row/play/")
    wait_for(lambda: webkit.run("document.getElementById('starting')?.hidden"), 120)
    # This driver cannot enter the frame.
    framed = "frames[0].document.querySelector"
    for button, words in (("main form .primary", "turn"), ("#at-D6", "played D1")):
        time.sleep(0.5)
        webkit.run(f"{framed}('{button}').click()")
        wait_for(lambda words=words: words in webkit.run(f"{framed}('#status')?.innerText ?? ''"))
    match = webkit.run("frames[0].location.pathname")
    webkit.ask("/url", url=own_site.start().url + match)
    webkit.waits_for("played D1")
    assert Visitor(url).moves(match) == ["D"]
