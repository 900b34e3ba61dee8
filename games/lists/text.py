"""What typing, copying and web pages leave in a list's words, and how to take it out."""

import html
import re
import unicodedata
from collections.abc import Sequence
from html.entities import html5
from string import ascii_letters, ascii_lowercase

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")

NUMBER = re.compile(r"(?<!\S)[(#]?[0-9]{1,3}(?:[.)](?![0-9])|(?::| -)(?= +[^0-9\s]))\s*")
"""An item's number, as in "3." or "(3)"."""

_INVISIBLE = dict.fromkeys(map(ord, f"\ufeff\u200b\u2060\u00ad\x1a{DIRECTION_MARKS}"))
_BULLET = re.compile(r"(?:[•·◦▪▫■□●○☐‣⁃➢➤►✓\uf0a7\uf0b7]|[-*+–—] (?![0-9])|\[[ x]?\] )\s*")  # noqa: RUF001
_TIGHT_BULLET = re.compile(r"[-*](?=[^\W\d])")
_LETTER = re.compile(r"\(?([a-zA-Z])[.)] ")
_PERHAPS_A_SUM = re.compile(r"([0-9]+)(?::| -) ")
_TITLE_WORDS = re.compile(
    r"(?i)\b(?:words|spellings?|list|vocabulary|vocab|homework|names|register)\b"
    r"|\b(?:week|year|class|grade|unit|lesson|term) ?[0-9]"
)
_LONGEST_TITLE = 6
"""In words, for one that is known only by what it says."""


def is_entity(text: str) -> bool:
    return text[1] == "#" or text[1:] in html5


def visible(text: str) -> str:
    """On one line, without the marks that cannot be seen."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())


def clean(text: str) -> str:
    """Only a whole entity is read, so that "this&not that" stays as it is."""
    return visible(
        ENTITY.sub(lambda found: html.unescape(found[0]) if is_entity(found[0]) else found[0], text)
    )


def has_a_marker(text: str) -> bool:
    return bool(NUMBER.match(text) or _BULLET.match(text))


def without_markers(items: Sequence[str], are_names: bool = False) -> list[str]:
    """Without their numbers or bullets. "3 bears" keeps its 3, unless every item counts up."""
    filled = [item for item in items if item]
    bare_numbers = [item.split()[0] for item in filled if " " in item]
    markers = [_TIGHT_BULLET] if filled[1:] and all(map(_TIGHT_BULLET.match, filled)) else []
    letters = "".join(found[1] if (found := _LETTER.match(item)) else "?" for item in filled)
    # "A. Smith" and "E. coli" keep their initials.
    if (
        letters[1:]
        and (ascii_lowercase if are_names else ascii_letters).count(letters)
        and letters[0] in "aA"
    ):
        markers.append(_LETTER)
    # So does "12 - x = 5" its 12.
    sums = [int(found[1]) for item in filled if (found := _PERHAPS_A_SUM.match(item))]
    count_up = bool(sums[1:]) and sums == list(range(sums[0], sums[0] + len(sums)))
    if filled[2:] and bare_numbers == [str(number) for number in range(1, len(filled) + 1)]:
        markers.append(re.compile("[0-9]+ "))
    if 2 * sum(map(has_a_marker, filled)) >= len(filled):
        markers += [NUMBER, _BULLET]

    def bare(item: str) -> str:
        if _PERHAPS_A_SUM.match(item) and not count_up:
            return item
        found = next(filter(None, (marker.match(item) for marker in markers)), None)
        return item[found.end() :] if found else item

    return list(map(bare, items))


def is_a_title(first: str, rest: Sequence[str], gap: bool) -> bool:
    """`gap` is whether a blank line follows it, and no other line."""
    if not rest or has_a_marker(first):
        return False
    says_so = _TITLE_WORDS.search(first) and len(first.split()) <= _LONGEST_TITLE
    stands_out = " " in first or first[0].isupper() != rest[0][0].isupper()
    others_say_so = any(map(_TITLE_WORDS.search, rest[1:]))
    return bool(
        first.endswith(":")
        or first.startswith("# ")
        or (gap and rest[1:])
        or all(map(has_a_marker, rest))
        or (says_so and stands_out and not first[0].islower() and not others_say_so)
    )
