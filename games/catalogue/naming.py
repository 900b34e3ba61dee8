"""Which games someone means by what they typed, slips and all."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

from rapidfuzz.distance import OSA

from games.catalogue.models import Game, Theme

Thing = TypeVar("Thing")

_IDLE = {"a", "an", "and", "the", "of", "for", "in", "game", "games", "play", "print", "printable"}
_MOST_WORDS = 8

_IN_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_YEARS = "|".join(("[0-9]{1,2}", *_IN_WORDS))
_AN_AGE = re.compile(
    rf"\b(?:(?:ages?|aged) ?({_YEARS})|({_YEARS}) ?(?:(?:years?|yrs?)(?: ?olds?)?|y ?o))\b"
)
_BESIDE_AN_AGE = {"my", "with", "child", "children", "kid", "kids", "boy", "girl", "activities"}


def called(games: Sequence[Game], query: str) -> list[Game]:
    """Those that it names come first. Slips are allowed for only if nothing fits as typed."""
    typed, age = _without_an_age(_words(query))
    typed, games = typed[:_MOST_WORDS], [one for one in games if age is None or one.age <= age]
    if not (wanted := [word for word in typed if word not in _IDLE]):
        return list(games)
    for forgiving in (False, True):
        ranked = [(_rank(game, "".join(typed), wanted, forgiving), game) for game in games]
        if found := [(rank, game) for rank, game in ranked if rank]:
            return [game for _, game in sorted(found, key=lambda pair: -pair[0])]
    return []


def themes_called(themes: Iterable[Theme], query: str) -> list[Theme]:
    """Any one word will do, since people ask for a "christmas word search"."""
    typed, _ = _without_an_age(_words(query))
    wanted = [word for word in typed[:_MOST_WORDS] if word not in _IDLE and len(word) > 2]
    return [
        theme
        for theme in themes
        for known in [{*_words(f"{theme.name} {theme.group} theme")} - _IDLE]
        if any(
            _is_meant(word, one, len(word) > 4 and word.isalpha())
            for word in wanted
            for one in known
        )
    ]


def described(things: Sequence[tuple[Thing, str]], query: str) -> list[Thing]:
    """Those whose words have all that was typed, whole or begun."""
    typed, _ = _without_an_age(_words(query))
    wanted = [word for word in typed[:_MOST_WORDS] if word not in _IDLE]

    def is_among(word: str, known: Sequence[str]) -> bool:
        slips = int(len(word) > 5)
        return any(
            (len(word) > 2 and one.startswith(word)) or OSA.distance(word, one) <= slips
            for one in known
        )

    return [
        thing
        for thing, text in things
        if wanted and all(is_among(word, _words(text)) for word in wanted)
    ]


def _without_an_age(words: list[str]) -> tuple[list[str], int | None]:
    """As in "mazes for a 4 year old"."""
    text = " ".join(words)
    if not (found := _AN_AGE.search(text)):
        return words, None
    years = found[1] or found[2]
    rest = [word for word in _AN_AGE.sub("", text).split() if word not in _BESIDE_AN_AGE]
    return rest, int(years) if years.isdecimal() else _IN_WORDS.index(years) + 2


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(char for char in letters if not unicodedata.combining(char)))


def _rank(game: Game, whole: str, wanted: list[str], forgiving: bool) -> int:
    """3 for its name, 2 for another name, 1 for any of its words, and otherwise 0."""
    about = (game.search_words, game.hook, game.get_style_display())
    phrases: list[list[str]] = []
    for rank, texts in ((3, (game.name,)), (2, (game.other_names,)), (1, about)):
        phrases += [_words(phrase) for text in texts for phrase in text.split(",")]
        # People leave spaces out and put them in, so a phrase counts as one word too.
        joined = {"".join(phrase) for phrase in phrases}
        known = {word for phrase in phrases for word in phrase}
        known |= {one for one in joined if len(one) <= 2 * len(whole)}
        if any(
            all(any(_is_meant(word, one, forgiving) for one in known) for word in words)
            for words in ([whole], wanted)
        ):
            return rank
    return 0


def _is_meant(typed: str, known: str, forgiving: bool) -> bool:
    if typed in known:
        return True
    slips = forgiving * sum(len(typed) >= length for length in (3, 7, 10))
    starts = (known, known[: len(typed)]) if len(typed) >= 5 else (known,)
    return any(OSA.distance(typed, start, score_cutoff=slips) <= slips for start in starts)
