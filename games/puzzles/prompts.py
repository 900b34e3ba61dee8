"""Builds a puzzle's move from presses, for a lesson and for a browser with no scripts."""

from games.puzzles.moves import EMPTY, MOST_WRITTEN, Command, Written, write_move
from games.puzzles.progress import PuzzleView
from games.puzzles.puzzle import Hint, Puzzle, Value
from games.puzzles.trail import Trail
from games.rules import Button, Draft, Prompt

KEYS = "Keys"
KEY, RUB_OUT, PENCIL, FILL_IN = "key-", "rub-out", "pencil", "fill-in"

IN_INK = "That square is filled in. Rub it out first, or switch the pencil off."

_COMMANDS = {command.lower(): command for command in Command}
_ASKS = {
    "keys": "Choose a square, and then what goes in it.",
    "number": "Choose a place, and then type its number.",
    "letters": "Choose a square, and then its letter.",
    "taps": "Tap a place to mark it. Tap it again to change the mark.",
    "trail": "Trace the line from the start, or tap your way along.",
}


def keys_of(puzzle: Puzzle) -> list[Value]:
    if puzzle.entered_by == "number":
        return [Value(digit, str(digit), str(digit)) for digit in (*range(1, 10), 0)]
    return [] if puzzle.entered_by == "trail" else list(puzzle.values)


def prompt_for(view: PuzzleView, draft: Draft) -> Prompt:
    puzzle = view.puzzle
    free = frozenset(
        one.name for one, given in zip(puzzle.places, puzzle.givens, strict=True) if given is None
    )
    keys = {KEY + value.symbol.lower(): value for value in keys_of(puzzle)}
    starts = {
        run.name: name
        for run in puzzle.runs
        for name in (puzzle.places[n].name for n in reversed(run.places))
        if name in free
    }
    place, pressed, pencil, move, refusal = "", list[str](), False, None, ""
    for press in draft:
        move, refusal = None, ""
        if press in _COMMANDS and not view.is_a_lesson:
            move = str(_COMMANDS[press])
        elif press == FILL_IN and view.hint and view.hint.answer:
            move = write_move(filling_in(puzzle, view.hint))
        elif press == PENCIL and puzzle.entered_by == "keys":
            pencil = not pencil
        elif press in free and puzzle.entered_by == "number" and pressed and press != place:
            refusal = "Confirm that number first, or rub it out."
        elif press in free and puzzle.entered_by in ("keys", "number", "letters"):
            place, pressed = press, []
        elif press in starts:
            place, pressed = starts[press], []
        elif press in free:
            move, refusal = _tapped(view, press, keys[pressed[0]] if pressed else None)
        elif press in keys and puzzle.entered_by == "taps":
            pressed = [press]
        elif press not in keys and press != RUB_OUT:
            refusal = "That cannot be changed. Choose an empty place."
        elif not place:
            refusal = "Choose a place first."
        elif press == RUB_OUT:
            move = f"{place}={EMPTY}"
        elif puzzle.entered_by == "number":
            pressed = [*pressed, press][-3:]
        elif pencil and view.entries[puzzle.numbers[place]] is not None:
            refusal = IN_INK
        else:
            move = _keyed(view, place, keys[press], pencil)
    ask = _ASKS[puzzle.entered_by]
    is_typing = bool(puzzle.entered_by == "number" and pressed and not move)
    if view.is_a_lesson and puzzle.entered_by == "taps":
        ask = "Choose a mark below, and then tap its place."
    if is_typing:
        number = int("".join(keys[press].symbol for press in pressed))
        ask = f"You have typed {number}. Type another digit, or press Confirm."
        move = f"{place}={number}" if number in puzzle.words else None
    buttons = [
        Button(
            press,
            value.word.capitalize(),
            KEYS,
            chosen=press in pressed if puzzle.entered_by == "taps" else None,
        )
        for press, value in keys.items()
    ]
    if view.can_give_up:
        buttons.append(Button(Command.GIVE_UP.lower(), "Show the answer", quiet=True))
    picked = (place,) if place else ()
    return Prompt(
        ask,
        (*[PENCIL] * pencil, *picked, *pressed),
        picked,
        free,
        tuple(buttons),
        move=move,
        confirm=is_typing or (view.is_a_lesson and puzzle.entered_by == "number" and not move),
        refusal=refusal,
    )


def filling_in(puzzle: Puzzle, hint: Hint) -> tuple[Written, ...]:
    """The move that does what a hint's last tap says. Its digits come last, to tidy its marks."""
    symbols = {value.number: value.symbol for value in puzzle.values}
    notes = (pencilled(puzzle, place, marks) for place, marks in hint.notes)
    entries = (
        Written(puzzle.places[place].name, EMPTY if value is None else symbols[value])
        for place, value in hint.entries
    )
    return (*notes, *entries)[:MOST_WRITTEN]


def pencilled(puzzle: Puzzle, place: int, marks: int) -> Written:
    symbols = "".join(one.symbol for one in puzzle.pencil_marks if marks >> one.number & 1)
    return Written(puzzle.places[place].name, symbols or EMPTY, in_pencil=True)


def _keyed(view: PuzzleView, place: str, value: Value, pencil: bool) -> str:
    if not pencil:
        return f"{place}={value.symbol}"
    number = view.puzzle.numbers[place]
    return str(pencilled(view.puzzle, number, view.notes[number] ^ 1 << value.number))


def _tapped(view: PuzzleView, name: str, pen: Value | None) -> tuple[str | None, str]:
    """The move, or why there is none."""
    puzzle = view.puzzle
    place = puzzle.numbers[name]
    if isinstance(puzzle, Trail):
        line = puzzle.line(view.entries)
        if place == line[-1]:
            return None, ""
        if place in line[:-1]:
            return f"{puzzle.places[line[line.index(place) + 1]].name}={EMPTY}", ""
        way = puzzle.way(line, place)
        if not way or len(way) > puzzle.reach:
            return None, puzzle.off_the_way
        return write_move(tuple(Written(puzzle.places[n].name, str(value)) for n, value in way)), ""
    values = list(puzzle.values)
    numbers = [value.number for value in values]
    held = view.entries[place]
    ahead = (
        values[values.index(pen) if pen else 0 :]
        if held is None
        else values[numbers.index(held) + 1 :]
    )
    return f"{name}={ahead[0].symbol if ahead else EMPTY}", ""
