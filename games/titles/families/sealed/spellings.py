"""Whether two words are one word, spelt in two ways. Stored matches' scores depend on this."""

import re
from pathlib import Path

from rapidfuzz.distance import OSA

from games.titles.families.sealed.matching import plain_words

_SHORTEST_BY_SOUND = 5
"""Shorter words that sound alike are too often different words: knot and not, cell and sell."""

_SHORTEST_WITHOUT_DOUBLES = 9
_SHORTEST_WITH_A_SLIP = 4
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

_SOUND_ALIKES = frozenset(Path(__file__).with_name("sound-alikes.txt").read_text("utf-8").split())
"""Real words that the changes below would confuse with another. See sound-alikes.CREDIT.txt."""

_PLURALS = (("(?<!s)s$", ""), ("(?:(?<=[sxzo])|(?<=[cs]h))es$", ""), ("ies$", "y"), ("ves$", "f"))
_SAME_SOUNDS = (
    ("ph", "f"),
    ("[ao]e(?=.)", "e"),
    ("(?<=...)our(?=s?$|[a-z]{2,})", "or"),
    ("(?<=[tb])re(?=s?$)", "er"),
    ("g(?=[eiy])", "j"),
    ("c(?=[eiy])", "s"),
    ("ck|cch", "kk"),
    ("c|q", "k"),
    ("(?<=...[iy])z", "s"),
    ("y", "i"),
)


def _forms(word: str) -> set[str]:
    """With an umlaut dropped or written out, and as the singular of whatever it may be."""
    bare = {"".join(plain_words(one)) for one in (word, word.casefold().translate(_UMLAUTS))}
    singulars = (re.sub(ending, new, one) for one in bare for ending, new in _PLURALS)
    return bare | {one for one in singulars if len(one) > 2}


def _sound(word: str) -> str:
    for spelling, sound in _SAME_SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def _single(word: str) -> str:
    return re.sub(r"([^aeiou])\1+", r"\1", word)


def are_one_word(one: str, other: str) -> bool:
    """Only differences that make no other word: colour and color, but not censor and sensor."""
    if _forms(one) & _forms(other):
        return True
    are_both_real = all(_forms(word) & _SOUND_ALIKES for word in (one, other))
    return not are_both_real and not _sounds(one).isdisjoint(_sounds(other))


def _sounds(word: str) -> set[str]:
    sounds = {_sound(form) for form in _forms(word) if len(form) >= _SHORTEST_BY_SOUND}
    return sounds | {_single(one) for one in sounds if len(one) >= _SHORTEST_WITHOUT_DOUBLES}


def may_be_one_word(one: str, other: str) -> bool:
    """One slip apart, or alike but for their vowels. A person has to say."""
    ours, theirs = (_sound("".join(plain_words(word))) for word in (one, other))
    if min(len(one), len(other)) < _SHORTEST_WITH_A_SLIP:
        return _single(ours) == _single(theirs)
    outlines = {re.sub("[aeiou]+", "-", _single(word)) for word in (ours, theirs)}
    return OSA.distance(ours, theirs) <= 1 or (
        len(outlines) == 1 and len(ours) > _SHORTEST_BY_SOUND
    )
