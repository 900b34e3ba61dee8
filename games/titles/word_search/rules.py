"""Word search for one: name the two ends of each word, or give up and be shown the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from games.lists.languages import Language, language_in
from games.rules import (
    BadNotation,
    Button,
    Draft,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Refusal,
    Rules,
    Seat,
    Setup,
)
from games.rules.grid import Cell, read_cells, write_cells
from games.rules.options import Number, Switch
from games.rules.wording import counted, quoted
from games.titles.families.spelling.letters import letters_of, spellings
from games.titles.families.spelling.small_letters import SMALL
from games.titles.word_search.letter_grid import Run, run_from
from games.titles.word_search.making import EDITIONS, make
from games.titles.word_search.puzzle import Board, Hidden, HiddenWords
from games.titles.word_search.view import SearchView

GIVE_UP = "GIVE-UP"

_ASK_TO_GIVE_UP = "give-up"
_REALLY = "show"
_CARRY_ON = "carry-on"

Move = tuple[Cell, ...]
"""A word's two ends, in either order. No ends at all is giving up."""


@dataclass(frozen=True)
class State:
    puzzle: HiddenWords
    found: tuple[Hidden, ...] = ()
    gave_up: bool = False
    on_paper: bool = False
    small_letters: bool = False
    language: Language | None = None
    spellings: Mapping[str, str] = field(default_factory=dict)


class WordSearch(Rules[State, Move, SearchView]):
    seats = range(1, 2)
    options = (
        Number("columns", "Columns", 10, 8, 15),
        Number("rows", "Rows", 10, 8, 15),
        Switch("diagonals", "Diagonal words"),
        Switch("backwards", "Backwards words"),
        SMALL,
    )
    example = "A1-D1"
    edition = max(EDITIONS)

    def start(self, setup: Setup) -> State:
        edition = setup.printed.version if setup.printed else setup.edition
        puzzle = make(Board.of(setup.options), setup.content, setup.open_chance, edition)
        spelt = spellings(setup.content, SMALL.of(setup.options))
        return State(
            puzzle,
            on_paper=bool(setup.printed),
            small_letters=SMALL.of(setup.options),
            language=language_in(setup.content),
            spellings={one.word: spelt[one.word] for one in puzzle.hidden},
        )

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if self.outcome(state) else (1,)

    def parse(self, text: str) -> Move:
        if text.replace(" ", "-") in (GIVE_UP, "GIVEUP"):
            return ()
        cells = read_cells(text.replace(" TO ", "-"))
        if cells is None or len(cells) != 2:
            raise BadNotation(
                f"{quoted(text)} is not a move. Name the squares of a word’s first and last "
                "letters, like A1-D1, or type GIVE UP."
            )
        return cells

    def format(self, move: Move) -> str:
        return write_cells(move) or GIVE_UP

    def apply(self, state: State, seat: Seat, move: Move) -> State:
        if not move:
            return replace(state, gave_up=True)
        word = _word_between(self.view(state, seat), *move)
        hidden = next(one for one in state.puzzle.hidden if one.word == word)
        run = _line(*move) or ()
        # PLAY counts where it shows inside PLAYED, and is circled there.
        found = hidden if set(run) == set(hidden.run) else Hidden(word, run)
        return replace(state, found=(*state.found, found))

    def outcome(self, state: State) -> Outcome | None:
        found, words = len(state.found), counted(len(state.puzzle.hidden), "word")
        if found == len(state.puzzle.hidden):
            return Outcome((1,), f"You found {'all ' if found > 1 else 'the '}{words}.", (found,))
        if state.gave_up:
            rest = "The sheet’s key has the rest." if state.on_paper else "Dashes show the rest."
            return Outcome((2,), f"You found {found} of {words}. {rest}", (found,))
        return None

    def view(self, state: State, viewer: Seat | None) -> SearchView:
        puzzle = state.puzzle
        found = {one.word for one in state.found}
        missed = (one for one in puzzle.hidden if one.word not in found)
        return SearchView(
            puzzle.board.grid,
            puzzle.rows,
            tuple(one.word for one in puzzle.hidden),
            puzzle.notes,
            state.found,
            missed=tuple(missed) if state.gave_up and not state.on_paper else (),
            gave_up=state.gave_up,
            on_paper=state.on_paper,
            small_letters=state.small_letters,
            language=state.language,
            spellings=state.spellings,
        )

    def prompt(self, view: SearchView, seat: Seat, draft: Draft) -> Prompt:
        if draft[-2:] == (_ASK_TO_GIVE_UP, _REALLY):
            return Prompt("Give up?", draft[-2:], move=GIVE_UP, read_back="Give up")
        if draft[-1:] == (_ASK_TO_GIVE_UP,):
            # Carrying on lies where the first button was, so a double tap does no harm.
            ask, really = "Give up, and see where the rest are?", "Show me"
            if view.on_paper:
                ask, really = "Give up? Only the sheet’s key shows the rest.", "Stop here"
            buttons = (Button(_CARRY_ON, "Keep looking", main=True), Button(_REALLY, really))
            return Prompt(ask, draft[-1:], buttons=buttons)
        ends: Move = ()
        refusal = ""
        for press in draft:
            try:
                ends, refusal = _tapped(view, ends, press), ""
            except Refusal as error:
                ends, refusal = (), str(error)
        picked = tuple(map(str, ends))
        return Prompt(
            _ask(view, ends),
            picked,
            picked,
            view.squares,
            buttons=(Button(_ASK_TO_GIVE_UP, "Give up", quiet=True),),
            move=write_cells(ends) if len(ends) == 2 else None,
            read_back=" to ".join(picked),
            refusal=refusal,
            stretch=True,
        )

    def narrate(self, view: SearchView, mover: Seat, names: Names) -> str:
        if view.gave_up:
            return f"{names[mover]} gave up, with {counted(len(view.to_find), 'word')} to go."
        last = view.found[-1]
        return f"Found {last.word}, {last.run[0]} to {last.run[-1]}."

    def record(self, view: SearchView) -> list[tuple[Seat, Move]]:
        moves: list[Move] = [(one.run[0], one.run[-1]) for one in view.found]
        return [(1, move) for move in ([*moves, ()] if view.gave_up else moves)]

    def scores(self, view: SearchView) -> dict[Seat, int]:
        return {1: len(view.found)}


