"""Sums on a screen. A move is an answer, in figures."""

import re

from games.rules import BadNotation, Button, Draft, Entry, Prompt, Seat, Setup
from games.rules.controls import RUB_OUT
from games.titles.families.practice.rules import HINT, Item, Practice, PracticeRules, PracticeView
from games.titles.families.sums import sums
from games.titles.sums.choosing import CLOCK, COUNT, dealt
from games.titles.title import HOW_HARD

SECONDS = 6

_LONGEST = 5
_PAD, _FIGURES = "Number pad", "1234567890"
_RUB_OUT, _HINT = "rub-out", "hint"


class Sums(PracticeRules):
    options = (*sums.OPTIONS, COUNT, HOW_HARD, CLOCK)
    example = "42"

    def opening(self, setup: Setup) -> Practice:
        drawn = dealt(setup.options, setup.content, setup.open_chance)
        items = tuple(Item(one.written, str(one.answer)) for one in drawn)
        return Practice(items, (), seconds=SECONDS if CLOCK.of(setup.options) else 0)

    def parse(self, text: str) -> str:
        if text == HINT:
            return text
        if not re.fullmatch(f"[0-9]{{1,{_LONGEST}}}", text):
            raise BadNotation(f"Type the answer as a whole number, of up to {_LONGEST} figures.")
        return str(int(text))

    def apply(self, state: Practice, seat: Seat, move: str) -> Practice:
        return self.helped(state) if move == HINT else self.answered(state, move)

    def is_right(self, item: Item, wrote: str) -> bool:
        return wrote == item.answer

    def as_shown(self, item: Item) -> Item:
        return item._replace(answer="")

    def worked(self, item: Item) -> str:
        return item.asked.replace(sums.GAP, item.answer)

    def prompt(self, view: PracticeView, seat: Seat, draft: Draft) -> Prompt:
        """With no script, presses build the answer here."""
        ask = view.item.asked if view.item else "That was the last one."
        if draft[-1:] == (_HINT,) and not view.is_helped:
            return Prompt(ask, draft[-1:], move=HINT)
        typed = ""
        for press in draft:
            if press == _RUB_OUT:
                typed = typed[:-1]
            elif press in tuple(_FIGURES):
                typed = (typed + press)[:_LONGEST]
        buttons = (
            *(Button(figure, figure, _PAD, types=figure) for figure in _FIGURES),
            Button(_RUB_OUT, "Rub out", _PAD, types=RUB_OUT),
            Button(_HINT, "Hint", _PAD, enabled=not view.is_helped),
        )
        entry = Entry("Your answer", "figures", button="Check", text=typed)
        return Prompt(ask, tuple(typed), buttons=buttons, entries=(entry,))


RULES = Sums()
