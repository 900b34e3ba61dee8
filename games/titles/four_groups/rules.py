"""Four groups: sort sixteen words, before the fourth mistake."""

import re
from dataclasses import dataclass, replace

from games.rules import (
    BadNotation,
    Button,
    Draft,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.chance import Chance
from games.rules.variety import freshest
from games.rules.wording import counted, listed, quoted
from games.titles.families.spelling.speller import GIVE_UP, HINT, HINT_STEPS
from games.titles.four_groups import bank
from games.titles.four_groups.bank import GROUPS, IN_A_GROUP, Group, Puzzle, shown

MISTAKES = 4
SHUFFLE = "SHUFFLE"

Move = tuple[str, ...]
"""Four words in alphabetical order, or one command."""

_COMMANDS = (HINT, GIVE_UP, SHUFFLE)
_NAMED_BY_A_HINT = (0, 0, 2, IN_A_GROUP)
"""How many of a group's words, after each step."""

_SHUFFLE, _HINT, _STOP, _REALLY, _CARRY_ON = "shuffle", "hint", "stop", "really", "carry-on"


@dataclass(frozen=True)
class Guess:
    words: Move
    most_alike: int
    """The most of them that are of one group."""

    @property
    def is_right(self) -> bool:
        return self.most_alike == IN_A_GROUP

    @property
    def is_one_away(self) -> bool:
        return self.most_alike == IN_A_GROUP - 1


@dataclass(frozen=True)
class GroupsView:
    loose: tuple[str, ...]
    """The words that are still to be sorted, as they lie."""

    found: tuple[Group, ...]
    guesses: tuple[Guess, ...]
    last: Move
    mistakes: int
    hints: int

    hint_steps: int = 0
    hinted_link: str = ""
    hinted_words: tuple[str, ...] = ()

    missed: tuple[Group, ...] = ()
    """Once it is over."""

    @property
    def is_over(self) -> bool:
        return len(self.found) + len(self.missed) == GROUPS


@dataclass(frozen=True)
class State:
    name: str
    puzzle: Puzzle
    chance: Chance
    order: tuple[str, ...]
    found: tuple[Group, ...] = ()
    guesses: tuple[Guess, ...] = ()
    last: Move = ()
    shuffles: int = 0
    hints: int = 0

    hint_steps: int = 0
    """About the easiest group that is left."""

    @property
    def left(self) -> tuple[Group, ...]:
        return tuple(group for group in self.puzzle if group not in self.found)

    @property
    def mistakes(self) -> int:
        return len(self.guesses) - len(self.found)

    @property
    def is_over(self) -> bool:
        return not self.left or self.mistakes == MISTAKES or self.last == (GIVE_UP,)


class FourGroups(Rules[State, Move, GroupsView]):
    seats = range(1, 2)
    example = "ZINC+COPPER+NICKEL+MERCURY"

    def start(self, setup: Setup) -> State:
        """A guide's figure has no seed, and gets the example, so that it spoils no puzzle."""
        chance = Chance(setup.seed)
        name, puzzle = "example", bank.EXAMPLE
        if setup.seed:
            fresh = freshest(range(len(bank.puzzles())), setup.spent, 1, bank.name_of)
            number = chance.pick(fresh, "puzzle")
            name, puzzle = bank.name_of(number), bank.puzzles()[number]
        return State(name, puzzle, chance, tuple(mixed(puzzle, chance)))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return () if state.is_over else (1,)

    def used(self, state: State) -> list[str]:
        return [state.name]

    def parse(self, text: str) -> Move:
        if (command := text.replace(" ", "-")) in _COMMANDS:
            return (command,)
        words = re.findall(r"[^\s,+]+", text)
        if not len(words) == len(set(words)) == IN_A_GROUP:
            raise BadNotation("A guess is four different words from the board.")
        return tuple(sorted(words))

    def format(self, move: Move) -> str:
        return "+".join(move)

    def apply(self, state: State, seat: Seat, move: Move) -> State:
        after = replace(state, last=move)
        if move == (GIVE_UP,):
            return after
        if move == (SHUFFLE,):
            order = state.chance.shuffled(state.order, f"shuffle {state.shuffles}")
            return replace(after, order=tuple(order), shuffles=state.shuffles + 1)
        if move == (HINT,):
            if state.hint_steps == HINT_STEPS:
                raise IllegalMove("The hint has named all four words. Pick them, and confirm.")
            hints = state.hints if state.hint_steps else state.hints + 1
            return replace(after, hint_steps=state.hint_steps + 1, hints=hints)
        _require_a_new_guess(state, move)
        nearest = max(state.left, key=lambda group: _shared(group, move))
        guess = Guess(move, _shared(nearest, move))
        after = replace(after, guesses=(*state.guesses, guess))
        if not guess.is_right:
            return after
        return replace(
            after,
            found=(*state.found, nearest),
            order=tuple(word for word in state.order if word not in move),
            hint_steps=0 if nearest == state.left[0] else state.hint_steps,
        )

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        if state.left:
            return Outcome((2,), f"You found {len(state.found) or 'none'} of the four groups.")
        return Outcome((1,), f"You found all four, with {tally(state.mistakes, state.hints)}.")

    def view(self, state: State, viewer: Seat | None) -> GroupsView:
        return _sight(state, state.is_over)

    def laid_open(self, state: State, viewer: Seat | None) -> GroupsView:
        return _sight(state, is_over=True)

    def prompt(self, view: GroupsView, seat: Seat, draft: Draft) -> Prompt:
        really_stop = "Give up, and see the groups?"
        if draft[-2:] == (_STOP, _REALLY):
            return Prompt(really_stop, draft[-2:], move=GIVE_UP)
        if draft[-1:] == (_STOP,):
            choices = (Button(_REALLY, "Yes, stop"), Button(_CARRY_ON, "Carry on", main=True))
            return Prompt(really_stop, draft[-1:], buttons=choices)
        can_hint = view.hint_steps < HINT_STEPS
        if draft[-1:] == (_SHUFFLE,):
            return Prompt("Shuffle the words.", draft[-1:], move=SHUFFLE)
        if draft[-1:] == (_HINT,) and can_hint:
            return Prompt("Ask for a hint.", draft[-1:], move=HINT)
        return _picking(view, draft, can_hint)

    def narrate(self, view: GroupsView, mover: Seat, names: Names) -> str:
        if view.last == (GIVE_UP,):
            return "Gave up."
        if view.last == (SHUFFLE,):
            return "Shuffled."
        if view.last == (HINT,):
            return "Asked for a hint."
        guess = view.guesses[-1]
        if guess.is_right:
            return f"Yes! {view.found[-1].link}."
        verdict = "One away!" if guess.is_one_away else "Not a group."
        return f"{verdict} You tried {listed(map(shown, guess.words))}."

    def record(self, view: GroupsView) -> None:
        return None


def mixed(puzzle: Puzzle, chance: Chance) -> list[str]:
    return chance.shuffled(bank.words_of(puzzle), "words")


def tally(mistakes: int, hints: int) -> str:
    slips = counted(mistakes, "mistake") if mistakes else "no mistakes"
    return f"{slips} and {counted(hints, 'hint')}" if hints else slips


def _shared(group: Group, words: Move) -> int:
    return len(set(group.words).intersection(words))


def _sight(state: State, is_over: bool) -> GroupsView:
    view = GroupsView((), state.found, state.guesses, state.last, state.mistakes, state.hints)
    if is_over:
        return replace(view, missed=state.left)
    view = replace(view, loose=state.order)
    if not state.hint_steps:
        return view
    easiest = state.left[0]
    return replace(
        view,
        hint_steps=state.hint_steps,
        hinted_link=easiest.link,
        hinted_words=easiest.words[: _NAMED_BY_A_HINT[state.hint_steps]],
    )


def _picking(view: GroupsView, draft: Draft, can_hint: bool) -> Prompt:
    picked: list[str] = []
    refusal = ""
    for press in draft:
        refusal = ""
        if press in picked:
            picked.remove(press)
        elif press in view.loose and len(picked) == IN_A_GROUP:
            refusal = "You have picked four. Tap one of them to let it go."
        elif press in view.loose:
            picked.append(press)
    is_whole = len(picked) == IN_A_GROUP
    earlier = _earlier(view.guesses, tuple(sorted(picked)))
    buttons = (
        Button(_SHUFFLE, "Shuffle"),
        Button(_HINT, "Hint", enabled=can_hint),
        Button(_STOP, "Give up", quiet=True),
    )
    return Prompt(
        _tried_already(earlier) if earlier else _ask(view, len(picked)),
        tuple(picked),
        tuple(picked),
        frozenset(picked if is_whole else view.loose),
        buttons,
        move="+".join(sorted(picked)) if is_whole and not earlier else None,
        confirm=True,
        refusal=refusal,
    )


def _ask(view: GroupsView, picked: int) -> str:
    if picked == IN_A_GROUP:
        return "Do these four belong together? Confirm to find out."
    has_just_guessed = not picked and len(view.last) == IN_A_GROUP
    if has_just_guessed and not view.guesses[-1].is_right:
        # The verdict and the four words take both lines above the board.
        return "Try again."
    if view.hinted_words:
        return f"“{view.hinted_link}” has {listed(map(shown, view.hinted_words))}."
    if view.hinted_link:
        return f"One group is “{view.hinted_link}”."
    if picked:
        return f"Pick {IN_A_GROUP - picked} more."
    return "Pick four words that have something in common."


def _earlier(guesses: tuple[Guess, ...], words: Move) -> Guess | None:
    return next((guess for guess in guesses if guess.words == words), None)


def _tried_already(guess: Guess) -> str:
    if guess.is_one_away:
        return "You have tried those four, and were one away. Change one."
    return "You have tried those four. Pick others."


def _require_a_new_guess(state: State, words: Move) -> None:
    for word in words:
        if word not in state.order:
            raise IllegalMove(f"{quoted(word)} is not among the words that are left.")
    if earlier := _earlier(state.guesses, words):
        raise IllegalMove(_tried_already(earlier))


RULES = FourGroups()
