"""A whole quiz night, from building it to the podium."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK, PHONE
from tests.browser.hands import MAIN, answer, never_scrolls_sideways, says, tap, unfolded
from tests.make.quizzes import photo
from tests.serving import Visitor

pytestmark = pytest.mark.slow

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
GUESTS = [f"Guest {letter}" for letter in "ABCDEFGHIJKL"]
FIRST = "Which river runs through York? Ouse\nHow many keys has a piano? ~88"
SECOND = "Bats are birds. False\nWhich planet is called the red one? Mars"


def build(host):
    host.goto("/")
    host.click("#job-quiz")
    host.click("#own-questions")
    host.fill("[name=text]", FIRST)
    host.fill("[name=name]", "The Friday quiz")
    says(host, "2 questions", "#rows-count")
    host.locator("button[name=save]:visible").first.click()
    unfolded(host, "#settings-0 [name=joker]").check()
    host.click("#settings-0 button")
    says(host, "Joker", "#at-0")
    host.click("#paste-round")
    host.fill("[name=text]", SECOND)
    says(host, "4 questions", "#rows-count")
    host.locator("button[name=save]:visible").first.click()
    unfolded(host, "#settings-1 [name=answers]").select_option("end")
    host.click("#settings-1 button")
    for number, topic in enumerate(("Film", "flag"), 2):
        host.select_option("#add-a-round [name=topic]", topic)
        host.fill("#add-a-round [name=count]", "1")
        host.click("#add-round")
        expect(host.locator(f"#at-{number}")).to_be_visible()
    host.click("#picture-round")
    for name, button in (("Granny", "#another"), ("Rex", "#save")):
        file = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": photo()}
        host.set_input_files("[name=file]", file)
        host.fill("[name=answer]", name)
        with host.expect_navigation():
            host.click(button)
    says(host, "8 questions, in 5 rounds", "#as-read")
    return host.url.partition("#")[0]


def fits(stage):
    never_scrolls_sideways(stage)
    assert stage.evaluate(
        """[document.documentElement, ...document.querySelectorAll("#shown > *")]
            .every(one => one.scrollHeight <= one.clientHeight + 1)"""
    )


def test_five_rounds_for_twelve_guests_and_a_team_on_paper(device, own_site):
    url = own_site.start().url
    host = device(DESK, url)
    quiz = build(host)
    host.goto("/rooms/")
    host.click("#open")
    room = host.url.removeprefix(url)
    stage = device(PROJECTOR, url)
    stage.goto(host.get_attribute("#stage", "href"))
    phone = device(PHONE, url)
    phone.goto(room)
    phone.fill("#name", GUESTS[0])
    phone.click("#join")
    says(phone, "You are in", "#now")
    others = [Visitor(url) for _ in GUESTS[1:]]
    for guest, name in zip(others, GUESTS[1:], strict=True):
        guest.send_form(room, name=name)
    unfolded(host, "#add textarea").fill("The Pencils")
    host.click("#add button")
    says(host, "13 people", "#count")
    host.goto(quiz)
    host.click("#in-room-1")
    host.click("#start")
    host.wait_for_url("**/m/*/")
    match = host.url.removeprefix(url)

    def step(words, button=MAIN):
        tap(host, button)
        says(stage, words, "#shown")
        fits(stage)

    def the_others_say(*answers):
        for guest, words in zip(others, answers, strict=False):
            assert guest.send_form(match, move=f"SAY {words}").ok

    def tally(points, then):
        step("The answers to round")
        expect(host.locator("#drawer")).not_to_have_attribute("open", "")
        host.locator("#pressing").get_by_label("for The Pencils").fill(str(points))
        step(then)

    says(stage, "The Friday quiz", "h1")
    stage.click("#sound")
    expect(stage.locator("#sound")).to_have_attribute("aria-pressed", "true")
    tap(host, "#drawer #host-form-paper_14")
    host.click("#drawer > summary")
    step("Who will play their joker?")
    tap(phone, "#board-form-joker_2")
    says(stage, "Jokers: Guest A", "#shown")
    step("York")
    answer(phone, "ouse")
    the_others_say("Ouse", "Ouse", "Thames", "Thames", "Ouse Bridge")
    expect(stage.locator("#scores .tick-mark")).to_have_count(6)
    step("Guest B and Guest C")
    says(stage, "Guest A+2", "#shown")
    expect(host.get_by_role("button", name="Right: “OUSE BRIDGE”")).to_be_in_viewport()
    tap(host, "#pressing #host-form-mark_7_0")
    says(phone, "Right!", "#panel")
    says(phone, "1st of 13", "#players")
    step("piano")
    answer(phone, "70")
    the_others_say("88", "90")
    step("88")
    says(phone, "Not this time", "#panel")
    tally(2, "The answers come at the end")

    step("Bats are birds")
    tap(phone, "#board-form-say_b")
    the_others_say("A", "B")
    step("the red one")
    answer(phone, "the fourth one")
    the_others_say("Mars")
    own_site.stop()
    own_site.start()
    step("B: False")
    step("Mars")
    tap(host, "#host-form-mark_2_1")
    host.locator("#drawer").evaluate("drawer => (drawer.open = false)")
    tally(1, "Film")
    for then in ("Flags", "Pictures"):
        step("Question 1 of 1")
        expect(stage.locator("[role=timer]")).to_be_visible()
        step("Passed")
        tally(0, then)
    for name in ("Granny", "Rex"):
        step("Who or what is this?")
        for page in (stage, phone):
            expect(page.locator("#panel img")).to_have_js_property("naturalWidth", 853)
        answer(phone, name)
        the_others_say(name if name == "Rex" else "Mum")
        step(name)
    tally(1, "Final scores")

    says(stage, "Guest A wins!", "#winner")
    podium = [" ".join(one.split()) for one in stage.locator(".podium li").all_inner_texts()]
    assert podium == ["1 Guest A 6 points", "2 Guest B 4 points", "2 The Pencils 4 points"]
    says(stage, "Up next", "#then")
    assert "Traceback" not in own_site.log
