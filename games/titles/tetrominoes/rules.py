"""Tetrominoes: shade four joined squares a turn. The last player to move wins."""

from dataclasses import replace

from games.rules import Draft, Prompt, Seat
from games.rules.options import Number, Squares
from games.rules.traits import TappedQuickly
from games.rules.wording import listed
from games.titles.families.pieces.kit import Piece
from games.titles.families.pieces.rules import PieceRules, Position
from games.titles.tetrominoes.palette import FLIP, TURN, Hand, put_down
from games.titles.tetrominoes.shapes import KIT, NAMES, letter_of


class Tetrominoes(PieceRules, TappedQuickly):
    options = (
        Number("columns", "Columns", 9, 5, 12),
        Number("rows", "Rows", 9, 5, 12),
        Squares("blocked", "Blocked squares"),
    )
    example = "A1-A2-A3-B1"
    quick = frozenset({TURN, FLIP})
    ask = "Tap or drag over four joined squares."

    def prompt(self, view: Position, seat: Seat, draft: Draft) -> Prompt:
        hand = Hand.after(draft)
        if hand.shape:
            return self._prompt_with_shape(view, hand, hand.shape)
        prompt = super().prompt(view, seat, hand.squares)
        ask = prompt.ask
        if prompt.move:
            ask = f"That makes the {NAMES[letter_of(self.parse(prompt.move))]} shape."
        return replace(prompt, ask=ask, buttons=hand.buttons())

    def _prompt_with_shape(self, view: Position, hand: Hand, shape: Piece) -> Prompt:
        legal = set(view.fits())
        pickable = frozenset(str(cell) for cell in view.empty() if put_down(shape, cell, legal))
        piece = put_down(shape, hand.aim, legal) if hand.aim else None
        prompt = Prompt(
            ask="Tap the board to put it down.",
            draft=hand.draft(),
            pickable=pickable,
            buttons=hand.buttons(),
            confirm=True,
        )
        if piece:
            return replace(
                prompt,
                ask="Turn it, flip it, move it or confirm.",
                picked=self.picks(piece),
                move=self.format(piece),
                read_back=listed(piece),
            )
        if not pickable:
            return replace(prompt, ask="It fits nowhere like this. Turn it or try another.")
        if hand.aim:
            return replace(prompt, refusal=f"It does not fit at {hand.aim}. Turn it or move it.")
        return prompt


RULES = Tetrominoes(KIT)
