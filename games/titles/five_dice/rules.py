"""Five dice. A move is ROLL, KEEP-335 or a box. Real dice are told as 33356.

KEEP-X3X35 says which dice to keep where some are alike: each X is rolled again.
"""

import re
from dataclasses import dataclass, replace

from games.rules import BadNotation, Draft, IllegalMove, Names, Outcome, Prompt, Rules, Seat, Setup
from games.rules.chance import Chance
from games.rules.traits import Rolled, TappedQuickly
from games.rules.wording import counted, listed, quoted
from games.titles.families.dice.cup import OWN_DICE, Cup
from games.titles.five_dice import prompts
from games.titles.five_dice.boxes import BOXES, PLACES, Dice
from games.titles.five_dice.throws import AGAIN, DICE, KEEP, ROLL, SKIP, Throws

_DICE_OR_KEPT = re.compile(rf"[1-6]{{5}}|{KEEP}([1-6]{{1,4}}|(?=.*{AGAIN})[1-6{AGAIN}]{{5}})")


@dataclass(frozen=True)
class State:
    table: Throws
    cup: Cup


class FiveDice(Rules[State, str, Throws], Rolled, TappedQuickly):
    seats = range(1, 7)
    options = (OWN_DICE,)
    example = f"{KEEP}66"
    skipping = SKIP
    own_dice = OWN_DICE
    quick = frozenset((*prompts.DIE_NAMES, prompts.RUB_OUT.press))

    def start(self, setup: Setup) -> State:
        cards = ((None,) * len(BOXES),) * setup.seats
        return State(Throws(OWN_DICE.of(setup.options), cards), Cup(Chance(setup.seed)))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if state.table.is_over else (state.table.mover,)

    def parse(self, text: str) -> str:
        if text in (ROLL, SKIP, *PLACES) or _DICE_OR_KEPT.fullmatch(text):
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

    def view(self, state: State, viewer: Seat | None) -> Throws:
        return state.table

    def prompt(self, view: Throws, seat: Seat, draft: Draft) -> Prompt:
        return prompts.prompt(view, draft)

    def narrate(self, view: Throws, mover: Seat, names: Names) -> str:
        if view.dice:
            return f"{names[mover]} rolled {listed(sorted(view.dice))}."
        points = counted(view.cards[mover - 1][view.filled] or 0, "point")
        return f"{names[mover]} scored {points} in {BOXES[view.filled].name}."

    def record(self, view: Throws) -> None:
        return None

    def scores(self, view: Throws) -> dict[Seat, int]:
        return dict(enumerate(view.totals, 1))


def _kept(table: Throws, faces: str) -> Dice:
    wanted = tuple(int(face) for face in faces if face != AGAIN)
    if AGAIN in faces:
        kept = tuple(at for at, face in enumerate(faces) if face != AGAIN)
        if tuple(table.dice[at] for at in kept) != wanted:
            raise IllegalMove(
                f"You cannot keep those. From the left, you have {listed(table.dice)}."
            )
        return kept
    kept = table.showing(wanted)
    if len(kept) < len(wanted):
        raise IllegalMove(f"You cannot keep those. Your dice are {listed(sorted(table.dice))}.")
    return kept


RULES = FiveDice()
