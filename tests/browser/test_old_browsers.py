"""Safari on iOS 15.4, Chrome 105 and Firefox 121 are the oldest that the docs name."""

import re
from pathlib import Path

import pytest

from tests.browser.hands import answer, join, says, set_up, spots, tap

STATIC = Path(__file__).parents[2] / "static"

TOO_NEW = {
    "js": r"\.(at|findLast|findLastIndex|toSorted|toReversed|requestSubmit|showModal)\(|"
    r"structuredClone|Object\.(hasOwn|groupBy)|AbortSignal\.|randomUUID|\(\?<[=!]|"
    r":has\(|:focus-visible|withResolvers",
    "css": r"\(width *[<>]|@container|@layer|^\s*&|light-dark\(|color-mix\(|"
    r"\(scripting|subgrid|@starting-style|:user-(in)?valid|\b[0-9.]+r?lh\b|oklch\(",
}

AS_ON_IOS_15 = """
    delete AbortSignal.timeout;
    delete AbortSignal.any;
    delete SubmitEvent.prototype.submitter;
    delete HTMLFormElement.prototype.requestSubmit;
    delete window.structuredClone;
"""


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_is_used_that_would_stop_ios_15(kind):
    for path in (STATIC / kind).rglob(f"*.{kind}"):
        code = re.sub(r"(?s)/\*.*?\*/", "", path.read_text())
        assert re.search(TOO_NEW[kind], code, re.MULTILINE) is None, path.name


@pytest.mark.slow
def test_matches_are_played_without_what_ios_15_lacks(device):
    ada, bo = device(), device()
    for page in (ada, bo):
        page.context.add_init_script(AS_ON_IOS_15)
    join(bo, set_up(ada, "tetrominoes", "invite"), "Bo")
    tap(ada, *spots("A1 A2 A3 A4"), "#confirm")
    says(bo, "A1-A2-A3-A4", "#message")
    answer(set_up(ada, "shared-budget-auction", "computer"), "5")
    says(ada, "Lot 2 is worth", "#message")
