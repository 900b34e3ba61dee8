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

_SPELLINGS = str.maketrans({"'": "’", "`": "’", "\u2018": "’", "\u02bc": "’"})
_PUNCTUATION = dict.fromkeys(map(ord, '.,:;!?¡¿"“”()'))
_UNNAMED_ACCENTS = {"Ё": "\N{CYRILLIC CAPITAL LETTER IE}", "ẞ": "S"}


def capitals(text: str, language: Language | None = None) -> str:
    """Full stops go. As in a crossword, ß becomes SS, unless letters are kept as typed."""
    if language:
        text = language.upper(unicodedata.normalize("NFC", text)).translate(_PUNCTUATION)
    return composed(text if language and language.as_typed else text.replace("ẞ", "SS"))


def composed(text: str) -> str:
    """In capitals, with one character for each letter."""
    whole = unicodedata.normalize("NFC", tidy(text).translate(_SPELLINGS))
    return " ".join("".join(char for char in whole if not unicodedata.combining(char)).split())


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
    if language and language.as_typed:
        return word
    own = language.alphabet if language else ""
    return "".join(letter if letter in own else plain_letter(letter) for letter in word)


def letters_of(word: str) -> str:
    return "".join(char for char in word if char not in JOINERS)


def alphabet_of(word: str, language: Language | None = None) -> str | None:
    """None if the word has a digit or a symbol, mixes alphabets, or is in one that is not here."""
    letters = set(plain(letters_of(word)))
    usual = next((alphabet for alphabet in ALPHABETS if letters.issubset(alphabet)), None)
    if usual and language and language.as_typed:
        return _with_accents(usual, language.alphabet + letters_of(word))
    if not (usual and language and language.alphabet[:1] == usual[0]):
        return usual
    borrowed = set(plain(letters_of(word), language)).difference(language.alphabet)
    return language.alphabet + "".join(sorted(borrowed))


def _with_accents(usual: str, typed: str) -> str:
    """The basic alphabet of that script, and then any other of its letters that were typed."""
    basic = LATIN if usual.startswith(LATIN) else usual
    others = sorted(set(typed).difference(basic))
    return basic + "".join(one for one in others if (alphabet_of(one) or " ")[0] == usual[0])


def listed_words(content: Content) -> tuple[str, ...]:
    """The words of the chosen list, each once, in the list's order."""
    words = tuple(row["word"] for row in content.get("words", ()))
    return _in_capitals(words, language_in(content))


@lru_cache(maxsize=32)
def _in_capitals(words: tuple[str, ...], language: Language | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (capitals(word, language) for word in words))))


def small(text: str, language: Language | None = None) -> str:
    """Capitals as small letters, one for one."""
    if language and language.is_turkish:
        text = text.replace("I", "\N{LATIN SMALL LETTER DOTLESS I}")
    return text.replace("İ", "i").lower()


def spellings(content: Content, in_small_letters: bool) -> dict[str, str]:
    """How a word bank or a key spells each listed word, by the word in capitals."""
    language, spelt = language_in(content), dict[str, str]()
    for row in content.get("words", ()):
        word = capitals(row["word"], language)
        typed = " ".join(unicodedata.normalize("NFC", row["word"]).translate(_SPELLINGS).split())
        # A word that was typed all in capitals does not say which of them it needs.
        in_small = small(word, language) if typed.isupper() else typed
        spelt.setdefault(word, in_small if in_small_letters else word)
    return spelt
