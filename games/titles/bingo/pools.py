"""Pictures, sums and clues to call. Printed cards depend on the pools, so those never change."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from games.lists.kinds import CLUE
from games.pictures import library, telling
from games.pictures.library import Subject, Use
from games.rules import BadOptions, Options
from games.rules.chance import Chance
from games.titles.families.sums import sums
from games.titles.families.sums.by_answer import Ways, by_answer

MOST = {3: 24, 4: 40, 5: 60}
"""By the size of card. With more to call, a game would drag."""

FEWEST = {3: 9, 4: 22, 5: 36}
"""With some to spare, so that the larger cards differ in more than their order."""

_FEWEST_PICTURES = {3: 16, 4: 26, 5: 40}
_FAMILIAR = ("animal", "food", "vehicle")
_ON_EVERY_CARD = 2
_TOLD_APART = {"sauropod": "diplodocus", "t-rex": "T. rex"}
"""Either is a "dinosaur", so they can share a card only under names of their own."""

_FIXED = Chance("bingo pools")


def size_for(count: int) -> int:
    return max((size for size, fewest in FEWEST.items() if fewest <= count), default=3)


def on_every_card(theme: str) -> tuple[str, ...]:
    """The pool starts with these."""
    looks: dict[str, str] = {}
    for key in telling.most_telling(theme):
        looks.setdefault(_TOLD_APART.get(key) or library.subject(key).like, key)
    return tuple(looks.values())[:_ON_EVERY_CARD]


@cache
def pictures(theme: str, size: int) -> tuple[Subject, ...]:
    """No two could be confused. A theme with too few of its own is made up with familiar ones."""
    shuffled = _FIXED.shuffled(library.subjects(Use.LINE, theme), theme)
    own = sorted(shuffled, key=lambda one: telling.rank(one.key, theme))
    close = [one for one in own if telling.rank(one.key, theme) < telling.FAR_FETCHED]
    named = library.subjects(Use.INITIAL)
    familiar = (one for one in named if one.kind in _FAMILIAR and Use.SHADOW in one.uses)
    made_up_to = _FEWEST_PICTURES[size] if own else MOST[size]
    leads = map(library.subject, on_every_card(theme))
    chosen = [replace(one, name=_TOLD_APART.get(one.key, one.name)) for one in leads]
    spare = (*own, *_FIXED.shuffled(familiar, theme))
    for offered, most in ((close, MOST[size]), (spare, made_up_to)):
        for one in offered:
            is_new = all(one.like != other.like and one.name != other.name for other in chosen)
            if is_new and len(chosen) < most:
                chosen.append(one)
    return tuple(chosen)


def answers(options: Options, largest: int) -> tuple[int, Mapping[int, Ways]]:
    """The largest card that the topic has enough answers for, and those. Raises BadOptions."""
    found = by_answer(options)
    if len(found) < FEWEST[3]:
        raise BadOptions(
            f"The smallest card needs {FEWEST[3]} different answers, and "
            f"“{sums.topic_name(options)}” has {len(found)}. Choose larger numbers."
        )
    size = min(largest, size_for(len(found)))
    kept = sorted(_FIXED.shuffled(found, "answers")[: MOST[size]])
    return size, {answer: found[answer] for answer in kept}


def clues_for(words: Sequence[str], rows: Sequence[Mapping[str, str]]) -> tuple[str, ...]:
    """Nothing, if none has a clue. A word that has none is called as it is."""
    listed = {one_spelling(row["word"]).casefold(): row[CLUE] for row in rows if row.get(CLUE)}
    clues = [listed.get(word.casefold(), word) for word in words]
    if clues == list(words):
        return ()
    sharing = Counter(clues)
    return tuple(
        f"{clue} ({_start_of(word, clue, words, clues)}…)" if sharing[clue] > 1 else clue
        for word, clue in zip(words, clues, strict=True)
    )


def _start_of(word: str, clue: str, words: Sequence[str], clues: Sequence[str]) -> str:
    """As much as tells it from the others that have the same clue."""
    rivals = [one for one, its in zip(words, clues, strict=True) if its == clue and one != word]
    starts = (word[:length] for length in range(1, len(word)))
    return next((one for one in starts if not any(r.startswith(one) for r in rivals)), word)


def one_spelling(word: str) -> str:
    return unicodedata.normalize("NFC", " ".join(word.split()))
