"""Open games: one seat acts at a time, and nothing is hidden."""

from abc import abstractmethod
from collections.abc import Sequence

from games.rules.controls import Draft, Prompt
from games.rules.errors import Refusal
from games.rules.protocol import Move, Rules, State
from games.rules.seats import Seat


class OpenRules(Rules[State, Move, State]):
    """Gets its view and its prompt from the list of legal moves."""

    ask: str
    """What the player is asked to do on their turn."""

    picks_per_move: int = 1
    """How many places on the board make up a move."""

    ordered: bool = False
    """Whether A then B is another move than B then A. Moves may then have any number of picks."""

    @abstractmethod
    def legal_moves(self, state: State) -> Sequence[Move]:
        """In a fixed order, since seeded draws choose from it. Empty when the game is over."""

    def picks(self, move: Move) -> tuple[str, ...]:
        """The places on the board that are pressed to make this move."""
        return (self.format(move),)

    def plausible_moves(self, state: State) -> Sequence[Move]:
        """The legal moves worth trying in a quick imagined game. Never empty while it goes on."""
        return self.legal_moves(state)

    def places(self, state: State, move: Move) -> tuple[str, ...]:
        """The spots to point at when this move is suggested."""
        return self.picks(move)

    def needs_confirming(self, state: State) -> bool:
        """True also where the places are too small for a thumb to be sure of."""
        return self.ordered or self.picks_per_move > 1

    def read_back(self, state: State, move: Move) -> str:
        return self.format(move)

    def why_not(self, state: State, seat: Seat, picked: Draft, press: str) -> str:
        """Why a press leads to no legal move."""
        if self.ordered:
            return f"No move goes on to {press}." if picked else f"No move starts at {press}."
        try:
            self.apply(state, seat, self.parse(press))
        except Refusal as refusal:
            return str(refusal)
        return "That is not a place on the board."

    def view(self, state: State, viewer: Seat | None) -> State:
        return state

    def record(self, view: State) -> Sequence[tuple[Seat, Move]] | None:
        return None

    def prompt(self, view: State, seat: Seat, draft: Draft) -> Prompt:
        if self.ordered:
            return self._prompt_in_order(view, seat, draft)
        moves = {frozenset(self.picks(move)): move for move in self.legal_moves(view)}
        single = self.picks_per_move == 1
        picked: Draft = ()
        refusal = ""
        for press in draft:
            wanted = (press,) if single else (*picked, press)
            refusal = ""
            if press in picked:
                picked = tuple(pick for pick in picked if pick != press)
            elif any(picks.issuperset(wanted) for picks in moves):
                picked = wanted
            else:
                refusal = self.why_not(view, seat, picked, press)

        reachable = [picks for picks in moves if single or picks.issuperset(picked)]
        move = moves.get(frozenset(picked))
        return Prompt(
            ask=self.ask,
            draft=picked,
            picked=picked,
            pickable=frozenset().union(*reachable),
            move=None if move is None else self.format(move),
            confirm=self.needs_confirming(view),
            read_back="" if move is None else self.read_back(view, move),
            sweep=not single,
            refusal=refusal,
        )

    def _prompt_in_order(self, view: State, seat: Seat, draft: Draft) -> Prompt:
        """A press goes on if it can. If not, it goes back to that pick, or starts again there."""
        moves = {self.picks(move): move for move in self.legal_moves(view)}
        beginnings = {picks[:length] for picks in moves for length in range(1, len(picks) + 1)}
        picked: Draft = ()
        refusal = ""
        for press in draft:
            refusal = ""
            if (*picked, press) in beginnings:
                picked = (*picked, press)
            elif press in picked:
                picked = picked[: picked.index(press)]
            elif (press,) in beginnings:
                picked = (press,)
            else:
                refusal = self.why_not(view, seat, picked, press)
        move = moves.get(picked)
        return Prompt(
            ask=self.ask,
            draft=picked,
            picked=picked,
            pickable=frozenset(picks[-1] for picks in beginnings if picks[:-1] == picked),
            move=None if move is None else self.format(move),
            confirm=self.needs_confirming(view),
            read_back="" if move is None else self.read_back(view, move),
            refusal=refusal,
        )
