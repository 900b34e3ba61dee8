"""Cards and their codes. Printed cards depend on everything here, so none of it may change.

The caller's screen cannot look a card up. It makes the card again from its code and its set.
"""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from games.pictures.casting import ANY, THEME
from games.puzzles.dice import Dice
from games.rules import BadNotation, BadOptions, Content, IllegalMove, Options
from games.rules.chance import Chance
from games.rules.code_letters import (
    ALPHABET,
    number_of,
    passes_check,
    spell,
    strangers_in,
    with_check,
)
from games.rules.options import Switch
from games.titles.bingo import pools
from games.titles.families.objects.things import THINGS
from games.titles.families.sums import sums
from games.titles.families.sums.by_answer import Ways, one_of

CLUES = Switch("clues", "Call by clues")
THEMED, SUMS = "themed", "sums"

SERIAL_LENGTH = 4
SERIALS = int(len(ALPHABET) ** SERIAL_LENGTH)
"""Fewer than the ways to arrange nine words, so even the smallest set has a card for each."""

CODE_LENGTH = SERIAL_LENGTH + 2
"""The set's mark, the serial number and a check character."""

FREE = ""
"""The middle square of a 5 by 5 card, which counts as called."""

MOST_WORDS = 75
_NUMBERS_A_COLUMN = {3: 10, 4: 12, 5: 15}
_PICTURES = {3: 24, 4: 40, 5: 60}
_FIXED = Chance("bingo")


class Card(NamedTuple):
    code: str
    size: int
    squares: tuple[str, ...]
    """In reading order."""

    @property
    def printed_code(self) -> str:
        return f"{self.code[:3]}-{self.code[3:]}"

    @property
    def lines(self) -> list[range]:
        """Rows, columns and the two diagonals, as places in `squares`."""
        size, end = self.size, self.size**2
        rows = [range(start, start + size) for start in range(0, end, size)]
        columns = [range(start, end, size) for start in range(size)]
        return [*rows, *columns, range(0, end, size + 1), range(size - 1, end - 1, size - 1)]