def _line(start: Cell, end: Cell) -> Run | None:
    across, up = end.column - start.column, end.row - start.row
    steps = max(abs(across), abs(up))
    if not steps or {abs(across), abs(up)} - {0, steps}:
        return None
    return run_from(start, (across // steps, up // steps), steps + 1)


def _word_between(view: SearchView, start: Cell, end: Cell) -> str:
    """No word is in the grid by accident, so the letters alone say whether this is one."""
    view.grid.require(start)
    view.grid.require(end)
    run = _line(start, end)
    if run is None:
        raise IllegalMove("Choose two different squares in a straight line.")
    letters = "".join(map(view.letter, run))
    spelt = [
        one for way in (letters, letters[::-1]) for one in view.words if letters_of(one) == way
    ]
    # WAS and SAW may both be listed, and each needs squares of its own.
    circled = [one.word for one in view.found if set(one.run) == set(run)]
    word = next(iter([*circled, *(one for one in spelt if one in view.to_find), *spelt]), None)
    if word is None:
        raise IllegalMove(f"{letters} is not on the list. Start again from a word’s first letter.")
    if word not in view.to_find:
        raise IllegalMove(f"You have found {word} already. Look for another word.")
    return word


def _tapped(view: SearchView, ends: Move, press: str) -> Move:
    if press == _CARRY_ON:
        return ()
    cell = Cell.named(press)
    view.grid.require(cell)
    if ends == (cell,):
        return ()
    # A tap that is out of line with the first is a change of mind.
    if len(ends) != 1 or _line(ends[0], cell) is None:
        return (cell,)
    _word_between(view, ends[0], cell)
    return (ends[0], cell)


def _ask(view: SearchView, ends: Move) -> str:
    if ends:
        return f"From {view.letter(ends[0])} at {ends[0]}: now tap the word’s last letter."
    return f"Drag along a word, or tap its ends. {len(view.to_find)} to go."


RULES = WordSearch()
