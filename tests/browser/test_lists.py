"""A list's table in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import MAIN, never_scrolls_sideways, party, says, tap

QUIZ = (
    "Frage;Eins;Zwei;Lösung\nWelcher Planet ist am größten?;Mars;Jupiter;B\n"
    "Welcher ist rot?;Mars;Venus;\nWelcher hat Ringe?;Saturn;Erde;C"
)


@pytest.mark.slow
def test_a_quiz_is_explained_and_mended_in_the_table_and_then_played(admin, device, edited_site):
    page = admin()
    page.goto("/admin/catalogue/contentlist/add/")
    page.fill("[name=name]", "Planeten")
    page.check("#kind-trivia")
    page.select_option("[name=hosts_only]", "everyone")
    file = {"name": "quiz.csv", "mimeType": "text/csv", "buffer": QUIZ.encode("cp1252")}
    page.set_input_files("[name=file]", file)
    says(page, "“Lösung”", "#said")
    for column, role in ((1, "choice"), (2, "choice"), (3, "answer")):
        page.select_option(f"#role-{column}", role)
        expect(page.locator(f"#role-{column} [selected]")).to_have_attribute("value", role)
    page.click("#skip-wrong")
    page.click("#make")
    says(page, "with 1 row", ".messagelist")

    def on_this_site(kind=PHONE):
        return device(kind, edited_site.url)

    host, ada, bo = party(on_this_site, "team-trivia", MAIN, trivia_list="Planeten")
    says(host, "B: Jupiter", "#panel")
    tap(ada, "button:has-text('A: Mars')", "button:has-text('B: Jupiter')")
    tap(bo, "button:has-text('A: Mars')")
    tap(host, MAIN)
    expect(host.locator("#players .score")).to_have_text(["Score: 1", "Score: 0"])


@pytest.mark.slow
def test_a_paste_shows_at_once_is_edited_by_keyboard_and_outlasts_a_reload(device):
    page = device()
    page.goto("/make/")
    page.fill("#id_text", "Week 3\n1. otter - it swims\n2. herron - it wades\n3. vole - it digs")
    says(page, "3 words, and 1 left out", "#rows-count")
    page.fill("#row-3-word", "heron")
    page.focus("#up-3")
    page.keyboard.press("Enter")
    expect(page.locator(".cells .word").first).to_have_value("heron")
    expect(page.locator("#up-3")).to_be_focused()
    page.click("#add-row")
    expect(page.locator("#row-5-word")).to_be_focused()
    page.keyboard.type("newt")
    says(page, "4 words", "#rows-count")
    never_scrolls_sideways(page)
    page.reload()
    says(page, "4 words", "#rows-count")
    page.click("#make")
    says(page, "Week 3", "h1")
    assert (
        page.locator("#as-read li")
        .evaluate_all("all => all.map((one) => one.textContent)")[0]
        .startswith("heron")
    )


@pytest.mark.slow
def test_saving_with_no_connection_stays_on_the_page(device):
    page = device()
    page.goto("/make/")
    page.fill("#id_text", "otter\nheron\nvole")
    says(page, "3 words", "#rows-count")
    page.context.set_offline(True)
    page.click("#make")
    says(page, "nothing is saved", "#connection")
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()
    page.click("#make")
    expect(page.locator("#as-read li")).to_have_count(3)
