"""Word wheel for one: find words until there are none left, or you stop."""

from dataclasses import dataclass, replace

from games.rules import Draft, Entry, IllegalMove, Names, Outcome, Prompt, Rules, Seat, Setup
from games.rules.options import Number
from games.rules.wording import counted, listed
from games.titles.families.spelling import dictionary, speller
from games.titles.families.spelling.fitness import is_fit
from games.titles.families.spelling.speller import GIVE_UP, HINT, HINT_STEPS
from games.titles.word_wheel.wheel import LETTERS, RANKS, Wheel, drawn

SHORTEST = Number("shortest", "Fewest letters in a word", 4, 3, 4)


@dataclass(frozen=True)
class WheelView:
    middle: str
    rim: str
    shortest: int
    total: int
    targets: tuple[int, ...]
    found: tuple[str, ...] = ()
    last: str = ""

    hint: str = ""
    hint_steps: int = 0

    missed: tuple[str, ...] = ()
    """Once it is over."""

    @property
    def spots(self) -> dict[str, str]:
        return {"MIDDLE": self.middle, **{f"R{n}": one for n, one in enumerate(self.rim, 1)}}

    @property
    def rank(self) -> str:
        reached = zip(RANKS, self.targets, strict=True)
        return ["", *(rank for rank, target in reached if len(self.found) >= target)][-1]


@dataclass(frozen=True)
class State:
    wheel: Wheel
    on_paper: bool = False
    found: tuple[str, ...] = ()
    last: str = ""
    hinted: str = ""
    hint_steps: int = 0
    hints: int = 0
    edition: int = 1

    @property
    def sought(self) -> tuple[str, ...]:
        """The words that make a full list."""
        return self.wheel.words if self.edition == 1 else self.wheel.fit_words

    @property
    def left(self) -> list[str]:
        return [word for word in self.sought if word not in self.found]


class WordWheel(Rules[State, str, WheelView]):
    seats = range(1, 2)
    options = (SHORTEST,)
    example = "TEAM"
    edition = 2

    def start(self, setup: Setup) -> State:
        wheel = drawn(setup.open_chance, SHORTEST.of(setup.options), speller.version_dealt(setup))
        return State(wheel, bool(setup.printed), edition=setup.edition)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return (1,) if state.last != GIVE_UP and state.left else ()

    def parse(self, text: str) -> str:
        return speller.read_word(text)

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        after = replace(state, last=move)
        if move == GIVE_UP:
            return after
        if move == HINT and state.hinted:
            return replace(after, hint_steps=min(HINT_STEPS, state.hint_steps + 1))
        if move == HINT:
            return replace(after, hinted=_easiest(state.left), hint_steps=1, hints=state.hints + 1)
        _require_in_the_wheel(state, move)
        after = replace(after, found=(*state.found, move))
        return replace(after, hinted="", hint_steps=0) if move == state.hinted else after

    def outcome(self, state: State) -> Outcome | None:
        if self.to_act(state):
            return None
        view = self.view(state, None)
        found = "every word" if not state.left else counted(len(state.found), "word")
        help = f", with {counted(state.hints, 'hint')}" * bool(state.hints)
        nines = f"All nine make {listed(state.wheel.nines)}." if state.wheel.nines else ""
        rest = "The sheet’s key has the rest." if state.on_paper else nines
        reason = f"{view.rank}{'! ' * bool(view.rank)}You found {found}{help}. {rest}"
        return Outcome((1 if view.rank else 2,), reason.strip(), (len(state.found),))

    def view(self, state: State, viewer: Seat | None) -> WheelView:
        wheel, shows_the_rest = state.wheel, state.last == GIVE_UP and not state.on_paper
        return WheelView(
            wheel.middle,
            wheel.rim,
            wheel.shortest,
            len(state.sought),
            wheel.targets,
            state.found,
            state.last,
            speller.hint_for(state.hinted, state.hint_steps, "One has") if state.hinted else "",
            state.hint_steps,
            tuple(filter(is_fit, state.left)) if shows_the_rest else (),
        )

    def prompt(self, view: WheelView, seat: Seat, draft: Draft) -> Prompt:
        ask = f"Make words of {view.shortest} letters or more, each with {view.middle} in it."
        buttons = (
            speller.rub_out_key(),
            speller.hint_button(view.hint_steps),
            speller.stop_button("Finish"),
        )
        entry = Entry("Tap the letters, or type", button="Enter")
        return speller.spelling(view.hint or ask, draft, view.spots, buttons, entry)

    def narrate(self, view: WheelView, mover: Seat, names: Names) -> str:
        if view.last in (HINT, GIVE_UP):
            return "Asked for a hint." if view.last == HINT else "Finished."
        praise = " That uses all nine!" * (len(view.last) == LETTERS)
        reached = f" {view.rank}!" * (len(view.found) in view.targets)
        return f"{view.last} makes {len(view.found)}.{praise}{reached}"

    def record(self, view: WheelView) -> None:
        return None

    def scores(self, view: WheelView) -> dict[Seat, int]:
        return {1: len(view.found)}


def _easiest(words: list[str]) -> str:
    everyday = set(dictionary.everyday())
    return next((word for word in words if word in everyday), words[0])


def _require_in_the_wheel(state: State, word: str) -> None:
    wheel = state.wheel
    if word in state.found:
        raise IllegalMove(f"You have {word} already. Look for another.")
    if len(word) < wheel.shortest:
        raise IllegalMove(f"{word} is too short. A word needs {wheel.shortest} letters or more.")
    if lacking := wheel.lacks(word):
        more = "another" if lacking[0] in wheel.middle + wheel.rim else "the letter"
        raise IllegalMove(f"{word} needs {more} {lacking[0]}. Use only the wheel’s, once each.")
    if wheel.middle not in word:
        raise IllegalMove(f"{word} has no {wheel.middle}. Every word needs the middle letter.")
    speller.require_real(word)


RULES = WordWheel()
