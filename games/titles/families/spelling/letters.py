"""Words as a puzzle holds them: in capitals, in one alphabet, with their accents.

With no language, each function does as the first release did, whose sheets and matches have none.
"""

import unicodedata
from functools import lru_cache
from string import ascii_uppercase

from games.lists.languages import Language, language_in
from games.rules import Content
from games.rules.notation import tidy

LATIN = ascii_uppercase

ALPHABETS = (
    LATIN,
    LATIN + "ÆŒÐÞŊƏ",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "АБВГДЕЄЖЗИІЇЙКЛМНОПРСТУЎФХЦЧШЩЫЬЭЮЯ",
    "АБВГДЂЃЕЖЗЅИЈКЛЉМНЊОПРСТЋЌУФХЦЧЏШ",
)
"""A word takes the first that holds all its letters. Printed codes depend on these."""

JOINERS = " -’"
"""What a word may hold besides letters."""

_SPELLINGS = str.maketrans({"ẞ": "SS", "'": "’", "`": "’", "\u2018": "’", "\u02bc": "’"})
_PUNCTUATION = dict.fromkeys(map(ord, '.,:;!?¡¿"“”()'))
_UNNAMED_ACCENTS = {"Ё": "\N{CYRILLIC CAPITAL LETTER IE}"}


def capitals(text: str, language: Language | None = None) -> str:
    """One character for each letter. As in a crossword, ß becomes SS, and full stops go."""
    if language:
        text = language.upper(unicodedata.normalize("NFC", text)).translate(_PUNCTUATION)
    composed = unicodedata.normalize("NFC", tidy(text).translate(_SPELLINGS))
    return " ".join("".join(char for char in composed if not unicodedata.combining(char)).split())


@lru_cache(maxsize=2048)
def plain_letter(letter: str) -> str:
    """É is E, and Ł is L. It goes by name, because Unicode does not decompose a stroke."""
    name, accented, _ = unicodedata.name(letter, "").partition(" WITH ")
    if not accented:
        return _UNNAMED_ACCENTS.get(letter, letter)
    try:
        return unicodedata.lookup(name)
    except KeyError:
        return letter


def plain(word: str, language: Language | None = None) -> str:
    """Without accents, except on letters that the language counts as its own, such as Ñ."""
    own = language.alphabet if language else ""
    return "".join(letter if letter in own else plain_letter(letter) for letter in word)


def letters_of(word: str) -> str:
    return "".join(char for char in word if char not in JOINERS)


def alphabet_of(word: str, language: Language | None = None) -> str | None:
    """None if the word has a digit or a symbol, mixes alphabets, or is in one that is not here."""
    letters = set(plain(letters_of(word)))
    usual = next((alphabet for alphabet in ALPHABETS if letters.issubset(alphabet)), None)
    if not (usual and language and language.alphabet[:1] == usual[0]):
        return usual
    borrowed = set(plain(letters_of(word), language)).difference(language.alphabet)
    return language.alphabet + "".join(sorted(borrowed))


def listed_words(content: Content) -> tuple[str, ...]:
    """The words of the chosen list, each once, in the list's order."""
    words = tuple(row["word"] for row in content.get("words", ()))
    return _in_capitals(words, language_in(content))


@lru_cache(maxsize=32)
def _in_capitals(words: tuple[str, ...], language: Language | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (capitals(word, language) for word in words))))


def small(text: str, language: Language | None = None) -> str:
    """Capitals as small letters, one for one."""
    if language and language.code == "tr":
        text = text.replace("I", "\N{LATIN SMALL LETTER DOTLESS I}")
    return text.replace("İ", "i").lower()
