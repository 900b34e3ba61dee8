"""Fitting someone's word into a sentence."""

import re
import unicodedata

_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"""
    HOUR | HONEST | HONOU?R | HEIR | YT | 8 | 1[18](,?[0-9]{3})*(?![0-9])
    | [AEFHILMNORSX]\b | [FHLMNSX][B-DF-HJ-NP-TV-XZ]{1,2}\b(?<!MR)(?<!MRS)(?<!MS)(?<!ST)
    | UNI[MN] | UNIDENT | UNIRON
    | (?! EU | EWE | ONCE\b | ONE(?!R) | OUIJA | U\b | UK | UFO | UNI | UNANIM | U[BRSTV][AEIOU]
        | USB | UGANDA )
      [AEIOU]
    """,
    re.VERBOSE,
)

_NEEDS_NO_LEAD = {
    **dict.fromkeys(("noun", "animal", "job", "body", "clothes"), "AN?|THE|MY|YOUR"),
    **dict.fromkeys(("things", "animals", "food", "drink"), "AN?|THE|SOME"),
    "verb": "TO",
}


def article(word: str) -> str:
    """By its sound, as far as spelling tells: an hour, a unicorn, an X-ray."""
    plain = re.sub(r"^[\W_]+", "", unicodedata.normalize("NFKD", word).upper())
    return "an" if _SOUNDS_LIKE_A_VOWEL.match(plain) else "a"


def bare(word: str, kind: str) -> str:
    """Without what the story supplies. Asked for an animal, people say "a goat!"."""
    word = word.strip(' .,;!?"“”')
    lead = _NEEDS_NO_LEAD.get(kind)
    return re.sub(f"^(?:{lead}) ", "", word) if lead else word
