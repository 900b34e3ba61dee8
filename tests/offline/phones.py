"""A real browser that can be closed and opened again, and keeps what it has stored."""

from playwright.sync_api import expect

from tests import chromium

SCREEN = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
STARTING_MS = 180_000


class Phone:
    def __init__(self, browser_type, folder, url, **options):
        self.options = {
            "base_url": url,
            "locale": "en-GB",
            **SCREEN,
            **chromium.options(),
            **options,
        }
        self.browser_type, self.folder = browser_type, folder
        self.faults = []
        self.open()

    def open(self):
        self.context = self.browser_type.launch_persistent_context(self.folder, **self.options)
        self.context.set_default_timeout(60_000)
        self.context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        self.page = self.context.new_page()

    def close(self):
        self.context.close()

    def restart(self):
        self.close()
        self.open()

    def keep(self):
        self.page.goto("/offline/")
        self.page.get_by_role("button", name="Keep on this device").click()
        expect(self.page.get_by_text("Ready to play offline")).to_be_visible(timeout=STARTING_MS)

    def offline_at(self, path, page=None):
        """The frame that shows the device's own copy of the site."""
        page = page or self.page
        page.goto(path)
        return frame_of(page)

    def ask(self, wish):
        """As a page asks the service worker."""
        return self.page.evaluate(
            """async wish => {
                const { active } = await navigator.serviceWorker.ready;
                const { port1, port2 } = new MessageChannel();
                active.postMessage(wish, [port2]);
                return new Promise((done, fail) => {
                    setTimeout(fail, 180000, "The service worker did not answer.");
                    port1.onmessage = ({ data }) => data.isDone && done(data);
                });
            }""",
            {"do": wish, "address": "/"},
        )


def frame_of(page):
    expect(page.locator("body.shell")).to_be_attached(timeout=STARTING_MS)
    expect(page.locator("#starting")).to_be_hidden(timeout=STARTING_MS)
    return page.frames[1]


def begin(frame, slug, **choices):
    """Returns the match's path."""
    frame.evaluate("path => location.assign(path)", f"/games/{slug}/play/")
    frame.wait_for_url(f"**/{slug}/play/")
    for name, value in choices.items():
        frame.check(f"[name={name}][value='{value}']")
    frame.click("main form .primary")
    frame.wait_for_url("**/m/*/")
    return "/m/" + frame.url.split("/m/")[1]


def moves_in(frame):
    text = frame.evaluate("async () => (await fetch('record.txt')).text()")
    return [line for line in text.splitlines() if not line.startswith("#")]


def type_a_move(frame, move):
    """And waits until the page shows its answer."""
    turn = frame.locator("#typed").get_attribute("data-turn")
    frame.locator("#move").evaluate(
        "(box, move) => { box.value = move; box.form.requestSubmit(); }", move
    )
    expect(frame.locator(f"#typed[data-turn='{turn}']")).to_have_count(0)
