"""Nothing that was typed is thrown away."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESK, PASSWORD
from tests.browser.hands import MAIN, party, says, set_up, tap, unfolded

pytestmark = pytest.mark.slow

BOX = ".entry [name=move]"


@pytest.mark.parametrize("slug", ["categories", "memory-tray"])
def test_points_count_on_moving_on_and_are_corrected_after_the_end(device, slug):
    page = set_up(device(DESK), slug, players="2", name1="Ada", name2="Bo")
    while not page.get_by_label("Round’s points for Ada").count():
        tap(page, MAIN)
    page.get_by_label("Round’s points for Ada").fill("5")
    page.get_by_label("Round’s points for Bo").fill("7")
    page.reload()
    while page.locator(MAIN).count():
        tap(page, MAIN)
    expect(page.locator("#players .score")).to_have_text(["Score: 5", "Score: 7"])
    unfolded(page, "text=Correct a score").click()
    page.get_by_label("New total for Ada").fill("12")
    page.keyboard.press("Enter")
    says(page, "Ada wins")


def test_an_unsent_answer_outlasts_a_reload_and_pass_and_counts_at_the_reveal(device):
    host, ada, bo = party(device, "team-trivia", MAIN)
    ada.fill(BOX, "half typed")
    ada.reload()
    tap(ada, "[value=pass]")
    expect(ada.locator(BOX)).to_have_value("half typed")
    bo.fill(BOX, "first")
    tap(bo, ".entry .primary")
    bo.fill(BOX, "second")
    says(bo, "This counts", ".kept")
    tap(host, MAIN)
    expect(host.locator("#panel td:nth-child(2)")).to_have_text(["HALF TYPED", "SECOND"])
    tap(host, MAIN)
    says(ada, "Question 2", "#panel")
    expect(ada.locator(BOX)).to_have_value("")


def test_each_category_has_a_box_that_outlasts_other_peoples_moves(device):
    host, ada, bo = party(device, "categories", MAIN, board="5-categories")
    boxes = ada.locator(BOX)
    expect(boxes).to_have_count(5)
    boxes.nth(1).fill("second")
    ada.keyboard.press("Enter")
    ada.keyboard.type("third")
    tap(bo, "[value=pass]")
    says(ada, "Bo has answered", "#announcements")
    says(ada, "This counts", ".kept")
    tap(host, MAIN)
    answers = host.locator("#panel td:nth-child(2)")
    expect(answers).to_contain_text(["–", "Second", "Third", "–", "–"])


def test_the_printer_keeps_words_and_title_through_back_a_reload_and_another_sheet(device):
    page = device(DESK)
    page.goto("/games/word-search/print/")
    page.get_by_label("Your own title").fill("Class 4")
    page.get_by_label("your own words").fill("otter\nheron")

    def is_all_there():
        says(page, "Class 4", ".sheet-preview")
        says(page, "HERON", ".sheet-preview")
        expect(page.get_by_label("your own words")).to_have_value("otter\nheron")

    is_all_there()
    page.click("text=Print another game")
    page.go_back()
    is_all_there()
    page.select_option("[name=sheet]", "rules")
    says(page, "Finding a word", ".sheet-preview")
    page.reload()
    page.select_option("[name=sheet]", "play")
    is_all_there()
    page.goto("/games/word-search/print/?large=1")
    expect(page.get_by_label("your own words")).to_have_value("")


def test_another_puzzle_outlasts_a_reload(device):
    page = device()
    page.goto("/games/four-in-a-row/puzzles/")
    first = page.url
    tap(page, "#on")
    drawn = page.locator("#board title").text_content()
    page.reload()
    assert page.url != first
    expect(page.locator("#board title")).to_have_text(drawn)


def save(page):
    page.get_by_role("button", name="Save", exact=True).first.click()


def test_going_back_to_a_guide_keeps_both_hosts_paragraphs(admin):
    one, other = admin(), admin()
    for page in (one, other):
        page.get_by_role("link", name="Nim", exact=True).click()
    guide = one.input_value("[name=guide]")
    one.fill("[name=guide]", f"{guide}\n\nFrom the first host.")
    one.get_by_role("link", name="History").click()
    other.fill("[name=guide]", f"From the second host.\n\n{guide}")
    other.fill("[name=hook]", "The second host’s hook.")
    save(other)
    says(other, "changed", ".messagelist")
    one.go_back()
    says(one, "not saved yet", "#unsaved")
    save(one)
    both = f"From the second host.\n\n{guide}\n\nFrom the first host."
    expect(one.locator("[name=guide]")).to_have_value(both)
    expect(one.locator("[name=hook]")).to_have_value("The second host’s hook.")
    expect(one.locator("#unsaved")).to_have_count(0)


def test_going_back_to_a_list_keeps_both_hosts_rows(admin):
    one, other = admin(), admin()
    for page in (one, other):
        page.goto("/admin/catalogue/contentlist/")
        page.get_by_role("link", name="Nature").click()
    one.fill("[name=text]", "fjord")
    one.get_by_role("link", name="History").click()
    other.fill("[name=text]", "tundra")
    for page in (other, one):
        if page is one:
            one.go_back()
        expect(page.locator("#replace")).to_be_visible()
        page.click("#make")
        page.get_by_role("link", name="Nature").click()
    exported = one.request.get(one.url.replace("change/", "change/export.csv")).text()
    assert exported.split()[-2:] == ['"tundra"', '"fjord"']


def test_a_host_who_types_before_the_scripts_have_come_keeps_the_keyboard(admin):
    page, held = admin(), []
    page.route("**/js/host.*", lambda route: held.append(route))
    page.get_by_role("link", name="Sim", exact=True).click(no_wait_after=True)
    page.fill("[name=tactics]", "Before")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".editor")).to_have_count(3)
    page.keyboard.type(" and after")
    expect(page.locator("[name=tactics]")).to_have_value("Before and after")


@pytest.mark.parametrize("lost", ["sessionid", None])
def test_saving_after_the_session_has_ended_keeps_the_text(admin, lost):
    page = admin()
    page.get_by_role("link", name="Sim", exact=True).click()
    page.fill("[name=tactics]", text := f"One line.\n\nAnother, without {lost}.")
    page.context.clear_cookies(name=lost)
    save(page)
    page.get_by_label("Username").fill("host")
    page.get_by_label("Password").fill(PASSWORD)
    page.click("text=Log in and carry on")
    says(page, "changed", ".messagelist")
    expect(page.locator("[name=tactics]")).to_have_value(text)


def test_a_refused_form_and_a_new_board_outlast_a_reload_and_a_saved_one_is_forgotten(admin):
    page = admin()
    page.get_by_role("link", name="Hex", exact=True).click()
    expect(page.locator(".editor")).to_have_count(3)
    page.fill("[name=tactics]", "Our own tactics.")
    page.click("text=Add another Board")
    page.locator(".dynamic-boards [name$='-name']").last.fill("Class board")
    page.fill("[name=age]", "0")
    save(page)
    says(page, "correct the error", ".errornote")
    page.wait_for_load_state()
    page.reload()
    says(page, "not saved yet", "#unsaved")
    expect(page.locator("[name=tactics]")).to_have_value("Our own tactics.")
    expect(page.locator(".dynamic-boards [name$='-name']").last).to_have_value("Class board")
    page.fill("[name=age]", "7")
    save(page)
    says(page, "changed", ".messagelist")
    page.go_back()
    page.wait_for_load_state()
    expect(page.locator("#unsaved")).to_have_count(0)


def test_a_refused_record_outlasts_a_reload(device):
    page = device()
    page.goto("/games/four-in-a-row/play/")
    page.click("text=Paste a game from paper")
    page.fill("[name=record]", "D D E Z")
    page.click("text=Continue it")
    says(page, "Move 4", ".problem")
    page.reload()
    expect(page.locator("[name=record]")).to_have_value("D D E Z")


def test_an_answer_that_met_no_connection_is_sent_once_it_is_back(device):
    page = set_up(device(), "sums")
    page.context.set_offline(True)
    page.fill(BOX, "999")
    page.click(".entry .primary")
    says(page, "will be sent", "#connection")
    page.context.set_offline(False)
    says(page, "not 999", "#panel")
    expect(page.locator(BOX)).to_have_value("")
