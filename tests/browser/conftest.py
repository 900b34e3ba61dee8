import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.serving import Site

PASSWORD = "pencil-case-9"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESK = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def device(browser, request):
    """Opens a browser with cookies of its own. A script error or a blocked style fails the test."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def opened(kind=PHONE, url=None, **options):
        url = url or request.getfixturevalue("site").url
        contexts.append(browser.new_context(base_url=url, locale="en-GB", **kind, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def edited_site(tmp_path_factory):
    """A server whose pages tests may change, with a host called "host"."""
    with Site(tmp_path_factory.mktemp("edited")) as site:
        site.python(
            "from django.contrib.auth.models import User; from paperplay.hosts import make_host\n"
            f"make_host(User.objects.create_user('host', password={PASSWORD!r}))"
        )
        yield site.start()
        assert "Traceback" not in site.log, site.log


@pytest.fixture
def admin(device, edited_site):
    """Opens a browser that is logged in as the host."""

    def logged_in():
        page = device(DESK, edited_site.url)
        page.goto("/admin/")
        page.fill("[name=username]", "host")
        page.fill("[name=password]", PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.wait_for_url("**/admin/")
        return page

    return logged_in