@dataclass(frozen=True)
class CardSet:
    """All the cards of one size that can be made from one pool."""

    size: int
    kind: str
    pool: tuple[str, ...]
    """Everything that can be on a card."""

    about: str = ""
    """Its theme or its topic."""

    pictures: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    ways: tuple[Ways, ...] = field(default=(), repr=False, hash=False)
    """Each of these three is empty, or else follows the pool."""

    leads: int = 0
    """How many, from the start of the pool, are on every card."""

    shows_names: bool = False
    """Under a theme's pictures."""

    @classmethod
    def of(cls, options: Options, content: Content) -> "CardSet":
        """Raises BadOptions. Someone who typed words wants them, whichever board was chosen."""
        size = int(options["size"])
        if content.get("words") or options["cards"] == "words":
            words = _words(content, size)
            clues = pools.clues_for(words, content["words"]) if CLUES.of(options) else ()
            return cls(size, "words", words, clues=clues)
        theme, shows_names = THEME.of(options), options["cards"] == "pictures"
        if options["cards"] == THEMED or (shows_names and theme != ANY):
            chosen, about = (
                pools.pictures(theme, size),
                "" if theme == ANY else THEME.choices[theme],
            )
            names, keys = tuple(one.name for one in chosen), tuple(one.key for one in chosen)
            leads = len(pools.on_every_card(theme))
            return cls(size, THEMED, names, about, keys, leads=leads, shows_names=shows_names)
        if options["cards"] == SUMS:
            size, answers = pools.answers(options, size)
            pool, ways = tuple(map(str, answers)), tuple(answers.values())
            return cls(size, SUMS, pool, sums.topic_name(options), ways=ways)
        if options["cards"] == "pictures":
            things = _FIXED.shuffled(THINGS, "pictures")[: _PICTURES[size]]
            return cls(size, "pictures", tuple(thing.name for thing in things))
        numbers = range(1, size * _NUMBERS_A_COLUMN[size] + 1)
        return cls(size, "numbers", tuple(map(str, numbers)))

    def __str__(self) -> str:
        things = {THEMED: "pictures", SUMS: "answers"}.get(self.kind, self.kind)
        name = f"{self.size} × {self.size} with {len(self.pool)} {things}"
        return f"{name} ({self.about})" if self.about else name

    @property
    def is_asked(self) -> bool:
        """Whether a call is a question, whose answer is on the cards."""
        return bool(self.clues or self.ways)

    def said(self, calls: Sequence[str], chance: Chance) -> tuple[str, ...]:
        """What the caller says for each."""
        if self.ways:
            dice = Dice(chance.branch(SUMS))
            return tuple(one_of(self.ways[self.pool.index(one)], dice).short for one in calls)
        if self.clues:
            return tuple(self.clues[self.pool.index(one)] for one in calls)
        return tuple(map(self.spoken, calls))

    def picture_of(self, item: str) -> str:
        return self.pictures[self.pool.index(item)]

    @property
    def letters(self) -> str:
        """What heads the columns, on the cards that have anything there."""
        return "BINGO" if self.kind == "numbers" and self.size == 5 else ""

    def spoken(self, item: str) -> str:
        if not self.letters:
            return item
        return f"{self.letters[(int(item) - 1) // _NUMBERS_A_COLUMN[self.size]]} {item}"

    def card(self, serial: int) -> Card:
        """Each serial number below SERIALS gives a different card."""
        bags = self._bags()
        settled = {self.size**2 // 2: FREE} if self.size == 5 else {}
        # Reading the arrangement's number digit by digit takes one item from a bag each time.
        number = self._arrangement(serial)
        for lead in self.pool[: self.leads]:
            places = [place for place in range(self.size**2) if place not in settled]
            number, index = divmod(number, len(places))
            settled[places[index]] = lead
        squares = []
        for place in range(self.size**2):
            if place in settled:
                squares.append(settled[place])
                continue
            bag = bags[place % len(bags)]
            number, index = divmod(number, len(bag))
            squares.append(bag.pop(index))
        return Card(self._code(serial), self.size, tuple(squares))

    def card_with(self, code: str) -> Card:
        """For a code that `read_code` has passed. Raises IllegalMove."""
        if code[0] != self._mark:
            raise IllegalMove(
                f"That card was printed for another board or list. This game is {self}. "
                "To call from the card’s own, find its sheet by the code at its foot."
            )
        return self.card(number_of(code[1:-1]))

    def _bags(self) -> list[list[str]]:
        """Each column of numbers has its own range, so that a call is quick to find."""
        if self.kind != "numbers":
            return [list(self.pool[self.leads :])]
        each = _NUMBERS_A_COLUMN[self.size]
        return [list(self.pool[start : start + each]) for start in range(0, len(self.pool), each)]

    def _arrangement(self, serial: int) -> int:
        """Steps through every arrangement with a stride that never lands on one twice."""
        bags = self._bags()
        to_fill = _squares_to_fill(self.size)
        taken = [to_fill - self.leads] if len(bags) == 1 else [self.size] * self.size
        if len(bags) == 5:
            taken[2] -= 1
        count = math.perm(to_fill, self.leads) * math.prod(map(math.perm, map(len, bags), taken))
        stride = self._chance.below(count, "stride")
        while math.gcd(stride, count) != 1:
            stride += 1
        return (self._chance.below(count, "first") + serial * stride) % count

    @cached_property
    def _chance(self) -> Chance:
        return _FIXED.branch("\n".join((str(self.size), self.kind, *self.pool)))

    @property
    def _mark(self) -> str:
        """The shipped numbers and pictures have a mark each. All other sets share the rest."""
        if self.kind not in ("numbers", "pictures"):
            return self._chance.pick(ALPHABET[6:], "mark")
        return ALPHABET[self.size - 3 + (3 if self.kind == "pictures" else 0)]

    def _code(self, serial: int) -> str:
        return with_check(self._mark + spell(serial, SERIAL_LENGTH))


def read_code(text: str) -> str:
    """A card code, from however it was typed in capitals. Raises BadNotation."""
    code = "".join(char for char in text.removeprefix("CARD") if char not in " -.,:")
    if len(code) != CODE_LENGTH:
        raise BadNotation(
            f"A card code has {CODE_LENGTH} characters, and this has {len(code)}. "
            "It is printed above the card, after “Card code”."
        )
    if shown := strangers_in(code):
        raise BadNotation(f"A card code never has {shown} in it. Read it again.")
    if not passes_check(code):
        raise BadNotation("One character is wrong, or two have changed places. Read it again.")
    return code


def in_order(items: Sequence[str], kind: str) -> list[str]:
    """As someone would look them up: by size, or by the alphabet whatever the accents."""
    if kind == "numbers":
        return sorted(items, key=int)
    return sorted(items, key=lambda item: unicodedata.normalize("NFD", item.casefold()))


def _squares_to_fill(size: int) -> int:
    return size**2 - (size == 5)


def _words(content: Content, size: int) -> tuple[str, ...]:
    """In order, so that the same words typed again in another order give the same cards."""
    distinct: dict[str, str] = {}
    for row in content.get("words", ()):
        word = pools.one_spelling(row["word"])
        distinct.setdefault(word.casefold(), word)
    words = in_order([word for word in distinct.values() if word], "words")
    if len(words) < (needed := _squares_to_fill(size)):
        smaller = ", or choose a smaller board" if size > 3 else ""
        raise BadOptions(
            f"A {size} × {size} card needs {needed} different words, and there are {len(words)}. "
            f"Add {needed - len(words)} more{smaller}."
        )
    return tuple(_FIXED.shuffled(words, "words")[:MOST_WORDS])
