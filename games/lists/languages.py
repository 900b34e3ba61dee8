"""A list's language, which decides its capitals, its filler letters and its keyboard."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

KEY = "language"
"""In a sheet's or a match's content: [{"code": "tr"}]. The first release stored none."""

_GREEK_STRESS = re.compile("([\u0391-\u03c9]\u0308?)\u0301")


@dataclass(frozen=True)
class Language:
    """Printed codes and stored matches depend on these, so add one, but never change one."""

    code: str
    name: str

    alphabet: str
    """The letters that have a key of their own. Any other counts as its unaccented letter."""

    accented: str = ""
    """Other letters that it is written with."""

    as_typed: bool = False
    """Whether every letter is its own. `alphabet` then comes of the words: those beyond A to Z."""

    @property
    def is_english(self) -> bool:
        return self.code in ("en", "en-typed")

    @property
    def spoken(self) -> str:
        """For a browser's voice. Empty for the site's own language, or if it is not known."""
        code = self.code.partition("-")[0]
        return code if len(code) == 2 and not self.is_english else ""

    @property
    def is_turkish(self) -> bool:
        return self.code in ("tr", "tr-typed")

    def upper(self, text: str) -> str:
        if self.as_typed:
            parts = _GREEK_STRESS.sub(r"\1", unicodedata.normalize("NFD", text))
            text = unicodedata.normalize("NFC", parts).replace("ß", "ẞ")
        if self.is_turkish:
            return text.replace("i", "İ").upper()
        if self.code == "el":
            # Greek in capitals has no stress marks.
            parts = unicodedata.normalize("NFD", text).replace("\u0301", "")
            return unicodedata.normalize("NFC", parts.upper())
        return text.upper()


_FIRST = (
    Language("en", "English", ascii_uppercase),
    Language("de", "German", ascii_uppercase + "ÄÖÜ", "ẞ"),
    Language("fr", "French", ascii_uppercase, "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ"),
    Language("es", "Spanish", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "ÁÉÍÓÚÜ"),
    Language("it", "Italian", ascii_uppercase, "ÀÈÉÌÒÙ"),
    Language("pt", "Portuguese", ascii_uppercase, "ÁÂÃÀÇÉÊÍÓÔÕÚ"),
    Language("tr", "Turkish", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "ÂÎÛ"),
    Language("pl", "Polish", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ"),
    Language("sv", "Swedish", ascii_uppercase + "ÅÄÖ", "É"),
    Language("el", "Greek", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΆΈΉΊΌΎΏΪΫ"),
    Language("ru", "Russian", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "Ё"),
    Language("uk", "Ukrainian", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
)

_LATER = (
    Language("no", "Norwegian or Danish", ascii_uppercase + "ÆØÅ", "É"),
    Language("is", "Icelandic", "AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ"),
    Language("cs", "Czech", "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ"),
    Language("hu", "Hungarian", "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ"),
    Language("cy", "Welsh", "AÂBCDEÊFGHIÎJLMNOÔPRSTUÛWŴYŶ", "ÁÉÏË"),
    Language("mi", "Māori", "AĀEĒGHIĪKMNOŌPRTUŪW"),
)

_AS_TYPED = (
    Language("en-typed", "English, with its accents", "", as_typed=True),
    Language("tr-typed", "Turkish, with its accents", "", as_typed=True),
    Language("typed", "Any language, with its accents", "", as_typed=True),
)

_OTHER = Language("other", "Another language", "")

LANGUAGES = {language.code: language for language in (*_FIRST, *_LATER, *_AS_TYPED, _OTHER)}

_BORROWED = 30
"""One word in so many may have accents, in a list that is English."""

# These two have capitals that would hide them.
_TOLD = str.maketrans({"\N{LATIN SMALL LETTER DOTLESS I}": "İ", "ß": "ẞ"})

_SURELY_TURKISH = frozenset("İĞŞ")
"""Turkish gives i another capital, so Ç and Ö alone are too little to go by."""


def guess(words: Iterable[str]) -> Language:
    """A language under which every one of their letters is kept as it was typed."""
    words = list(words)
    letters = _beyond_ascii(words)
    if not letters:
        return LANGUAGES["en"]
    if _is_english(words):
        return LANGUAGES["en-typed"]
    likely = _written_with(letters, (*_FIRST, *_LATER))
    if likely.code == "tr" and letters.isdisjoint(_SURELY_TURKISH):
        return LANGUAGES["typed"]
    if _beyond_ascii(likely.upper(word.translate(_TOLD)) for word in words) <= {*likely.alphabet}:
        return likely
    return LANGUAGES["tr-typed" if likely.code == "tr" else "typed"]


def first_guess(words: Iterable[str]) -> Language:
    """As earlier releases guessed, which could lose accents. Their matches depend on it."""
    words = list(words)
    return LANGUAGES["en"] if _is_english(words) else _written_with(_beyond_ascii(words), _FIRST)


def of_a_list(stored: str, words: Iterable[str]) -> Language:
    """A list does not say whether its language was chosen, so it is guessed afresh if it may not
    have been. So is English, which a list keeps when other words are added to it."""
    words = list(words)
    was_guessed = stored in ("", "en", first_guess(words).code)
    return guess(words) if was_guessed else LANGUAGES[stored]


def of_a_secret(word: str) -> Language:
    """Its accented letters get company, or their keys would give them away."""
    kin = _written_with(_beyond_ascii([word]), (*_FIRST, *_LATER))
    return _with_keys_for(guess([word]), [word, kin.alphabet, kin.accented])


def of(rows: Iterable[Mapping[str, str]]) -> Language:
    return guess(row["word"] for row in rows)


def language_in(content: Mapping[str, Sequence[Mapping[str, str]]]) -> Language | None:
    words = (row["word"] for row in content.get("words", ()))
    codes = (row["code"] for row in content.get(KEY, ()))
    return next((_with_keys_for(LANGUAGES[code], words) for code in codes), None)


def _with_keys_for(language: Language, words: Iterable[str]) -> Language:
    if not language.as_typed:
        return language
    letters = _beyond_ascii(map(language.upper, words))
    return replace(language, alphabet="".join(sorted(letters)))


def _beyond_ascii(words: Iterable[str]) -> set[str]:
    """Their letters other than A to Z, in capitals."""
    text = unicodedata.normalize("NFC", " ".join(words)).translate(_TOLD).upper()
    return {letter for letter in set(text) if letter.isalpha() and not letter.isascii()}


def _is_english(words: Sequence[str]) -> bool:
    foreign = [word for word in words if _beyond_ascii([word])]
    return len(foreign) * _BORROWED <= len(words) or _beyond_ascii(foreign) == {"É"}


def _written_with(letters: set[str], among: Iterable[Language]) -> Language:
    return next((one for one in among if letters <= {*one.alphabet, *one.accented}), _OTHER)


def choices() -> list[tuple[str, str]]:
    return [(code, language.name) for code, language in LANGUAGES.items()]
