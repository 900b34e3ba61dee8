"""The rules of every puzzle: write, rub out, undo, ask for a hint, and finish."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from games.puzzles import pencil, picking, progress, queries, tasks
from games.puzzles.moves import EMPTY, Command, Move, Query, Written, read_move, write_move
from games.puzzles.picked import Picked
from games.puzzles.progress import TIDY_PENCIL, Page, Progress, PuzzleView
from games.puzzles.prompts import IN_INK, prompt_for
from games.puzzles.puzzle import Puzzle
from games.rules import Draft, IllegalMove, Names, Outcome, Prompt, Rules, Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Value
from games.rules.wording import counted, listed, quoted

_NEWS = {
    Command.UNDO: "Undone.",
    Command.REDO: "Done again.",
    Command.RESTART: "Started again. Undo brings it all back.",
    Command.PENCIL_ALL: "Filled in the pencil marks.",
    Command.HINT: "Asked for a hint.",
    Command.GIVE_UP: "Asked for the answer.",
}

_NO_PENCIL = "This puzzle has no pencil marks."


class PuzzleRules(Rules[Progress, Move, PuzzleView]):
    seats = range(1, 2)

    def __init__(self, kind: type[Puzzle], example: str) -> None:
        self.kind, self.options, self.example = kind, kind.options, example
        self.edition = TIDY_PENCIL if kind.entered_by == "keys" else 1

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        settled = super().settle(options)
        self.kind.grades(settled)
        return settled

    def start(self, setup: Setup) -> Progress:
        """A match brings its puzzle. Only a guide's figure or a command has one made here."""
        if rows := setup.content.get(progress.KIND):
            row = rows[0]
        else:
            grade = self.kind.grades(setup.options)[0]
            row = tasks.made(self.kind, setup.options, grade, Chance(setup.seed), setup.content)
        puzzle = self.kind.read(row["clues"])
        page = Page(tuple(puzzle.givens), (0,) * len(puzzle.places))
        return Progress(
            puzzle,
            progress.answer_in(row),
            page,
            edition=setup.edition,
            on_paper=bool(setup.printed),
            is_a_lesson="lesson" in row,
            is_set=progress.SET in row,
        )

    def to_act(self, state: Progress) -> tuple[Seat, ...]:
        return () if state.gave_up or state.is_solved else (1,)

    def parse(self, text: str) -> Move:
        return read_move(text)

    def format(self, move: Move) -> str:
        return write_move(move)

    def apply(self, state: Progress, seat: Seat, move: Move) -> Progress:
        if isinstance(move, Query):
            return self._queried(state, seat, move)
        page, after = state.page, replace(state, last=move, taps=0)
        match move:
            case Command.HINT:
                return _hinted(state)
            case Command.CHECK:
                return replace(after, checks=state.checks + 1, checked=())
            case Command.GIVE_UP if state.is_set:
                raise IllegalMove("Only whoever set this has the answers. Try a hint.")
            case Command.GIVE_UP if state.on_paper:
                raise IllegalMove("Only the sheet’s key has the whole answer. Try a hint.")
            case Command.GIVE_UP:
                return after
            # With nothing to undo or redo these do nothing, since a page may send them ahead.
            case Command.UNDO:
                undone = replace(page, behind=state.undone)
                return replace(after, page=page.behind, undone=undone) if page.behind else after
            case Command.REDO:
                again = state.undone
                return (
                    replace(after, page=replace(again, behind=page), undone=again.behind)
                    if again
                    else after
                )
            case Command.RESTART:
                fresh = Page(tuple(state.puzzle.givens), (0,) * len(page.notes), page)
            case Command.PENCIL_ALL if state.puzzle.entered_by != "keys":
                raise IllegalMove(_NO_PENCIL)
            case Command.PENCIL_ALL:
                fresh = pencil.filled_in(state.puzzle, page)
            case _:
                fresh = written(state.puzzle, page, move, state.edition)
                after = replace(after, pen=move[-1].symbol)
        if state.edition >= TIDY_PENCIL and _is_in_pencil(move):
            after = replace(after, taps=state.taps)
        return after if fresh == page else replace(after, page=fresh, undone=None)

    def _queried(self, state: Progress, seat: Seat, query: Query) -> Progress:
        """To reveal what is right already only checks it, and costs no hint."""
        if query.reveals and (written := queries.revealed(state, query)):
            return replace(self.apply(state, seat, written), hints=state.hints + 1)
        places = tuple(queries.places_of(state.puzzle, query))
        return replace(self.apply(state, seat, Command.CHECK), checked=places)

    def outcome(self, state: Progress) -> Outcome | None:
        if self.to_act(state):
            return None
        reward = state.puzzle.reward()
        if state.gave_up:
            return Outcome((2,), f"Here is the answer. {reward}".strip())
        if state.puzzle.is_for_a_child:
            return Outcome((1,), reward or "You did it!")
        help = f"with {counted(state.hints, 'hint')}" if state.hints else "with no hints"
        return Outcome((1,), f"{reward} Solved {help}.".strip())

    def view(self, state: Progress, viewer: Seat | None) -> PuzzleView:
        return state.view()

    def prompt(self, view: PuzzleView, seat: Seat, draft: Draft) -> Prompt:
        if isinstance(view.puzzle, Picked):
            return picking.prompt_for(view, view.puzzle, draft)
        return prompt_for(view, draft)

    def narrate(self, view: PuzzleView, mover: Seat, names: Names) -> str:
        move = view.last or ()
        if move is Command.CHECK and view.checked:
            return queries.verdict(view)
        if move is Command.CHECK:
            wrong = counted(len(view.wrong), "thing is", "things are")
            return f"{wrong} wrong." if view.wrong else "All that you have put in is right."
        if isinstance(move, Command):
            return _NEWS[move]
        if view.puzzle.entered_by == "trail":
            verb = "went back" if move[-1].symbol == EMPTY else f"went on to {move[-1].place}"
            return f"The line {verb}."
        more = f" And {len(move) - 1} more." if move[1:] else ""
        return _said(view.puzzle, move[0]) + more

    def record(self, view: PuzzleView) -> None:
        return None


