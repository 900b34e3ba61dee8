"""A code breaker's JSON: the message, its cipher, and which letters are given away."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.rules import BadOptions, Content, Options
from games.rules.options import Choice
from games.titles.code_breaker import by_sums
from games.titles.code_breaker.reading import Hidden, reached
from games.titles.families.lettered.words import Word, Words, require, words_in
from games.titles.families.spelling.blocklist import RUDE
from games.titles.families.spelling.letters import plain
from games.titles.families.spelling.small_letters import SMALL

JOKES, SAYINGS, WORDS, SUMS, QUIPS = "jokes", "sayings", "words", "sums", "quips"
MESSAGE = Choice(
    "message",
    "Message",
    JOKES,
    {
        JOKES: "A joke",
        SAYINGS: "A saying",
        WORDS: "Words from a list",
        SUMS: "A joke, by sums",
        QUIPS: "A saying or a quip, for adults",
    },
)

_LONGEST = 18
_DRAWN, _DRAWN_LENGTHS = 8, range(4, 10)
_RIVALS_IN_A_SENTENCE = 3
_FEWEST_GIVEN = 2
_EXTRA_SHARES = {Grade.EASY: 0.5, Grade.MEDIUM: 0.25, Grade.HARD: 0}
"""Of the letters that a hard one hides, how many are given."""

_MOST_CIPHERS = 500


@cache
def messages(name: str) -> tuple[tuple[str, str], ...]:
    """Each with its question, if it has one, first."""
    lines = Path(__file__).with_name(f"1-{name}.txt").read_text("utf-8").splitlines()
    parts = (line.rpartition(" | ") for line in lines if not line.startswith("#"))
    return tuple((question, message) for question, _, message in parts)


def left_out(lists: Content) -> dict[str, str]:
    words = words_in(lists, 2, _LONGEST)
    return dict(words.left_out) if words.are_all_wanted else {}


def made(lists: Content, options: Options, grade: Grade, dice: Dice) -> tuple[dict[str, Any], str]:
    """With its letters. Words that were chosen or typed are used on any board."""
    is_a_list = bool(lists.get("words")) or MESSAGE.of(options) == WORDS
    is_by_sums = MESSAGE.of(options) == SUMS
    if is_a_list:
        question, words = "", _from_a_list(lists, dice)
    else:
        offered: Sequence[tuple[str, str]] = messages(JOKES if is_by_sums else MESSAGE.of(options))
        question, message = dice.pick(
            by_sums.suiting(offered, options, grade) if is_by_sums else offered
        )
        parts = message.upper().split()
        words = Words(tuple(Word(one, "".join(filter(str.isalpha, one))) for one in parts))
    is_english = words.alphabet[0] == "A" and (not words.language or words.language.is_english)
    most_rivals = 0 if is_a_list else _RIVALS_IN_A_SENTENCE
    hidden = [
        Hidden(word.letters, most_rivals if is_english and not word.clue else None)
        for word in words.usable
    ]
    cipher = _cipher(words, dice)
    letters = "".join(word.letters for word in hidden)
    if is_by_sums:
        help = by_sums.coded(letters, words.alphabet, cipher, options, grade, dice)
    else:
        given = _given(hidden, is_a_list, grade, dice)
        help = {"given": {one.translate(cipher): one for one in sorted(given)}}
    data = {
        "english": is_english,
        "numbered": is_a_list,
        "question": question,
        "words": [
            {"code": plain(word.text, words.language).translate(cipher), "clue": word.clue}
            for word in words.usable
        ],
        **help,
    }
    return words.keys(SMALL.of(options)) | data, letters


def _from_a_list(lists: Content, dice: Dice) -> Words:
    words = words_in(lists, 2, _LONGEST)
    chosen = dice.shuffled(require(words, 2))
    if not words.are_all_wanted:
        chosen = sorted(chosen, key=lambda word: len(word.letters) not in _DRAWN_LENGTHS)[:_DRAWN]
    return words._replace(usable=tuple(chosen))


def _cipher(words: Words, dice: Dice) -> dict[int, str]:
    """Each letter of a shuffled ring stands for the next, so none can stand for itself."""
    text = " ".join(word.letters for word in words.usable)
    for _ in range(_MOST_CIPHERS):
        ring = dice.shuffled(words.alphabet)
        cipher = {ord(letter): ring[at - 1] for at, letter in enumerate(ring)}
        code = text.translate(cipher)
        if not any(rude in code for rude in RUDE):
            return cipher
    raise BadOptions("No code could be made for those words. Take some out.")


def _given(words: Sequence[Hidden], is_a_list: bool, grade: Grade, dice: Dice) -> list[str]:
    """Enough to read it all, and then the grade's share of the rest. One is always hidden."""
    counts = Counter("".join(word.letters for word in words))
    letters = sorted(counts, key=lambda letter: -counts[letter] * (0.5 + dice.share()))
    given: list[str] = []
    while len(known := reached(words, given)) < len(letters):
        given.append(next(letter for letter in letters if letter not in known))
    for letter in given[::-1]:
        fewer = [other for other in given if other != letter]
        if len(reached(words, fewer)) == len(letters):
            given = fewer
    fewest = max(len(given), _FEWEST_GIVEN)
    count = fewest + round(_EXTRA_SHARES[grade] * (len(letters) - fewest))
    for letter in dice.shuffled(letter for letter in letters if letter not in given):
        finished = (word for word in words if set(word.letters).difference(given) == {letter})
        # Each word of a list is there to be worked out, so an extra letter never finishes one.
        if len(given) < count and not (is_a_list and any(finished)):
            given.append(letter)
    return given[: len(letters) - 1]
