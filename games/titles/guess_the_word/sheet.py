"""Two sheets of four rounds: one for a pair's own words, and one with blanks for a list's."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.lists.languages import language_in
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.blocks import Boards, Dealt, Items, Order, Sheet, SheetKind, Text, how_to_play
from games.titles.families.spelling.letters import LATIN, alphabet_of, listed_words
from games.titles.guess_the_word import flower
from games.titles.guess_the_word.blanks import blanks, hidden, lengths
from games.titles.guess_the_word.flower import Flower
from games.titles.guess_the_word.words import fault_in, playable

_ROUNDS = 4
_WIDTH = 23
_LEFT = flower.WIDTH + 0.8
_WRITING = Box(_LEFT, 1, _WIDTH - _LEFT, 2.9)
_MOST_NAMED = 10

_IDEAS = (
    "an animal",
    "a fruit",
    "a vegetable",
    "a colour",
    "a country",
    "a job",
    "a sport",
    "a toy",
    "a bird",
    "a drink",
    "something to wear",
    "something cold",
    "something round",
    "something noisy",
    "something with wheels",
    "something in a kitchen",
    "something in a garden",
    "something at the seaside",
    "something in the sky",
    "something in this room",
    "a part of the body",
    "a musical instrument",
    "a kind of weather",
    "a creature from a story",
)
"""Model-written. Printed codes depend on their order."""


class _Round(NamedTuple):
    words: str
    """An idea for a word, or the word itself."""

    lean: float
    roundness: float


def _rounds(words: Iterable[str], chance: Chance, label: str) -> list[_Round]:
    def drawn(one: str, chance: Chance) -> _Round:
        return _Round(one, (chance.below(9, "lean") - 4) / 10, chance.below(5, "roundness") / 4)

    chosen = chance.shuffled(words, label)[:_ROUNDS]
    return [drawn(one, chance.branch(number)) for number, one in enumerate(chosen, 1)]


def _deal_ideas(order: Order) -> list[_Round]:
    return _rounds(_IDEAS, order.chance, "ideas")


def _deal_words(order: Order) -> list[_Round]:
    return _rounds(playable(order.content), order.chance, "words")


def _round(
    order: Order, dealt: _Round, heading: str, alphabet: str, word: Iterable[Shape]
) -> Picture:
    """A flower of its own shape, room for the word, and an alphabet to cross off."""
    petals = int(order.options["petals"])
    shape = Flower(petals, dealt.lean, dealt.roundness)
    across = math.ceil(len(alphabet) / 2)
    pitch = _WRITING.width / across
    letters = (
        Label(letter, (_LEFT + pitch * (at % across + 0.5), 4.55 + at // across), 0.65)
        for at, letter in enumerate(alphabet)
    )
    title = Label(heading, (_LEFT, 0.5), 0.6, "start", strong=True)
    description = f"{heading}. A flower with {petals} petals, and the alphabet."
    shapes = (*flower.draw(shape), title, *word, *letters)
    return Picture(_WIDTH, flower.HEIGHT, shapes, description, text_room=0.9)


def _for_two(ideas: list[_Round], order: Order) -> Sheet:
    space = Path(Role.GRID, paths.rectangle(_WRITING.inset(0.15)))
    rounds = tuple(
        _round(order, idea, f"{number}. Think of {idea.words}", LATIN, [space])
        for number, idea in enumerate(ideas, 1)
    )
    return Sheet((Boards(rounds), *how_to_play(order)))


def _from_a_list(dealt: list[_Round], order: Order) -> Sheet:
    words, rounds = [one.words for one in dealt], []
    for number, (word, one) in enumerate(zip(words, dealt, strict=True), 1):
        shown, alphabet = hidden(word), alphabet_of(word, language_in(order.content)) or LATIN
        size = lengths(shown) if word.count(" ") < 4 else f"{len(word.split())} words"
        heading = f"{'Phrase' if ' ' in word else 'Word'} {number} has {size}"
        rounds.append(_round(order, one, heading, alphabet, blanks(shown, _WRITING)))
    steps = Text(
        "Call a letter to whoever has the answers, and cross it off. If it is in the word, they "
        "say where to write it. If not, colour in a petal. Find the word before the petals run out."
    )
    return Sheet((Boards(tuple(rounds)), steps), (Items(tuple(words)), *_left_out(order)))


def _left_out(order: Order) -> list[str]:
    faulty = [word for word in listed_words(order.content) if fault_in(word)]
    if not faulty:
        return []
    more = len(faulty) - _MOST_NAMED
    named = listed([*faulty[:_MOST_NAMED], *([f"{more} more"] if more > 0 else [])])
    return [f"Left out: {named}. A word needs two letters or more, and no digits or symbols."]


SHEETS = (
    SheetKind(
        "play",
        "Playing sheet for two",
        {1: Dealt(_deal_ideas, _for_two)},
        fresh=True,
        uses_lists=False,
    ),
    SheetKind(
        "blanks",
        "Blanks for words from a list",
        {1: Dealt(_deal_words, _from_a_list)},
        fresh=True,
        one_for_all=True,
        has_key=True,
        name_lines=1,
    ),
)
