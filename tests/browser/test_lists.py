"""A quiz goes from a file, through its preview, to buttons on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hands import MAIN, party, says, tap

QUIZ = (
    "Frage;Eins;Zwei;Lösung\nWelcher Planet ist am größten?;Mars;Jupiter;B\n"
    "Welcher ist rot?;Mars;Venus;\nWelcher hat Ringe?;Saturn;Erde;C"
)


@pytest.mark.slow
def test_a_quiz_is_explained_and_mended_in_the_preview_and_then_played(admin, device, edited_site):
    page = admin()
    page.goto("/admin/catalogue/contentlist/add/")
    page.fill("[name=name]", "Planeten")
    page.select_option("[name=kind]", "trivia")
    file = {"name": "quiz.csv", "mimeType": "text/csv", "buffer": QUIZ.encode("cp1252")}
    page.set_input_files("[name=file]", file)
    page.click("[value=Preview]")
    says(page, "“Lösung”", "#preview")
    for column, role in ((1, "choice"), (2, "choice"), (3, "answer")):
        with page.expect_navigation():
            page.select_option(f"#role-{column}", role)
        expect(page.locator(f"#role-{column}")).to_be_focused()
    page.get_by_label("Leave row 3 out").check()
    page.get_by_label("Leave row 4 out").check()
    page.click("[name=save]")
    says(page, "with 1 row", ".messagelist")

    def on_this_site(kind=PHONE):
        return device(kind, edited_site.url)

    host, ada, bo = party(on_this_site, "team-trivia", MAIN, trivia_list="Planeten")
    says(host, "B: Jupiter", "#panel")
    tap(ada, "button:has-text('A: Mars')", "button:has-text('B: Jupiter')")
    tap(bo, "button:has-text('A: Mars')")
    tap(host, MAIN)
    expect(host.locator("#players .score")).to_have_text(["Score: 1", "Score: 0"])
