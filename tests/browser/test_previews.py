"""A sheet's preview is the sheet, whatever page it is on."""

import pytest

from tests.browser.conftest import DESK

pytestmark = pytest.mark.slow

MOVED_BY_THE_PAGE = r"""() => {
    const parts = [...document.querySelectorAll(".sheet-preview .panel *:not(svg *)")];
    const laidOut = () =>
        parts.map((one) => [one.offsetLeft, one.offsetTop, one.offsetWidth, one.offsetHeight]);
    const before = laidOut();
    for (const link of document.querySelectorAll("link[rel=stylesheet]")) {
        link.disabled = !/\/(sheet|sheet-preview)\./.test(link.href);
    }
    const after = laidOut();
    const moved = parts.filter((one, at) =>
        after[at].some((pixels, side) => Math.abs(pixels - before[at][side]) > 1));
    return [parts.length, moved.map((one) => one.outerHTML.slice(0, 80))];
}"""


@pytest.mark.parametrize(
    "path",
    [
        "/themes/space/",
        "/booklets/",
        "/games/scavenger-hunt/",
        "/games/team-trivia/print/",
        "/games/word-search/print/",
        "/games/categories/",
    ],
)
def test_the_pages_own_styles_move_nothing_in_a_preview(device, path):
    page = device(DESK)
    page.goto(path)
    page.evaluate("document.fonts.ready")
    parts, moved = page.evaluate(MOVED_BY_THE_PAGE)
    assert parts
    assert moved == []
