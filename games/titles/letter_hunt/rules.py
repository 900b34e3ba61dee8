"""Letter hunt: alone for a target, or all at once with secret lists whose shared words cancel."""

from dataclasses import dataclass, replace

from games.rules import Draft, Entry, IllegalMove, Names, Outcome, Prompt, Rules, Seat, Setup
from games.rules.grid import Cell
from games.rules.seats import CROWD
from games.rules.wording import counted
from games.titles.families.spelling import dictionary, speller
from games.titles.families.spelling.fitness import is_fit
from games.titles.families.spelling.speller import GIVE_UP, HINT, HINT_STEPS
from games.titles.letter_hunt import letters
from games.titles.letter_hunt.letters import CELLS, SHORTEST, SIDE, points
from games.titles.letter_hunt.view import HuntView

STEP_OUT = "STEP-OUT"
"""Made for someone who has left. Nobody waits for them, but they can come back and hunt on."""

COMMANDS = (HINT, GIVE_UP, STEP_OUT)
SQUARES = tuple(str(Cell(cell % SIDE, SIDE - 1 - cell // SIDE)) for cell in CELLS)


@dataclass(frozen=True)
class State:
    grid: str
    on_paper: bool
    lists: dict[Seat, tuple[str, ...]]
    finished: frozenset[Seat] = frozenset()
    away: frozenset[Seat] = frozenset()
    mover: Seat | None = None
    last: str = ""
    hinted: str = ""
    hint_steps: int = 0
    hints: int = 0
    edition: int = 1

    @property
    def sought(self) -> tuple[str, ...]:
        """The words that make a full list."""
        return (letters.common_words if self.edition == 1 else letters.fit_words)(self.grid)

    @property
    def is_alone(self) -> bool:
        return len(self.lists) == 1

    @property
    def left(self) -> list[str]:
        """The sought words that nobody has."""
        found = set().union(*self.lists.values())
        return [word for word in self.sought if word not in found]


class LetterHunt(Rules[State, str, HuntView]):
    seats = range(1, CROWD + 1)
    example = "TEAM"
    simultaneous = True
    passing = STEP_OUT
    edition = 2

    def start(self, setup: Setup) -> State:
        seats = range(1, setup.seats + 1)
        grid = letters.drawn(setup.open_chance, speller.version_dealt(setup))
        return State(grid, bool(setup.printed), dict.fromkeys(seats, ()), edition=setup.edition)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if state.is_alone and not state.left:
            return ()
        return tuple(seat for seat in state.lists if seat not in state.finished | state.away)

    def may_amend(self, state: State) -> tuple[Seat, ...]:
        return tuple(sorted(state.away)) if self.to_act(state) else ()

    def takes_several(self, state: State, seat: Seat) -> bool:
        return not state.is_alone

    def parse(self, text: str) -> str:
        return text if text == STEP_OUT else speller.read_word(text)

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        after = replace(state, mover=seat, last=move, away=state.away - {seat})
        if move == STEP_OUT:
            return replace(after, away=state.away | {seat})
        if move == GIVE_UP:
            return replace(after, finished=state.finished | {seat})
        if move == HINT:
            return _with_a_hint(after)
        if move in state.lists[seat]:
            raise IllegalMove(f"You have {move} already. Look for another.")
        _require_in_the_grid(state.grid, move)
        after = replace(after, lists={**state.lists, seat: (*state.lists[seat], move)})
        return replace(after, hinted="", hint_steps=0) if move == state.hinted else after

    def outcome(self, state: State) -> Outcome | None:
        if self.to_act(state):
            return None
        view = self.view(state, None)
        scores = tuple(view.scores.values())
        top = counted(max(scores), "point")
        longest = letters.fit_words(state.grid)[-1]
        rest = "The sheet’s key has the rest." if state.on_paper else f"The arrows spell {longest}."
        if not state.is_alone:
            return Outcome.by_score(scores, f"Shared words cancel. The top score is {top}. {rest}")
        found = counted(len(view.found), "word") if state.left else "every common word"
        help = f", with {counted(state.hints, 'hint')}" * bool(state.hints)
        reason = f"{view.rank}{'! ' * bool(view.rank)}You found {found} for {top}{help}. {rest}"
        return Outcome((1 if view.rank else 2,), reason, scores)

    def view(self, state: State, viewer: Seat | None) -> HuntView:
        return _sight(state, viewer, is_over=not self.to_act(state))

    def laid_open(self, state: State, viewer: Seat | None) -> HuntView:
        return _sight(state, viewer, is_over=True)

    def is_private(self, view: HuntView, seat: Seat) -> bool:
        return not view.is_alone

    def prompt(self, view: HuntView, seat: Seat, draft: Draft) -> Prompt:
        ask = view.hint or f"Join {SHORTEST} or more touching letters."
        if view.found and not view.is_alone:
            # Behind a cover, nothing else says that a word went in.
            ask = f"You have {counted(len(view.found), 'word')}."
        hints = [speller.hint_button(view.hint_steps)] if view.is_alone else []
        buttons = (speller.rub_out_key(), *hints, speller.stop_button("Finish"))
        entry = Entry("Drag, tap or type a word", button="Enter")
        spots = dict(zip(SQUARES, view.grid, strict=True))
        really = "Stop here? You cannot add more words afterwards."
        return speller.spelling(ask, draft, spots, buttons, entry, really)

    def narrate(self, view: HuntView, mover: Seat, names: Names) -> str:
        if view.last == HINT:
            return "Asked for a hint."
        if view.last in COMMANDS and view.is_alone:
            return "Finished."
        if view.last in COMMANDS:
            return f"{names[mover]} has {'finished' if view.last == GIVE_UP else 'stepped out'}."
        if not view.last:
            return f"{names[mover]} found a word."
        worth, total = points([view.last]), points(view.found)
        is_a_new_rank = view.is_alone and any(total - worth < one <= total for one in view.targets)
        return f"{view.last}: {counted(worth, 'point')}." + f" {view.rank}!" * is_a_new_rank

    def record(self, view: HuntView) -> list[tuple[Seat, str]] | None:
        if view.is_over or view.is_alone:
            return None
        words = [(seat, word) for seat, own in view.lists.items() for word in own]
        return [*words, *((seat, GIVE_UP) for seat in view.lists if seat in view.finished)]

    def scores(self, view: HuntView) -> dict[Seat, int]:
        return view.scores


def _sight(state: State, viewer: Seat | None, is_over: bool) -> HuntView:
    known = state.lists.keys() if is_over or state.is_alone else state.lists.keys() & {viewer}
    shows_the_rest = is_over and not state.on_paper
    return HuntView(
        state.grid,
        seats=len(state.lists),
        total=len(state.sought),
        targets=letters.targets(state.grid),
        finished=state.finished,
        lists={seat: state.lists[seat] for seat in known},
        last=state.last if state.mover in known or state.last in COMMANDS else "",
        hint=speller.hint_for(state.hinted, state.hint_steps, "One has") if state.hinted else "",
        hint_steps=state.hint_steps,
        is_over=is_over,
        missed=tuple(filter(is_fit, state.left)) if shows_the_rest else (),
        longest=letters.fit_words(state.grid)[-1] if shows_the_rest else "",
    )


def _with_a_hint(state: State) -> State:
    if not state.is_alone:
        raise IllegalMove("Hints are only for playing alone. Find a word, or finish.")
    if state.hinted:
        return replace(state, hint_steps=min(HINT_STEPS, state.hint_steps + 1))
    # Half of a three-letter word leaves little to find, so those come last.
    everyday = set(dictionary.everyday())
    word = min(state.left, key=lambda word: (word not in everyday, len(word) == SHORTEST))
    return replace(state, hinted=word, hint_steps=1, hints=state.hints + 1)


def _require_in_the_grid(grid: str, word: str) -> None:
    if len(word) < SHORTEST:
        raise IllegalMove(f"{word} is too short. A word needs {SHORTEST} letters or more.")
    if absent := [letter for letter in word if letter not in grid]:
        raise IllegalMove(f"The grid has no {absent[0]}. Use only its letters.")
    reach = len(letters.route_of(grid, word))
    if reach < len(word):
        letter = word[reach]
        if word[:reach].count(letter) == grid.count(letter):
            raise IllegalMove(f"{word} needs another {letter}. Use each square once in a word.")
        raise IllegalMove(f"After {word[:reach]}, no free {letter} touches. Try another word.")
    speller.require_real(word)


RULES = LetterHunt()
