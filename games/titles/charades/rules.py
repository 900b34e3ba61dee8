"""Charades. The first stage fills the hat, if there is one. Then breaks and turns alternate."""

from collections import Counter
from dataclasses import replace

from games.rules import Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Number
from games.rules.variety import freshest
from games.rules.wording import counted
from games.titles.charades.cards import CHILDREN, HAT, WAY, WHO, deck
from games.titles.families.parlour.party import Key, Party, Piece, Show, Task
from games.titles.families.parlour.rules import Parlour

SECONDS = Number("seconds", "Seconds a turn", 60, 0, 300)

_FEWEST_TURNS, _FRESH_CARDS, _SMALLEST_HAT = 6, 60, 12
_MOST_AT_A_GO = {1: 20, 2: 60}
"""Cards in a turn, or names in the hat from one seat, by edition."""

_GOT = "GOT"
_NONE_PLAYED = Key(stage=0, seat=0, number=0)

_ASKS = {
    "act": "Act it, with no words.",
    "describe": "Describe it, without saying it.",
    WHO: "Answer their questions with yes or no.",
}
_TOLD = {"act": "Watch, and call out", "describe": "Listen, and call out", WHO: "Who am I?"}


def _turn(state: Party) -> tuple[int, bool]:
    """From 0, with whether it has begun. It is -1 while the hat is filled."""
    turn, has_begun = divmod(state.stage - 1 - HAT.of(state.options), 2)
    return turn, bool(has_begun)


def _turns(state: Party) -> int:
    return len(state.players) * -(-_FEWEST_TURNS // len(state.players))


def _scorer(state: Party, turn: int) -> Seat:
    return state.players[turn % len(state.players)]


def _holder(state: Party, turn: int) -> Seat:
    """Who turns the cards over. In "Who am I?" that cannot be the guesser."""
    return _scorer(state, turn + (WAY.of(state.options) == WHO))


def _stage_of(state: Party, turn: int) -> int:
    return 2 * turn + 2 + HAT.of(state.options)


def _results(state: Party, turn: int) -> list[bool]:
    work = state.work.of(_stage_of(state, turn))
    return [one.words.startswith(_GOT) for key, one in work.items() if key.number]


def _cards_before(state: Party, turn: int) -> int:
    """Each turn uses those that were got or skipped, and the one in hand as it ends."""
    stages = range(_stage_of(state, 0), _stage_of(state, turn), 2)
    # Only the holder plays in a turn, so the highest number is how many they played.
    return sum(1 + max(state.work.of(stage), default=_NONE_PLAYED).number for stage in stages)


def _cards(state: Party, turn: int) -> list[Piece]:
    """Those of a turn, to the one in hand. When the pile is used up, it starts again."""
    pile = [Piece(card) for card in state.deal]
    if HAT.of(state.options):
        names = [replace(one, by=None) for one in state.pieces(1)]
        pile = state.chance.shuffled(names + pile[: max(0, _SMALLEST_HAT - len(names))], "hat")
    first = _cards_before(state, turn)
    return [pile[(first + at) % len(pile)] for at in range(len(_results(state, turn)) + 1)]


class Charades(Parlour):
    seats = range(3, 14)
    options = (WAY, CHILDREN, HAT, SECONDS)
    longest_answer = 40
    edition = 2

    def deal(self, setup: Setup) -> tuple[str, ...]:
        fresh = freshest([card.upper() for card in deck(setup.options)], setup.spent, _FRESH_CARDS)
        return tuple(Chance(setup.seed).shuffled(fresh, "cards"))

    def used(self, state: Party) -> list[str]:
        turn, has_begun = _turn(state)
        cards = (card for one in range(turn + has_begun) for card in _cards(state, one))
        return [card.words for card in cards if not card.keys]

    def stages(self, state: Party) -> int:
        return HAT.of(state.options) + 2 * _turns(state) + 1

    def task(self, state: Party, seat: Seat) -> Task | None:
        turn, has_begun = _turn(state)
        if turn < 0:
            mine = sum(key.seat == seat and key.number > 0 for key in state.work.of(1))
            ask = f"You have put in {mine}. Another?" if mine else "Put a name in the hat."
            return Task(ask, label="Someone everyone knows", repeats=True, passing="That is all")
        if not has_begun or seat != _holder(state, turn):
            return None
        cards = _cards(state, turn)
        # Each card has its own buttons, so that a double tap cannot count for the next one.
        choices = {f"{_GOT}{len(cards)}": "Got it!", f"SKIP{len(cards)}": "Skip this card"}
        ask = _ASKS[WAY.of(state.options)]
        return Task(
            ask, "choice", given=(cards[-1],), choices=choices, repeats=True, passing="Time is up"
        )

    def take(self, state: Party, key: Key, task: Task) -> Party:
        return state.finishing(key.seat) if key.number >= _MOST_AT_A_GO[state.edition] else state

    def show(self, state: Party, viewer: Seat | None) -> Show:
        turn, has_begun = _turn(state)
        if turn < 0:
            return Show("Put names in the hat", onward="Close the hat")
        scorer, way = _scorer(state, turn), WAY.of(state.options)
        if not has_begun:
            return self._break(state, turn)
        may_see = way == WHO and viewer in state.players and viewer != scorer
        return Show(
            _cards(state, turn)[-1].words if may_see else _TOLD[way],
            f"Turn {turn + 1} of {_turns(state)}: {{0}}",
            about=(scorer,),
            onward="End the turn",
            seconds=SECONDS.of(state.options),
        )

    def _break(self, state: Party, turn: int) -> Show:
        coming = (_scorer(state, turn), _holder(state, turn))
        above = (
            "Next: {0}" if coming[0] == coming[1] else "Next: {0} guesses, and {1} has the cards"
        )
        show = Show("Get ready", above, about=coming, onward="Start the turn")
        if not turn:
            return show
        results = _results(state, turn - 1)
        notes = [*("Got it" if got else "Skipped" for got in results), "Out of time"]
        cards = zip(_cards(state, turn - 1), notes, strict=True)
        show = replace(
            show,
            heading=f"That turn won {counted(sum(results), 'point')}",
            pieces=tuple(replace(card, note=note) for card, note in cards),
            columns=("Card", "Result"),
        )
        return show if turn < _turns(state) else replace(show, above="", onward="Final scores")

    def points(self, state: Party) -> Counter[Seat]:
        """A turn's points are added as it ends."""
        return Counter(state.banked) + (self.settled(state) if state.is_over else Counter())

    def settled(self, state: Party) -> Counter[Seat]:
        turn, has_begun = _turn(state)
        if turn < 0 or not has_begun:
            return Counter()
        return Counter({_scorer(state, turn): sum(_results(state, turn))})


RULES = Charades()
