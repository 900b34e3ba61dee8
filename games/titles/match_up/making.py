"""Choosing pairs that can be joined in only one way. Printed codes depend on what is drawn."""

from collections.abc import Sequence
from typing import Any

from games.engines.protocol import Grade
from games.pictures import casting, masks
from games.pictures.library import Subject, Use
from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice
from games.titles.families.sums.by_answer import with_different_answers

SHADOWS, HALVES, LETTERS, WORDS, SUMS = "shadows", "halves", "letters", "words", "sums"
JOIN = Choice(
    "join",
    "What to join",
    SHADOWS,
    {
        SHADOWS: "Pictures and shadows",
        HALVES: "Halves of pictures",
        LETTERS: "Pictures and first letters",
        WORDS: "Pictures and words",
        SUMS: "Sums and answers",
    },
)
USES = {SHADOWS: Use.SHADOW, HALVES: Use.HALVES, LETTERS: Use.INITIAL, WORDS: Use.INITIAL}

MOST_PAIRS = 7
"""More would be too small for a finger, on a phone."""

_FAMILIAR = ("animal", "food", "vehicle")
_PICTURES = {Grade.EASY: 4, Grade.MEDIUM: 5, Grade.HARD: MOST_PAIRS}
_SUMS = {Grade.EASY: 5, Grade.MEDIUM: 6, Grade.HARD: MOST_PAIRS}
_LIKENESS = {Grade.EASY: 0.55, Grade.MEDIUM: 0.62, Grade.HARD: masks.TOO_ALIKE}
_LEFT_HALF = sum(0xFFF << 24 * row for row in range(24))
"""Of `masks.shadow_bits`."""

_WORD_LENGTHS = {Grade.EASY: range(3, 5), Grade.MEDIUM: range(3, 7), Grade.HARD: range(4, 10)}


def cast(options: Options, grade: Grade, chance: Chance) -> tuple[str, ...]:
    if (join := JOIN.of(options)) == SUMS:
        return ()
    is_clear = {
        SHADOWS: _has_its_own_shape,
        HALVES: _has_its_own_halves,
        LETTERS: _has_its_own_sound,
        WORDS: _has_its_own_word,
    }[join]
    theme = casting.THEME.of(options)

    def fits(one: Subject, chosen: Sequence[Subject]) -> bool:
        return (theme in one.themes or one.kind in _FAMILIAR) and is_clear(grade, one, chosen)

    return casting.drawn(options, chance, _PICTURES[grade], USES[join], fits)


def of_pictures(keys: list[str], options: Options, grade: Grade, dice: Dice) -> dict[str, Any]:
    return {**_frame(options, grade, len(keys), dice), "pictures": keys}


def of_sums(options: Options, grade: Grade, dice: Dice) -> dict[str, Any]:
    chosen = with_different_answers(options, _SUMS[grade], dice)
    return {
        **_frame(options, grade, len(chosen), dice),
        "sums": [one.short for one in chosen],
        "answers": [one.answer for one in chosen],
    }


def _frame(options: Options, grade: Grade, count: int, dice: Dice) -> dict[str, Any]:
    """`order` is the right-hand column, in which nothing stands opposite its partner."""
    order = list(range(count))
    while any(row == pair for row, pair in enumerate(order)):
        order = dice.shuffled(order)
    return {"grade": grade.value, "join": JOIN.of(options), "order": order}


def _has_its_own_shape(grade: Grade, one: Subject, chosen: Sequence[Subject]) -> bool:
    return all(
        one.name != other.name and masks.likeness(one.key, other.key) < _LIKENESS[grade]
        for other in chosen
    )


def _has_its_own_halves(grade: Grade, one: Subject, chosen: Sequence[Subject]) -> bool:
    """Two animals that differ at the front may be much the same behind."""
    return _has_its_own_shape(grade, one, chosen) and all(
        _likeness_within(half, one, other) < _LIKENESS[grade]
        for other in chosen
        for half in (_LEFT_HALF, ~_LEFT_HALF)
    )


def _likeness_within(half: int, one: Subject, other: Subject) -> float:
    first, second = (masks.shadow_bits(each.key) & half for each in (one, other))
    return (first & second).bit_count() / (first | second).bit_count()


def _has_its_own_sound(grade: Grade, one: Subject, chosen: Sequence[Subject]) -> bool:
    """Whichever of its names a child says, it starts with no other picture's letter."""
    return not any(_may_start_like(one, other) or _may_start_like(other, one) for other in chosen)


def _has_its_own_word(grade: Grade, one: Subject, chosen: Sequence[Subject]) -> bool:
    is_plain = one.name.isalpha() and one.name.islower() and len(one.name) in _WORD_LENGTHS[grade]
    return is_plain and _has_its_own_sound(grade, one, chosen)


def _may_start_like(one: Subject, other: Subject) -> bool:
    return _sound(other.name) in map(_sound, (one.name, *one.also))


def _sound(name: str) -> str:
    return name[0].lower().replace("k", "c")
