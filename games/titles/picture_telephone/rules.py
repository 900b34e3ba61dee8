"""Picture telephone: everyone sees only the step before."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules.options import Number
from games.rules.seats import CROWD
from games.titles.families.parlour.party import Party, Piece, Show, Task
from games.titles.families.parlour.passing import FAVOURITE, PassedRound
from games.titles.picture_telephone.phrases import phrase

STEPS = Number("steps", "Steps", 5, 3, 7)


class PictureTelephone(PassedRound):
    seats = range(4, CROWD + 2)
    options = (STEPS, FAVOURITE)
    noun = "chain"
    longest_answer = 80

    def steps(self, state: Party) -> int:
        """Nobody gets the same paper twice."""
        return min(STEPS.of(state.options), len(state.players))

    def step(self, state: Party, paper: int, earlier: Sequence[Piece]) -> Task:
        made = [replace(one, by=None) for one in earlier if not (one.is_a_pass or one.is_hidden)]
        if not made:
            idea = phrase(state.chance.branch(paper))
            return Task("Write something for the next person to draw.", label=f"Such as “{idea}”")
        if made[-1].words:
            return Task("Draw this.", "drawing", "Your drawing", (made[-1],))
        words = next(one.words for one in reversed(made) if one.words) if made[0].words else ""
        unseen = f"Say this in other words: {words}" if words else "Write anything that you like."
        return Task("What is this?", label="It is", given=(made[-1],), unseen=unseen)

    def unfolded(self, state: Party, paper: int, pieces: Sequence[Piece]) -> Show:
        is_empty = all(one.is_a_pass for one in pieces)
        heading = "Nobody wrote on this one" if is_empty else "How it changed"
        return Show(heading, pieces=tuple(pieces), layout="row")


RULES = PictureTelephone()
