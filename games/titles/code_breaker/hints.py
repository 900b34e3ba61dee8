"""What a code breaker would try next, and why."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from games.rules.wording import listed
from games.titles.code_breaker.reading import rivals

_COMMONEST = "ETAO"


class Lead(NamedTuple):
    word: int
    """Its index."""

    why: str

    letter: str = ""
    """The one letter that it finds. Without it, it finds the whole word."""


def next_step(
    words: Sequence[str], known: Collection[str], is_english: bool, shown: Callable[[str], str]
) -> Lead:
    """`words` are the answer's, and `known` are the letters that have been put in."""
    gaps = {
        at: missing
        for at, word in enumerate(words)
        if (missing := sum(letter not in known for letter in word))
    }
    for at in gaps:
        if is_english and words[at] in ("A", "I"):
            either = listed(map(shown, "AI"), "or")
            return Lead(at, f"A word of one letter is nearly always {either}.", words[at])

    def doubt(at: int) -> tuple[bool, int, float]:
        share = gaps[at] / len(words[at])
        return share > 0.5, len(rivals(words[at], known)) if is_english else 0, share

    best = min(gaps, key=doubt)
    word, counts = words[best], Counter("".join(words))
    letter, count = next(pair for pair in counts.most_common() if pair[0] not in known)
    is_nearly_done = len(set(word).difference(known)) == 1
    if is_english and letter in _COMMONEST and count > 2 and not is_nearly_done:
        likely = listed((shown(one) for one in _COMMONEST if one not in known), "or")
        why = (
            f"It comes {count} times, and no other that is left comes more often. "
            f"So try a letter that is common in English, such as {likely}."
        )
        return Lead(next(at for at in gaps if letter in words[at]), why, letter)
    so_far = " ".join(shown(one) if one in known else "_" for one in word)
    why = f"It is nearly finished: {so_far}." if is_nearly_done else f"So far it reads {so_far}."
    return Lead(best, f"{why} Say it aloud, and try the letters that you have not used yet.")
