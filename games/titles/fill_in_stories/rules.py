"""Fill-in stories. There is a story for each player, and two players give half its words each."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat

from games.rules import IllegalMove, Setup
from games.rules.chance import Chance
from games.rules.controls import BETWEEN_PARTS
from games.rules.variety import freshest
from games.titles.families.parlour.party import Key, Party, Piece, Show, Task
from games.titles.families.parlour.passing import PassedRound
from games.titles.fill_in_stories.grammar import article, bare
from games.titles.fill_in_stories.stories import Blank, Story, stories


def _halves(story: Story) -> tuple[tuple[Blank, ...], ...]:
    middle = (len(story.blanks) + 1) // 2
    return story.blanks[:middle], story.blanks[middle:]


def _boxes(piece: Piece) -> list[str]:
    return [box.strip() for box in piece.words.split(BETWEEN_PARTS.strip())]


class FillInStories(PassedRound):
    example = "SAY WOBBLY | GOAT | SLOWLY | BOING"

    def deal(self, setup: Setup) -> tuple[str, ...]:
        wanted = setup.seats - 1
        fresh = freshest(list(stories()), setup.spent, wanted)
        return tuple(Chance(setup.seed).shuffled(fresh, "stories")[:wanted])

    def used(self, state: Party) -> tuple[str, ...]:
        """The keepsake has them all, even after an early end."""
        read_out = max(0, state.stage - self.steps(state))
        return tuple(state.deal if state.is_over else state.deal[:read_out])

    def steps(self, state: Party) -> int:
        return 2

    def step(self, state: Party, paper: int, earlier: Sequence[Piece]) -> Task:
        blanks = _halves(stories()[state.deal[paper]])[len(earlier)]
        ask = "Now some words for another story." if earlier else "Think of some silly words."
        return Task(ask, label="Your words", parts=tuple(blank.ask for blank in blanks))

    def take(self, state: Party, key: Key, task: Task) -> Party:
        if task.parts and len(_boxes(state.work[key])) > len(task.parts):
            raise IllegalMove(f"That is too many words. Give {len(task.parts)}, one for each box.")
        return super().take(state, key, task)

    def unfolded(self, state: Party, paper: int, pieces: Sequence[Piece]) -> Show:
        story, chance = stories()[state.deal[paper]], state.chance.branch(paper)
        words: list[str] = []
        for blanks, piece in zip(_halves(story), pieces, strict=True):
            boxes = [] if piece.is_hidden else _boxes(piece)
            words += [
                bare(box, blank.kind) or chance.pick(blank.stand_ins, blank.name).upper()
                for blank, box in zip(blanks, chain(boxes, repeat("")), strict=False)
            ]

        def filling(place: int, a: str) -> str:
            return f"{a}{article(words[place])[1:]} {words[place]}" if a else words[place]

        to_hide = (replace(one, words=", ".join(filter(None, _boxes(one)))) for one in pieces)
        return Show(story.title, pieces=tuple(to_hide), words=story.told(filling))


RULES = FillInStories()
