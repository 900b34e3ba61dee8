"""Builds a move of a `Picked` puzzle from taps."""

from games.puzzles.moves import Command, Written
from games.puzzles.picked import Held, Picked, pen
from games.puzzles.progress import PuzzleView
from games.rules import Button, Draft, Prompt

NEAR = "|"
"""Joins the presses of all the spots under a fingertip, the nearest first."""


def held_in(puzzle: Picked, picked: Draft) -> Held:
    pens = {pen(value): value.number for value in puzzle.values}
    return Held(
        next((puzzle.numbers[one] for one in picked if one in puzzle.numbers), None),
        next((pens[one] for one in picked if one in pens), None),
    )


def prompt_for(view: PuzzleView, puzzle: Picked, draft: Draft) -> Prompt:
    symbols = {value.symbol: value for value in puzzle.values}
    pens = {pen(value): value for value in puzzle.values}
    place, move, refusal = "", None, ""
    value = symbols.get(view.pen) if puzzle.keeps_its_pen else None
    for presses in draft:
        move, refusal = None, ""
        near = presses.split(NEAR)
        suited = (one for one in near if value and _is_next(view, puzzle, one, value.number))
        press = next(suited, near[0])
        name, _, symbol = press.partition("=")
        if press == Command.HINT.lower():
            move = str(Command.HINT)
        elif press in pens:
            value = pens[press]
        elif name in puzzle.numbers and (not symbol or symbol in symbols):
            place, value = name, symbols.get(symbol, value)
        else:
            refusal = "Nothing is there. Have another go."
        if place and value and not move:
            number = puzzle.numbers[place]
            if not puzzle.accepts(number, value.number):
                is_done = view.entries[number] is not None
                refusal = "" if is_done else puzzle.not_quite(number, value.number)
            elif view.entries[number] != value.number:
                move = str(Written(place, value.symbol))
            place, value = "", value if puzzle.keeps_its_pen else None
    picked = (*([place] if place else ()), *([pen(value)] if value else ()))
    spots = puzzle.scene(view.entries, held_in(puzzle, picked)).spots
    giving_up = Button(Command.GIVE_UP.lower(), "Show the answer", quiet=True)
    if draft[-1:] == (giving_up.press,) and view.can_give_up:
        move, refusal = str(Command.GIVE_UP), ""
    pickable = frozenset(spot.press for spot in spots if spot.press)
    buttons = (giving_up,) if view.can_give_up else ()
    ask = puzzle.asking(view.entries)
    return Prompt(ask, picked, picked, pickable, buttons, move=move, refusal=refusal)


def _is_next(view: PuzzleView, puzzle: Picked, name: str, value: int) -> bool:
    place = puzzle.numbers.get(name)
    return place is not None and view.entries[place] is None and puzzle.accepts(place, value)
