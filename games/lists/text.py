"""What typing, copying and web pages leave in a list's words, and how to take it out."""

import html
import re
import unicodedata
from html.entities import html5

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")

NUMBER = re.compile(r"(?<!\S)[(#]?[0-9]{1,3}(?:[.)](?![0-9])|(?::| -)(?= +[^0-9\s]))\s*")
"""An item's number, as in "3." or "(3)"."""

_INVISIBLE = dict.fromkeys(map(ord, f"\ufeff\u200b\u2060\u00ad\x1a{DIRECTION_MARKS}"))
_DOTS = "•·◦▪▫■□●○☐‣\u2043➢➤►✓\uf0a7\uf0b7"
_EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0f\u200d]?"
_TICK_BOX = r"\[[ x]?\] +"
PICTURES = re.compile(rf"(?:{_EMOJI})+ *(?=\w)")
BULLET = re.compile(
    rf"(?:[{_DOTS}]|[-*+–—o§]\t|[-*+–—] (?![0-9]+$))\s*(?:{_TICK_BOX})?|{_TICK_BOX}"
)


def is_entity(text: str) -> bool:
    return text[1] == "#" or text[1:] in html5


def unmarked(text: str) -> str:
    """Without the marks that cannot be seen, and with ordinary spaces."""
    return unicodedata.normalize("NFC", text).translate(_INVISIBLE).replace("\xa0", " ")


def visible(text: str) -> str:
    """On one line."""
    return " ".join(unmarked(text).split())


def unescaped(text: str) -> str:
    """Only a whole entity is read, so that "this&not that" stays as it is."""
    return ENTITY.sub(lambda one: html.unescape(one[0]) if is_entity(one[0]) else one[0], text)


def clean(text: str) -> str:
    return visible(unescaped(text))
