"""The caller's side of Bingo. The players are on paper, so the leader has the only seat."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from games.pictures.casting import THEME
from games.rules import (
    LEADER,
    BadNotation,
    Button,
    Content,
    Draft,
    Entry,
    IllegalMove,
    Names,
    Options,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.chance import Chance
from games.rules.options import Choice, Number
from games.rules.trail import Trail
from games.rules.wording import counted, listed, quoted
from games.titles.bingo.cards import CLUES, FREE, SUMS, THEMED, Card, CardSet, read_code
from games.titles.bingo.tickets import Ticket, Tickets
from games.titles.families.sums import sums

PRIZES = ("a line", "two lines", "a full house")
"""For ninety balls."""

AnySet = CardSet | Tickets


def set_for(options: Options, content: Content) -> AnySet:
    """Raises BadOptions."""
    is_ninety = options["cards"] == "ninety" and not content.get("words")
    return Tickets() if is_ninety else CardSet.of(options, content)


@dataclass(frozen=True)
class Move:
    verb: Literal["CALL", "CHECK", "END"]
    code: str = ""


@dataclass(frozen=True)
class Claim:
    """A card, held against the calls so far."""

    card: Card
    called: tuple[str, ...]

    def is_marked(self, place: int) -> bool:
        return self.card.squares[place] in (FREE, *self.called)

    def completed_by(self, places: Sequence[int]) -> int | None:
        """The number of the call that marked the last of these squares."""
        if not all(map(self.is_marked, places)):
            return None
        items = (self.card.squares[place] for place in places)
        return 1 + max(self.called.index(item) for item in items if item != FREE)

    @property
    def lines(self) -> list[range]:
        return [line for line in self.card.lines if self.completed_by(line)]

    @property
    def first_line(self) -> int | None:
        return min(filter(None, map(self.completed_by, self.card.lines)), default=None)

    @property
    def full_card(self) -> int | None:
        return self.completed_by(range(len(self.card.squares)))

    @property
    def verdict(self) -> str:
        name = f"Card {self.card.printed_code}"
        if isinstance(self.card, Ticket) and self.lines:
            calls = sorted(filter(None, map(self.completed_by, self.lines)))
            won = [f"{prize} since call {call}" for prize, call in zip(PRIZES, calls, strict=False)]
            return f"{name} has {listed(reversed(won))}."
        if self.full_card:
            return (
                f"{name} is full, since call {self.full_card}. "
                f"Its first line came at call {self.first_line}."
            )
        if self.first_line:
            lines = "a line" if len(self.lines) == 1 else f"{len(self.lines)} lines, the first"
            return f"{name} has {lines} since call {self.first_line}."
        short = min(sum(not self.is_marked(place) for place in line) for line in self.card.lines)
        return f"{name} has no line yet. Its best needs {counted(short, 'more call')}."


@dataclass(frozen=True)
class View:
    card_set: AnySet
    called: tuple[str, ...] = ()
    moves: Sequence[Move] = ()

    said: tuple[str, ...] = ()
    """The caller's words for each call. Where those are a question, only they may be shown."""

    @property
    def is_over(self) -> bool:
        return self.moves[-1:] == (Move("END"),)

    @property
    def claim(self) -> Claim | None:
        """The card that has just been checked."""
        if self.moves and self.moves[-1].verb == "CHECK":
            return Claim(self.card_set.card_with(self.moves[-1].code), self.called)
        return None


@dataclass(frozen=True)
class State:
    shown: View
    to_come: tuple[str, ...]
    to_say: tuple[str, ...]


class Bingo(Rules[State, Move, View]):
    seats = range(1, 2)
    hosted = True
    example = "CALL"
    options = (
        Number("size", "Squares along a side", 5, 3, 5),
        Choice(
            "cards",
            "What is on the cards",
            "numbers",
            {
                "numbers": "Numbers",
                "words": "Words",
                "pictures": "Pictures",
                "ninety": "Tickets for 90 balls",
                THEMED: "Pictures by theme",
                SUMS: "Answers to sums",
            },
        ),
        CLUES,
        THEME,
        *sums.OPTIONS,
    )

    def start(self, setup: Setup) -> State:
        card_set = set_for(setup.options, setup.content)
        chance = Chance(setup.seed)
        calls = tuple(chance.shuffled(card_set.pool, "calls"))
        return State(View(card_set), calls, card_set.said(calls, chance))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if state.shown.is_over else (LEADER,)

    def parse(self, text: str) -> Move:
        verb, _, rest = text.partition(" ")
        if text in ("CALL", "NEXT"):
            return Move("CALL")
        if text == "END":
            return Move("END")
        if verb == "CHECK":
            return Move("CHECK", read_code(rest))
        raise BadNotation(
            f"{quoted(text)} is not a move. Type CALL, END, or CHECK and a card code."
        )

    def format(self, move: Move) -> str:
        return f"{move.verb} {move.code}".strip()

    def split(self, text: str) -> list[str]:
        return re.findall(r"CHECK \S{3} \S{3}(?!\S)|CHECK \S+|\S+", text)

    def apply(self, state: State, seat: Seat, move: Move) -> State:
        shown = replace(state.shown, moves=Trail.of(state.shown.moves).plus(move))
        if move.verb == "CHECK":
            shown.card_set.card_with(move.code)
        if move.verb != "CALL":
            return replace(state, shown=shown)
        if not state.to_come:
            raise IllegalMove("Everything has been called. Check a card, or end the game.")
        called, said = (*shown.called, state.to_come[0]), (*shown.said, state.to_say[0])
        return State(replace(shown, called=called, said=said), state.to_come[1:], state.to_say[1:])

    def outcome(self, state: State) -> Outcome | None:
        if not state.shown.is_over:
            return None
        return Outcome((0,), f"There {_were(len(state.shown.called))}.")

    def view(self, state: State, viewer: Seat | None) -> View:
        return state.shown

    def prompt(self, view: View, seat: Seat, draft: Draft) -> Prompt:
        if not view.called:
            ask = "Give everyone a card, then make the first call."
            prompt = Prompt(ask, buttons=(Button("CALL", "Make the first call", main=True),))
        else:
            more = len(view.called) < len(view.card_set.pool)
            prompt = Prompt(
                "Check a card when someone shouts." if more else "Everything has been called.",
                buttons=(
                    Button("CALL", "Next call", enabled=more, main=more),
                    Button("END", "End the game", group="When it is won", main=not more),
                ),
                entries=(Entry("Card code", prefix="CHECK", button="Check"),),
            )
        if draft[-1:] in [(button.press,) for button in prompt.buttons if button.enabled]:
            return replace(prompt, draft=draft[-1:], move=draft[-1])
        return prompt

    def narrate(self, view: View, mover: Seat, names: Names) -> str:
        if view.is_over:
            return "The caller ended the game."
        if claim := view.claim:
            return claim.verdict
        return f"Call {len(view.called)}: {as_a_sentence(view.said[-1])}"

    def record(self, view: View) -> Sequence[tuple[Seat, Move]]:
        return [(LEADER, move) for move in view.moves]


def as_a_sentence(call: str) -> str:
    """A clue may end as one already."""
    return call if call.endswith((".", "?", "!")) else f"{call}."


def _were(calls: int) -> str:
    return f"{'was' if calls == 1 else 'were'} {counted(calls, 'call')}"


RULES = Bingo()
