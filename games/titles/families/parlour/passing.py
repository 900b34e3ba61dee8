"""Games in which everyone begins something, and it goes from hand to hand."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from games.rules import Seat
from games.rules.options import Option, Switch
from games.rules.wording import counted
from games.titles.families.parlour import voting
from games.titles.families.parlour.party import Party, Piece, Show, Task
from games.titles.families.parlour.rules import Parlour
from games.titles.title import switched_on

FAVOURITE = Switch("favourite", "Vote for a favourite")

VOTE_FOR_A_FAVOURITE = switched_on(
    FAVOURITE, "On screen, everyone picks one at the end, but not the one that they began."
)


class PassedRound(Parlour):
    """There is a paper for each player, counted from 0. Each is passed on, and then read out."""

    options: tuple[Option, ...] = (FAVOURITE,)

    noun = "story"

    @abstractmethod
    def steps(self, state: Party) -> int:
        """How many hands a paper goes through."""

    @abstractmethod
    def step(self, state: Party, paper: int, earlier: Sequence[Piece]) -> Task:
        """For whoever now has it. `earlier` has a piece for each step so far, passes too."""

    @abstractmethod
    def unfolded(self, state: Party, paper: int, pieces: Sequence[Piece]) -> Show:
        """As it is read out. Its `above` and `onward` are filled in."""

    def stages(self, state: Party) -> int:
        return self.steps(state) + len(state.players) + 2 * FAVOURITE.of(state.options)

    def _paper(self, state: Party, paper: int, steps: int) -> list[Piece]:
        players = state.players
        return [state.piece(at + 1, players[(paper + at) % len(players)]) for at in range(steps)]

    def _read_out(self, state: Party, paper: int) -> Show:
        show = self.unfolded(state, paper, self._paper(state, paper, self.steps(state)))
        above = f"{self.noun.capitalize()} {paper + 1} of {len(state.players)}, begun by {{0}}"
        return replace(show, above=above, about=(state.players[paper],))

    def _ballot(self, state: Party) -> list[voting.Candidate]:
        def name(show: Show) -> str:
            words = show.words or next((one.words for one in show.pieces if one.words), "")
            return shorten(words, 70, placeholder="…") or show.heading

        shows = zip(state.players, self.album(state), strict=True)
        return voting.ballot(Piece(name(show), by=seat) for seat, show in shows)

    def task(self, state: Party, seat: Seat) -> Task | None:
        step, players = state.stage - 1, state.players
        if step < self.steps(state):
            paper = (players.index(seat) - step) % len(players)
            return self.step(state, paper, self._paper(state, paper, step))
        if step == self.steps(state) + len(players):
            return voting.task(state, self._ballot(state), seat, f"Your favourite {self.noun}?")
        return None

    def show(self, state: Party, viewer: Seat | None) -> Show:
        steps, count = self.steps(state), len(state.players)
        paper = state.stage - 1 - steps
        if paper < 0:
            onward = "Pass them on" if state.stage < steps else f"Show the first {self.noun}"
            return Show("No peeking", f"Step {state.stage} of {steps}", onward=onward)
        if paper < count:
            last = "Vote" if FAVOURITE.of(state.options) else "Finish"
            onward = f"Next {self.noun}" if paper + 1 < count else last
            return replace(self._read_out(state, paper), onward=onward)
        if paper == count:
            return Show(f"Vote for your favourite {self.noun}", onward="Count the votes")
        votes = [len(voting.voters(state, state.stage - 1, one)) for one in self._ballot(state)]
        best = votes.index(max(votes))
        which = "The favourite" if votes.count(votes[best]) == 1 else "A joint favourite"
        above = f"{which}, with {counted(votes[best], 'vote')}, begun by {{0}}"
        return replace(self._read_out(state, best), above=above, onward="Finish")

    def finished_until(self, state: Party) -> int:
        """No paper is whole until it has been through every hand."""
        return state.stage if state.stage > self.steps(state) else 0

    def album(self, state: Party) -> list[Show]:
        return [self._read_out(state, paper) for paper in range(len(state.players))]
