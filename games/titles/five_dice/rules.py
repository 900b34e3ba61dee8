"""Five dice. A move is ROLL, KEEP-335 or a box. Real dice are told as 33356."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from games.rules import BadNotation, Draft, IllegalMove, Names, Outcome, Prompt, Rules, Seat, Setup
from games.rules.chance import Chance
from games.rules.wording import counted, listed, quoted
from games.titles.families.dice.cup import OWN_DICE, Cup
from games.titles.five_dice import prompts
from games.titles.five_dice.boxes import BOXES, PLACES, Dice
from games.titles.five_dice.table import DICE, KEEP, ROLL, SKIP, Table


@dataclass(frozen=True)
class State:
    table: Table
    cup: Cup


class FiveDice(Rules[State, str, Table]):
    seats = range(1, 7)
    options = (OWN_DICE,)
    example = f"{KEEP}66"
    skipping = SKIP

    def start(self, setup: Setup) -> State:
        cards = ((None,) * len(BOXES),) * setup.seats
        return State(Table(OWN_DICE.of(setup.options), cards), Cup(Chance(setup.seed)))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if state.table.is_over else (state.table.mover,)

    def parse(self, text: str) -> str:
        if text in (ROLL, SKIP, *PLACES) or re.fullmatch(f"[1-6]{{5}}|{KEEP}[1-6]{{1,4}}", text):
            return text
        raise BadNotation(
            f"{quoted(text)} is not a move. Type ROLL, the dice to keep as in {self.example}, "
            f"or a box: {listed(PLACES, 'or')}."
        )

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        table = state.table
        if move == SKIP:
            return replace(state, table=table.scored(table.card.index(None), 0))
        if move.isdecimal():
            if table.rolls or not table.own_dice:
                raise IllegalMove("The screen is rolling the dice, so they cannot be typed in.")
            return replace(state, table=replace(table, dice=tuple(map(int, move))))
        if move != ROLL and not table.dice:
            raise IllegalMove("Roll the dice first.")
        if (place := PLACES.get(move)) is not None:
            if table.card[place] is not None:
                raise IllegalMove(f"You have filled {BOXES[place].name}. Choose an empty box.")
            return replace(state, table=table.scored(place, BOXES[place].score(table.dice)))
        if not table.rolls_left:
            raise IllegalMove("There are no rolls left. Choose a box.")
        fresh, cup = state.cup.roll(DICE)
        return State(table.rolled(fresh, _kept(table, move.partition(KEEP)[2])), cup)

    def outcome(self, state: State) -> Outcome | None:
        if not state.table.is_over:
            return None
        totals = state.table.totals
        return Outcome.by_score(
            totals, f"All twelve boxes are full. The top score is {max(totals)}."
        )

    def view(self, state: State, viewer: Seat | None) -> Table:
        return state.table

    def prompt(self, view: Table, seat: Seat, draft: Draft) -> Prompt:
        return prompts.prompt(view, draft)

    def narrate(self, view: Table, mover: Seat, names: Names) -> str:
        if view.dice:
            return f"{names[mover]} rolled {listed(sorted(view.dice))}."
        points = counted(view.cards[mover - 1][view.filled] or 0, "point")
        return f"{names[mover]} scored {points} in {BOXES[view.filled].name}."

    def record(self, view: Table) -> None:
        return None

    def scores(self, view: Table) -> dict[Seat, int]:
        return dict(enumerate(view.totals, 1))


def _kept(table: Table, faces: str) -> Dice:
    """Of dice that are alike, those that were kept before come first."""
    wanted, kept = Counter(map(int, faces)), []
    for at in sorted(range(len(table.dice)), key=lambda at: at not in table.kept):
        if wanted[table.dice[at]]:
            wanted[table.dice[at]] -= 1
            kept.append(at)
    if wanted.total():
        raise IllegalMove(f"You cannot keep those. Your dice are {listed(sorted(table.dice))}.")
    return tuple(sorted(kept))


RULES = FiveDice()
