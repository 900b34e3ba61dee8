"""Bulls and cows: alone against a drawn code, or two players against each other's."""

import re
from dataclasses import dataclass, replace

from games.rules import (
    BadNotation,
    Draft,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.chance import Chance
from games.rules.options import Number
from games.rules.wording import counted
from games.titles.bulls_and_cows.codes import DIGITS, LENGTH, Clue, clue, drawn
from games.titles.bulls_and_cows.view import CodeView
from games.titles.families.guessing.keys import keys

_REPEATED = "The four digits must all be different. Change one that is repeated."


@dataclass(frozen=True)
class State:
    seats: int
    most_guesses: int
    sought: tuple[str, ...]
    """For each seat, the code that it is trying to find. Empty until the other seat sets it."""

    ready: tuple[Seat, ...] = ()
    clues: tuple[Clue, ...] = ()


class BullsAndCows(Rules[State, str, CodeView]):
    seats = range(1, 3)
    options = (Number("guesses", "Guesses each", 10, 5, 12),)
    example = "1234"
    simultaneous = True

    def start(self, setup: Setup) -> State:
        sought = (drawn(Chance(setup.seed)),) if setup.seats == 1 else ("", "")
        return State(setup.seats, int(setup.options["guesses"]), sought)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if not all(state.sought):
            return tuple(seat for seat in (1, 2) if seat not in state.ready)
        return () if self.outcome(state) else (len(state.clues) % state.seats + 1,)

    def parse(self, text: str) -> str:
        # No refusal quotes the text, which may be most of a secret code.
        code = re.sub(r"[-,. ]", "", text)
        if not re.fullmatch(f"[0-9]{{{LENGTH}}}", code):
            raise BadNotation("A code is four digits from 0 to 9. Type one like 1234.")
        if len(set(code)) < LENGTH:
            raise BadNotation(_REPEATED)
        return code

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        if not all(state.sought):
            sought = (state.sought[0], move) if seat == 1 else (move, state.sought[1])
            return replace(state, sought=sought, ready=(*state.ready, seat))
        if any(one.guess == move for one in state.clues[seat - 1 :: state.seats]):
            raise IllegalMove(_tried_already(move))
        return replace(state, clues=(*state.clues, clue(move, state.sought[seat - 1])))

    def outcome(self, state: State) -> Outcome | None:
        rounds, part_round = divmod(len(state.clues), state.seats)
        if part_round or not rounds:
            return None
        cracked = [one.cracked for one in state.clues[-state.seats :]]
        if not any(cracked) and rounds < state.most_guesses:
            return None
        guesses = counted(rounds, "guess", "guesses")
        if state.seats == 1:
            if cracked[0]:
                return Outcome((1,), f"The code was {state.sought[0]}, found in {guesses}.")
            return Outcome((2,), f"No guesses are left. The code was {state.sought[0]}.")
        if all(cracked):
            return Outcome((1, 1), f"Both codes were found in {guesses}.")
        if not any(cracked):
            return Outcome((1, 1), f"Neither code was found in {guesses}.")
        winner = cracked.index(True) + 1
        return Outcome.won_by(
            winner, f"The code {state.sought[winner - 1]} was found in {guesses}."
        )

    def view(self, state: State, viewer: Seat | None) -> CodeView:
        return self._sight(state, viewer, over=self.outcome(state) is not None)

    def laid_open(self, state: State, viewer: Seat | None) -> CodeView:
        return self._sight(state, viewer, over=True)

    def _sight(self, state: State, viewer: Seat | None, over: bool) -> CodeView:
        sought = {
            seeker: code
            for seeker, code in enumerate(state.sought, 1)
            if code and (over or (state.seats == 2 and viewer == 3 - seeker))
        }
        return CodeView(state.seats, state.most_guesses, state.ready, sought, state.clues)

    def is_private(self, view: CodeView, seat: Seat) -> bool:
        return view.must_set(seat)

    def prompt(self, view: CodeView, seat: Seat, draft: Draft) -> Prompt:
        tried = {one.guess for one in view.clues_of(seat)}
        code, refusal = "", ""
        for press in draft:
            refusal = _fault(code, press, tried)
            code += "" if refusal else press
        whole = len(code) == LENGTH
        return Prompt(
            _ask(view, seat, code),
            tuple(code),
            buttons=keys(DIGITS, "Digits", DIGITS if whole else code),
            move=code if whole else None,
            confirm=True,
            read_back=" ".join(code),
            refusal=refusal,
        )

    def narrate(self, view: CodeView, mover: Seat, names: Names) -> str:
        if not view.clues:
            return f"{names[mover]} set a code."
        last = view.clues[-1]
        answer = "4 bulls, which is the code" if last.cracked else last.answer
        return f"{names[mover]} guessed {last.guess}: {answer}."

    def record(self, view: CodeView) -> list[tuple[Seat, str]]:
        codes = [(seat, view.sought[3 - seat]) for seat in view.ready if 3 - seat in view.sought]
        return [*codes, *((at % view.seats + 1, one.guess) for at, one in enumerate(view.clues))]


def _tried_already(code: str) -> str:
    return f"You have tried {code} already. Choose another."


def _fault(code: str, press: str, tried: set[str]) -> str:
    if press not in set(DIGITS):
        return "That is not a digit. Choose one from 0 to 9."
    if len(code) == LENGTH:
        return "You have four digits already. Confirm them, or unpick one."
    if press in code:
        return _REPEATED
    return _tried_already(code + press) if code + press in tried else ""


def _ask(view: CodeView, seat: Seat, code: str) -> str:
    setting = view.must_set(seat)
    if len(code) == LENGTH:
        return f"Hide {' '.join(code)} as your code?" if setting else f"Guess {' '.join(code)}?"
    if code:
        return f"{' '.join(code)} so far. Choose {counted(LENGTH - len(code), 'more digit')}."
    if setting:
        return "Choose four different digits for your secret code."
    if view.clues and view.clues[-1].cracked:
        return "One last guess, to draw."
    return "Guess four digits."


RULES = BullsAndCows()
