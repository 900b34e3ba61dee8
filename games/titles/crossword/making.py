"""A crossword's JSON: which words, where, and what is given away."""

from collections.abc import Sequence
from typing import Any

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.rules import BadOptions, Content, Options
from games.rules.options import Number, Switch
from games.titles.crossword import fitting, layout, pictures
from games.titles.crossword.layout import Placed
from games.titles.families.lettered.words import Word, Words, require, words_in
from games.titles.families.spelling.small_letters import SMALL

SIZE = Number("size", "Words from a long list", 12, 4, 20)
PICTURES = Switch("pictures", "Picture clues")
CLUELESS = Switch("clueless", "Fit the words")

_LONGEST = 23
_LONGEST_DRAWN = 11
_MOST_PICTURES = 12


def is_all_pictures(options: Options, lists: Content) -> bool:
    """Whether it has no list, so that its words are the names of pictures."""
    return PICTURES.of(options) and not lists.get("words")


def _words(lists: Content, options: Options) -> Words:
    if is_all_pictures(options, lists):
        lists = {"words": [{"word": name} for name in pictures.first_words()]}
    return words_in(lists, 2, _LONGEST)


def left_out(options: Options, lists: Content) -> dict[str, str]:
    words = _words(lists, options)
    if not words.are_all_wanted:
        return {}
    joined = {one.letters for one in layout.trial(_letters(require(words, 2)))[0]}
    apart = (word.text for word in words.usable if word.letters not in joined)
    return dict(words.left_out) | dict.fromkeys(apart, "there is nowhere to cross another word")


def count(options: Options, lists: Content) -> int:
    """How many of a list's words a puzzle has."""
    words = _words(lists, options)
    if words.are_all_wanted:
        return len(layout.trial(_letters(require(words, 2)))[0])
    return min(SIZE.of(options), len(words.usable))


def _letters(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.letters for word in words)


def made(
    lists: Content,
    options: Options,
    grade: Grade,
    dice: Dice,
    from_the_library: bool,
    names: Sequence[str] = (),
) -> tuple[dict[str, Any], str]:
    """With its letters, in reading order. Any `names` are drawn from in place of a list."""
    words = _words({"words": [{"word": name} for name in names]} if names else lists, options)
    by_letters = {word.letters: word for word in require(words, 2)}
    if words.are_all_wanted and not names:
        placed = layout.with_every_word(tuple(by_letters), dice)
    else:
        short = [letters for letters in by_letters if len(letters) <= _LONGEST_DRAWN]
        placed = layout.with_some_words(short, SIZE.of(options), dice)
    if len(placed) < 2:
        raise BadOptions("No two of those words can cross. Add some that share a letter.")
    letters = {
        (y, x): one
        for word in placed
        for (x, y), one in zip(word.squares, word.letters, strict=True)
    }
    numbers = {square: number for number, square in enumerate(sorted(letters))}
    answer = "".join(letters[square] for square in numbers)
    slots = [[numbers[y, x] for x, y in word.squares] for word in placed]
    clues = _clues([by_letters[word.letters] for word in placed], options, from_the_library)
    unclued = [word for word, clue in zip(placed, clues, strict=True) if not clue]
    given = _given(placed, slots, unclued, answer, grade, dice)
    data = {
        **words.keys(SMALL.of(options)),
        "words": [
            {"x": word.x, "y": word.y, "down": word.down, "length": len(word.letters)}
            | {"lengths": by_letters[word.letters].lengths, **clue}
            for word, clue in zip(placed, clues, strict=True)
        ],
        "given": "".join(one if at in given else "." for at, one in enumerate(answer)),
        "bank": sorted(word.letters for word in (placed if grade is Grade.EASY else unclued)),
    }
    return data, answer


def _clues(words: Sequence[Word], options: Options, from_the_library: bool) -> list[dict[str, str]]:
    if CLUELESS.of(options):
        return [{} for _ in words]
    drawn: dict[Word, dict[str, str]] = {}
    for word in words if PICTURES.of(options) else ():
        key = pictures.in_the_library().get(word.letters) if from_the_library else None
        # CAT and KITTEN cannot both have the one picture.
        if key and all(one.get("art") != key for one in drawn.values()):
            drawn[word] = {"picture": word.letters, "art": key}
        elif word.letters in pictures.icons():
            drawn[word] = {"picture": word.letters}
        if len(drawn) == _MOST_PICTURES:
            break
    return [drawn.get(word) or ({"clue": word.clue} if word.clue else {}) for word in words]


def _given(
    placed: Sequence[Placed],
    slots: Sequence[Sequence[int]],
    unclued: Sequence[Placed],
    answer: str,
    grade: Grade,
    dice: Dice,
) -> set[int]:
    """What the grade gives away, and then letters until no word's place needs a guess."""
    given: set[int] = set()
    if grade is Grade.MEDIUM or (grade is Grade.EASY and len(unclued) == len(placed)):
        share = 2 if grade is Grade.EASY else 3
        given = {slot[0] for slot in dice.shuffled(slots)[: max(1, len(slots) // share)]}
    open_slots = [slot for word, slot in zip(placed, slots, strict=True) if word in unclued]
    clued = {place for slot in slots if slot not in open_slots for place in slot}
    bank = [word.letters for word in unclued]
    while empty := fitting.stuck_at(open_slots, bank, {at: answer[at] for at in given | clued}):
        given.add(dice.pick(empty))
    return given if len(given) < len(answer) else set()
