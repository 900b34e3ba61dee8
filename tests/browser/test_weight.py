import pytest

from tests.browser.hands import set_up
from tests.browser.test_solving import begin

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("first", ["home", "match", "puzzle"])
def test_a_first_visit_is_under_150_kb(device, first):
    address = {
        "home": lambda: "/",
        "match": lambda: set_up(device(), "five-in-a-row", board="15x15").url,
        "puzzle": lambda: begin(device(), "nonogram", board="15x15").url,
    }[first]()
    page = device()
    page.goto(address)
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate("performance.getEntries().map(one => one.transferSize ?? 0)")
    assert 40_000 < sum(sizes) < 150_000, sum(sizes)
