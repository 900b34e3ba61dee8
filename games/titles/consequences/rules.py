"""Consequences: nobody sees anything of a paper until it is unfolded."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules.options import Choice
from games.titles.consequences import monsters
from games.titles.consequences.frames import Part, frames
from games.titles.families.parlour.party import Party, Piece, Show, Task
from games.titles.families.parlour.passing import FAVOURITE, PassedRound

MONSTER = "monster"
KIND = Choice(
    "kind",
    "What to make",
    "classic",
    {"classic": "The meeting", "adventure": "The quest", "news": "The news", MONSTER: "Monsters"},
)


def _parts(state: Party) -> tuple[Part, ...]:
    return frames()[KIND.of(state.options)]


class Consequences(PassedRound):
    options = (KIND, FAVOURITE)
    noun = "paper"
    longest_answer = 80

    def steps(self, state: Party) -> int:
        """In a small group a paper comes round again, as it does at a table."""
        return len(_parts(state))

    def step(self, state: Party, paper: int, earlier: Sequence[Piece]) -> Task:
        part = _parts(state)[len(earlier)]
        idea = part.idea(state.chance.branch(paper))
        if KIND.of(state.options) == MONSTER:
            label = f"Draw up to the faint marks. How about {idea}?"
            return Task(part.ask, "drawing", label, guide=monsters.marks(len(earlier)))
        return Task(part.ask, label=f"{part.lead} (such as “{idea}”)")

    def unfolded(self, state: Party, paper: int, pieces: Sequence[Piece]) -> Show:
        kind = KIND.of(state.options)
        if all(one.is_a_pass for one in pieces):
            return Show("This one is blank")
        if kind == MONSTER:
            notes = zip(pieces, ("head", "body", "legs"), strict=True)
            noted = tuple(replace(one, note=note) for one, note in notes)
            return Show(monsters.name(state.chance, paper), pieces=noted, layout="joined")
        chance = state.chance.branch(paper)
        lines = (
            part.filled(part.idea(chance).upper() if one.is_a_pass or one.is_hidden else one.words)
            for part, one in zip(_parts(state), pieces, strict=True)
        )
        return Show(KIND.choices[kind], pieces=tuple(pieces), words=" ".join(lines))


RULES = Consequences()
