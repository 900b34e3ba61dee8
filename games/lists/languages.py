"""A list's language, which decides its capitals, its filler letters and its keyboard."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

KEY = "language"
"""In a sheet's or a match's content: [{"code": "tr"}]. The first release stored none."""


@dataclass(frozen=True)
class Language:
    """Printed codes and stored matches depend on these, so add one, but never change one."""

    code: str
    name: str

    alphabet: str
    """The letters that have a key of their own. Any other counts as its unaccented letter."""

    accented: str = ""
    """Other letters that it is written with."""

    def upper(self, text: str) -> str:
        if self.code == "tr":
            return text.replace("i", "İ").upper()
        if self.code == "el":
            # Greek in capitals has no stress marks.
            parts = unicodedata.normalize("NFD", text).replace("\u0301", "")
            return unicodedata.normalize("NFC", parts.upper())
        return text.upper()


LANGUAGES = {
    language.code: language
    for language in (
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
        Language("other", "Another language", ""),
    )
}

_BORROWED = 30
"""One word in so many may have accents, in a list that is English."""


def guess(words: Iterable[str]) -> Language:
    """The first language that is written with all of their letters."""
    words = [unicodedata.normalize("NFC", word) for word in words]
    # These two have capitals that would hide them.
    told = str.maketrans({"\N{LATIN SMALL LETTER DOTLESS I}": "İ", "ß": "ẞ"})
    foreign = [{*word.translate(told).upper()} - {*map(chr, range(128))} for word in words]
    foreign = [letters for one in foreign if (letters := set(filter(str.isalpha, one)))]
    letters = set().union(*foreign)
    if len(foreign) * _BORROWED <= len(words) or letters == {"É"}:
        return LANGUAGES["en"]
    fitting = (one for one in LANGUAGES.values() if letters <= {*one.alphabet, *one.accented})
    return next(fitting, LANGUAGES["other"])


def of(rows: Iterable[Mapping[str, str]]) -> Language:
    return guess(row["word"] for row in rows)


def language_in(content: Mapping[str, Sequence[Mapping[str, str]]]) -> Language | None:
    return next((LANGUAGES[row["code"]] for row in content.get(KEY, ())), None)


def choices() -> list[tuple[str, str]]:
    return [(code, language.name) for code, language in LANGUAGES.items()]
