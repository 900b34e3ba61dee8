"""An answer as a row of words and numbers, however the numbers were written."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from games.titles.families.sealed.numbers import read_number

Term = str | Fraction

AND = "and"

_TOKEN = re.compile(
    r"""
    [0-9]+[/\u2044][0-9]+(?![0-9/])
    | (?:(?<![^\s(])-)?(?:[0-9]+(?:[.,'][0-9]+|\ [0-9]{3}(?![0-9]))*|\.[0-9]+)(?:(?:st|nd|rd|th)\b)?
    | °\ ?[cf]\b
    | \b[^\W\d_]{1,2}(?:[+#♯♭]+|-(?!\S))      # C++, F# and O-.
    | [^\W\d_]+
    | [^\w\s.'"“”!?¡¿():;/-]
    """,
    re.VERBOSE,
)
_FRACTION = re.compile("(?:([0-9]{1,9}) )?([0-9]{1,9})[/\u2044]([1-9][0-9]{0,8})")
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_NAMED: dict[str, Fraction] = {
    **{word: Fraction(number) for number, word in enumerate(_ORDINALS.split(), 1)},
    **{"x" * (n // 10) + _UNITS[n % 10]: Fraction(n) for n in range(1, 40)},
    "half": Fraction(1, 2),
    "quarter": Fraction(1, 4),
    "dozen": Fraction(12),
}
_SPELT_OUT = (
    (r"\b([abo]{1,2}) pos(?:itive)?\b", r"\1+"),
    (r"\b([abo]{1,2}) neg(?:ative)?\b", r"\1-"),
    (r"\b([a-g]) sharp\b|\b([a-g])♯", r"\1\2#"),
    (r"\bdegrees? (?=(?:[cf]|celsius|centigrade|fahrenheit)\b)", ""),
    (r"\bper cent\b", "percent"),
    (r"\bst\b\.?(?= [a-z])", "saint"),
    (r"\bone (?=half|quarter)", ""),
    (r"\bthree[ -]quarters\b", "3/4"),
    (r"\bone[ -]third\b", "1/3"),
    (r"\btwo[ -]thirds\b", "2/3"),
    (r"(?<=[0-9])[:/](?=[0-9]+[:/])|(?<=[0-9]):", " "),
    ("['’]", ""),
    (r"(?<![^\s(=])[–—](?=[0-9.£$€])", "-"),
    (r"(?<![^\s(=])-([£$€])", r"\1 -"),
    ("=-", "= -"),
)
_LONGEST_NUMBER = 8
"""In words."""


def terms_of(text: str) -> list[Term]:
    """Commas and ampersands become "and". Articles go, but not the A of Vitamin A."""
    return list(_terms_of(text))


@lru_cache(maxsize=4096)
def _terms_of(text: str) -> tuple[Term, ...]:
    """A question and its answer are read once for a whole room."""
    text = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub("(?<=[0-9])(?=[⁻⁰¹²³⁴-⁹])", "^", text)
    text = unicodedata.normalize("NFKC", text.replace("º", "°")).replace("\u2212", "-").casefold()
    for said, written in _SPELT_OUT:
        text = re.sub(said, written, text)
    words = [AND if word in ",&" else word for word in _TOKEN.findall(text)]
    terms: list[Term] = []
    while words:
        term, length = _first_term(words, is_first=not terms)
        opens = terms[-1:] in ([], [AND]) and words[1:2] not in (
            [AND],
            ["minor"],
            ["major"],
            ["flat"],
        )
        is_an_article = bool(words[1:]) and (term == "the" or (term in ("a", "an") and opens))
        if not is_an_article and not (term == AND and terms[-1:] == [AND]):
            terms.append(term)
        words = words[length:]
    return tuple(terms)


def _first_term(words: list[str], is_first: bool) -> tuple[Term, int]:
    word = words[0]
    for length in (2, 1):
        if len(words) >= length and (found := _FRACTION.fullmatch(" ".join(words[:length]))):
            return int(found[1] or 0) + Fraction(int(found[2]), int(found[3])), length
    for length in range(min(len(words), _LONGEST_NUMBER), 0, -1):
        run = words[:length]
        # "Two and four" is a list, though "a hundred and four" is not.
        is_a_list = AND in (run[0], run[-1]) or (
            AND in run and not {"hundred", "thousand"} & {*run}
        )
        is_digits_apart = sum(one[-1].isdigit() for one in run) > 1
        spoken = re.sub("(?<=[0-9])(?:st|nd|rd|th)$", "", " ".join(run))
        if not (is_a_list or is_digits_apart) and (number := read_number(spoken)) is not None:
            return number, length
    # A letter on its own is a numeral only after a name, as in Elizabeth I.
    return (word if is_first and len(word) == 1 else _NAMED.get(word, word)), 1
