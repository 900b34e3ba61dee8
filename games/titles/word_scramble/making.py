"""A word scramble's JSON: which words, how they are mixed, and what is given away."""

from collections.abc import Callable
from typing import Any

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.rules import Content, Options
from games.rules.options import Number
from games.titles.families.lettered.words import Word, Words, require, words_in
from games.titles.families.spelling.small_letters import SMALL
from games.titles.word_scramble import anagrams

SIZE = Number("size", "Words from a long list", 10, 3, 20)

_LONGEST = 20
_DRAWN_LENGTHS = {Grade.EASY: range(3, 7), Grade.MEDIUM: range(5, 9), Grade.HARD: range(6, 10)}


def _words(
    lists: Content, can_be_mixed: Callable[[str], bool] = anagrams.can_be_scrambled
) -> Words:
    words = words_in(lists, 2, _LONGEST)
    stuck = [word for word in words.usable if not can_be_mixed(word.letters)]
    return words._replace(
        usable=tuple(word for word in words.usable if word not in stuck),
        left_out=(*words.left_out, *((word.text, "cannot be mixed up") for word in stuck)),
    )


def left_out(lists: Content) -> dict[str, str]:
    words = _words(lists)
    return dict(words.left_out) if words.are_all_wanted else {}


def count(options: Options, lists: Content) -> int:
    """How many of a list's words a puzzle has."""
    words = _words(lists)
    return len(words.usable) if words.are_all_wanted else min(SIZE.of(options), len(words.usable))


def made(
    lists: Content, options: Options, grade: Grade, dice: Dice, can_be_mixed: Callable[[str], bool]
) -> tuple[dict[str, Any], str]:
    """With its letters. The words run from short to long."""
    words = _words(lists, can_be_mixed)
    chosen = dice.shuffled(require(words))
    if not words.are_all_wanted:
        chosen.sort(key=lambda word: len(word.letters) not in _DRAWN_LENGTHS[grade])
        del chosen[SIZE.of(options) :]
    chosen.sort(key=lambda word: len(word.letters))
    is_english = words.language is None or words.language.is_english
    spellings = [word.letters for word in chosen]

    def entry(word: Word) -> dict[str, str]:
        real = anagrams.real_words(word.letters) if is_english else ()
        return {
            "mixed": anagrams.scrambled(word.letters, {*spellings, *real}, dice),
            "given": _given(word, grade),
            "lengths": word.lengths,
            "clue": "" if grade is Grade.HARD else word.clue,
        }

    data = {"english": is_english, "words": [entry(word) for word in chosen]}
    return words.keys(SMALL.of(options)) | data, "".join(spellings)


def _given(word: Word, grade: Grade) -> str:
    """A word with no clue gets a letter in its place."""
    helps = {Grade.EASY: 2, Grade.MEDIUM: 1, Grade.HARD: 0}[grade] - bool(word.clue)
    first = word.letters[0] if helps >= 1 else "."
    last = word.letters[-1] if helps == 2 and len(word.letters) > 3 else "."
    return first + "." * (len(word.letters) - 2) + last
