"""A list's words, as a puzzle can use them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.lists.kinds import CLUE
from games.lists.languages import Language, language_in
from games.rules import BadOptions, Content
from games.titles.families.spelling.letters import (
    LATIN,
    alphabet_of,
    capitals,
    letters_of,
    plain,
    small,
    spellings,
)

MOST_TYPED = 60
SHORT_LIST = 20
"""Up to this many words, every one is used. A longer list is drawn from, unless it was typed."""


class Word(NamedTuple):
    text: str
    """In capitals, with any accents, spaces and hyphens."""

    letters: str
    """One for each square."""

    clue: str = ""

    @property
    def lengths(self) -> str:
        """As a crossword gives them: "5", "3, 5" or "4-2"."""
        parts = (part.split("-") for part in self.text.split())
        return ", ".join("-".join(str(len(letters_of(one))) for one in part) for part in parts)


class Words(NamedTuple):
    usable: tuple[Word, ...]

    left_out: tuple[tuple[str, str], ...] = ()
    """Each with its reason."""

    alphabet: str = LATIN
    language: Language | None = None

    are_all_wanted: bool = False

    def keys(self, in_small_letters: bool) -> dict[str, str]:
        """The part of a `Lettered` puzzle's JSON that says which letters it has."""
        shown = {"shown": small(self.alphabet, self.language)} if in_small_letters else {}
        return {"alphabet": self.alphabet, **shown}


def words_in(lists: Content, shortest: int, longest: int) -> Words:
    """Raises BadOptions if too many were typed."""
    rows = lists.get("words", ())
    is_typed = any(row.get("typed") for row in rows)
    if is_typed and len(rows) > MOST_TYPED:
        raise BadOptions(f"One puzzle can have up to {MOST_TYPED} words. Take some out.")
    pairs = tuple((row["word"], row.get(CLUE, "")) for row in rows)
    words = _sorted_out(pairs, language_in(lists), shortest, longest)
    return words._replace(are_all_wanted=is_typed or len(rows) <= SHORT_LIST)


@lru_cache(maxsize=32)
def _sorted_out(
    pairs: tuple[tuple[str, str], ...], language: Language | None, shortest: int, longest: int
) -> Words:
    words = [
        Word(text, plain(letters_of(text), language), clue)
        for typed, clue in pairs
        for text in [capitals(typed, language) or typed]
    ]
    alphabets = [alphabet_of(word.text, language) for word in words]
    scripts = [alphabet[0] for alphabet in alphabets if alphabet]
    script = max(scripts, key=scripts.count) if len(set(scripts)) > 1 else "".join(scripts[:1])
    usable: dict[str, Word] = {}
    left_out, letters = [], ""
    for word, alphabet in zip(words, alphabets, strict=True):
        if not alphabet or alphabet[0] != script:
            left_out.append((word.text, "has a digit, a symbol or another alphabet"))
        elif not shortest <= len(word.letters) <= longest:
            left_out.append((word.text, f"not {shortest} to {longest} letters"))
        elif usable.setdefault(word.letters, word).text != word.text:
            left_out.append((word.text, "has the same letters as another"))
        else:
            letters += alphabet + word.letters
    alphabet = "".join(dict.fromkeys(letters)) or LATIN
    return Words(tuple(usable.values()), tuple(left_out), alphabet, language)


def spelt_in(lists: Content, in_small_letters: bool) -> dict[str, str]:
    """How a word bank or a key spells each word, by the letters that its squares show."""
    language, spelt = language_in(lists), dict[str, str]()
    for word, spelling in spellings(lists, in_small_letters).items():
        letters = plain(letters_of(word), language)
        spelt.setdefault(small(letters, language) if in_small_letters else letters, spelling)
    return spelt


def require(words: Words, fewest: int = 1) -> Sequence[Word]:
    """Raises BadOptions."""
    if len(words.usable) < fewest:
        why = "".join(f" {word}: {reason}." for word, reason in words.left_out[:3])
        raise BadOptions(f"Too few of those words can be used. It needs at least {fewest}.{why}")
    return words.usable