def _hinted(state: Progress) -> Progress:
    """The next part of a hint. One that is all told gives way once the page has changed."""
    is_spent = state.taps == state.most_taps and state.page != state.asked_at
    if state.taps and not is_spent:
        return replace(state, last=Command.HINT, taps=min(state.most_taps, state.taps + 1))
    return replace(state, last=Command.HINT, taps=1, hints=state.hints + 1, asked_at=state.page)


def _is_in_pencil(move: Command | tuple[Written, ...]) -> bool:
    if isinstance(move, Command):
        return move is Command.PENCIL_ALL
    return all(one.in_pencil for one in move)


def written(puzzle: Puzzle, page: Page, move: tuple[Written, ...], edition: int) -> Page:
    entries, notes = list(page.entries), list(page.notes)
    for one in _square_by_square(puzzle, move):
        place = puzzle.numbers.get(one.place)
        if place is None:
            raise IllegalMove(f"{quoted(one.place)} is not a place to write in this puzzle.")
        if puzzle.givens[place] is not None:
            raise IllegalMove(f"{one.place} is part of the puzzle, so it cannot be changed.")
        if one.in_pencil and not puzzle.pencil_marks:
            raise IllegalMove(_NO_PENCIL)
        if one.in_pencil and edition >= TIDY_PENCIL and _holds_a_digit(puzzle, entries[place]):
            raise IllegalMove(IN_INK)
        symbols = () if one.symbol == EMPTY else one.symbol if one.in_pencil else (one.symbol,)
        values = {_value(puzzle, symbol, one.in_pencil) for symbol in symbols}
        if isinstance(puzzle, Picked):
            for value in (value for value in values if not puzzle.accepts(place, value)):
                raise IllegalMove(puzzle.not_quite(place, value))
        if one.in_pencil:
            notes[place] = sum(1 << value for value in values)
            entries[place] = entries[place] if puzzle.jottings else None
        else:
            entries[place] = next(iter(values), None)
            # A jotting is about the mark that it stands by, and lasts as long as there is one.
            if not puzzle.jottings or entries[place] in (None, puzzle.blank):
                notes[place] = 0
        if twin := puzzle.places[place].twin:
            for other in (n for n, one in enumerate(puzzle.places) if one.twin == twin):
                entries[other] = entries[place]
    tidied = tuple(puzzle.tidied(entries))
    if puzzle.entered_by == "trail" and any(
        one.symbol != EMPTY and not one.in_pencil and tidied[puzzle.numbers[one.place]] is None
        for one in move[-1:]
    ):
        raise IllegalMove(f"{move[-1].place} does not join on to your line.")
    fresh = Page(tidied, tuple(notes), page)
    return pencil.tidied(puzzle, page, fresh) if edition >= TIDY_PENCIL else fresh


def _holds_a_digit(puzzle: Puzzle, value: int | None) -> bool:
    return puzzle.entered_by == "keys" and value is not None


def _square_by_square(puzzle: Puzzle, move: tuple[Written, ...]) -> Iterator[Written]:
    """A whole word passes over any letters that were given."""
    runs = {run.name: run for run in puzzle.runs}
    for one in move:
        if (run := runs.get(one.place)) is None:
            yield one
            continue
        letters = EMPTY * len(run.places) if one.symbol == EMPTY else one.symbol
        if len(letters) != len(run.places):
            raise IllegalMove(
                f"{run.label.capitalize()} has {len(run.places)} letters, and {quoted(letters)} "
                f"has {len(letters)}."
            )
        for place, letter in zip(run.places, letters, strict=True):
            if (given := puzzle.givens[place]) is None:
                yield Written(puzzle.places[place].name, letter, one.in_pencil)
            elif letter != EMPTY and _value(puzzle, letter) != given:
                raise IllegalMove(
                    f"Letter {run.places.index(place) + 1} of {run.label} is {puzzle.words[given]}."
                )


def _value(puzzle: Puzzle, symbol: str, in_pencil: bool = False) -> int:
    values = puzzle.pencil_marks if in_pencil else puzzle.values
    symbols = [value.symbol for value in values]
    if symbol not in symbols:
        choices = f"{symbols[0]} to {symbols[-1]}" if len(symbols) > 4 else listed(symbols, "or")
        raise IllegalMove(f"{quoted(symbol)} cannot go in this puzzle. Choose {choices}.")
    return values[symbols.index(symbol)].number


def _said(puzzle: Puzzle, one: Written) -> str:
    if run := next((run for run in puzzle.runs if run.name == one.place), None):
        is_empty = one.symbol == EMPTY
        return f"Rubbed out {run.label}." if is_empty else f"Wrote {one.symbol} for {run.label}."
    if one.symbol == EMPTY:
        return f"Rubbed out {one.place}."
    if one.in_pencil:
        words = (mark.word for mark in puzzle.pencil_marks if mark.symbol in one.symbol)
        return f"{one.place} {'is' if puzzle.jottings else 'may be'} {listed(words, 'or')}."
    return f"{one.place} is {puzzle.words[_value(puzzle, one.symbol)]}."
