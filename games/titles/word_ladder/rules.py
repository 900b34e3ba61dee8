"""Word ladder for one: change a letter at a time until the goal is reached."""

from dataclasses import dataclass, replace

from games.rules import (
    Button,
    Draft,
    Entry,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.keyboard import QWERTY
from games.rules.wording import counted
from games.titles.families.spelling import speller
from games.titles.families.spelling.speller import GIVE_UP, HINT, HINT_STEPS
from games.titles.word_ladder import hints
from games.titles.word_ladder.making import LETTERS, PAR, Ladder, ladders, model_answer
from games.titles.word_ladder.words import changes

STEP_BACK = "STEP-BACK"

_BACK = "back"
_KEYS = (
    *(Button(letter, letter, "Letters", types=letter) for letter in QWERTY),
    speller.rub_out_key("Letters"),
)


@dataclass(frozen=True)
class LadderView:
    rungs: Ladder
    """From the start to where the player is."""

    goal: str
    par: int
    last: str = ""
    hint: str = ""
    hint_steps: int = 0

    answer: Ladder = ()
    """Once it is over, for a player who did not make par."""


@dataclass(frozen=True)
class State:
    answer: Ladder
    rungs: Ladder
    on_paper: bool = False
    last: str = ""
    hint: hints.Hint | None = None
    hints_taken: int = 0
    edition: int = 1

    @property
    def has_arrived(self) -> bool:
        return self.rungs[-1] == self.answer[-1]

    @property
    def over_par(self) -> int:
        return len(self.rungs) - len(self.answer)


class WordLadder(Rules[State, str, LadderView]):
    seats = range(1, 2)
    options = (LETTERS, PAR)
    example = "CORD"
    edition = 2

    def start(self, setup: Setup) -> State:
        answer = next(ladders(setup.options, setup.open_chance, speller.version_dealt(setup)))
        return State(answer, answer[:1], bool(setup.printed), edition=setup.edition)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if state.has_arrived or state.last == GIVE_UP else (1,)

    def parse(self, text: str) -> str:
        return STEP_BACK if text.replace(" ", "-") == STEP_BACK else speller.read_word(text)

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        state = replace(state, last=move)
        if move == GIVE_UP:
            return replace(state, hint=None)
        if move == HINT:
            return _hinted(state)
        if move == STEP_BACK:
            return _stepped_back(state)
        _require_a_step(state.rungs, move)
        # As on paper, the goal is already written, so the last step takes itself.
        goal = state.answer[-1:] if len(changes(move, state.answer[-1])) == 1 else ()
        return replace(state, rungs=(*state.rungs, move, *goal), hint=None)

    def outcome(self, state: State) -> Outcome | None:
        if self.to_act(state):
            return None
        if not state.has_arrived:
            return Outcome((2,), f"You gave up. {_where_to_look(state)}".strip())
        over = state.over_par
        verdict = f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "par"
        help = f", with {counted(state.hints_taken, 'hint')}" * bool(state.hints_taken)
        steps = f"{len(state.rungs) - 1} steps{help}"
        return Outcome((1,), f"You reached {state.rungs[-1]} in {steps}. That is {verdict}.")

    def view(self, state: State, viewer: Seat | None) -> LadderView:
        fell_short = state.over_par > 0 if state.has_arrived else state.last == GIVE_UP
        return LadderView(
            state.rungs,
            state.answer[-1],
            len(state.answer) - 1,
            state.last,
            hints.tell(state.hint, state.rungs) if state.hint else "",
            state.hint.told if state.hint else 0,
            model_answer(state.answer) if fell_short and not state.on_paper else (),
        )

    def laid_open(self, state: State, viewer: Seat | None) -> LadderView:
        return self.view(replace(state, last=GIVE_UP, hint=None), viewer)

    def prompt(self, view: LadderView, seat: Seat, draft: Draft) -> Prompt:
        ask = view.hint or f"Change one letter of {view.rungs[-1]}, on the way to {view.goal}."
        back = Button(_BACK, "Step back", enabled=len(view.rungs) > 1)
        if back.enabled and draft[-1:] == (_BACK,):
            return Prompt(ask, draft[-1:], move=STEP_BACK)
        tools = (back, speller.hint_button(view.hint_steps), speller.stop_button("Give up"))
        entry = Entry("The next word", button="Enter")
        return speller.spelling(ask, draft, {}, (*_KEYS, *tools), entry, "Give up on this ladder?")

    def narrate(self, view: LadderView, mover: Seat, names: Names) -> str:
        if view.last in (HINT, GIVE_UP):
            return "Asked for a hint." if view.last == HINT else "Gave up."
        if view.last == STEP_BACK:
            return f"Stepped back to {view.rungs[-1]}."
        arrival = f" It leads to {view.goal}." * (view.rungs[-1] == view.goal)
        return f"Step {view.rungs.index(view.last)} is {view.last}.{arrival}"

    def record(self, view: LadderView) -> None:
        return None


def _where_to_look(state: State) -> str:
    answer = model_answer(state.answer)
    if not answer:
        return ""
    if state.on_paper:
        return "The sheet’s key has a ladder."
    return "Here is a par ladder." if len(answer) == len(state.answer) else "Here is a ladder."


def _hinted(state: State) -> State:
    if hint := state.hint:
        return replace(state, hint=replace(hint, told=min(HINT_STEPS, hint.told + 1)))
    hint = hints.find(state.rungs, state.answer, state.edition)
    return replace(state, hint=hint, hints_taken=state.hints_taken + 1)


def _stepped_back(state: State) -> State:
    """A hint stays for as long as the rung that it is about."""
    rungs = state.rungs[:-1]
    if not rungs:
        raise IllegalMove(f"You are at the start. Change one letter of {state.rungs[0]}.")
    hint = state.hint if state.hint and state.hint.rung in rungs else None
    return replace(state, rungs=rungs, hint=hint)


def _require_a_step(rungs: Ladder, word: str) -> None:
    here = rungs[-1]
    if len(word) != len(here):
        has = counted(len(word), "letter")
        raise IllegalMove(f"{word} has {has}. Type a whole word of {len(here)}.")
    if word == here:
        raise IllegalMove(f"You are on {here}. Change one of its letters.")
    if word in rungs:
        raise IllegalMove(f"{word} is on your ladder already. Step back to return to it.")
    if (changed := len(changes(here, word))) > 1:
        raise IllegalMove(f"{word} changes {changed} letters of {here}. Change only one.")
    speller.require_real(word)


RULES = WordLadder()
