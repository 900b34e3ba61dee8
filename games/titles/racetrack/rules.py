"""Racetrack: repeat your last step, changed by at most one square each way, for one lap."""

from dataclasses import dataclass, replace

from games.rules import (
    BadNotation,
    Draft,
    IllegalMove,
    Names,
    OpenRules,
    Outcome,
    Prompt,
    Seat,
    Setup,
)
from games.rules.wording import counted, quoted
from games.titles.racetrack.geometry import Point, plus
from games.titles.racetrack.track import LANES, Track, drawn, finishes, steps_to_go

MOST_TURNS = 60
_OUT_OF_TURNS = f"Nobody got round in {MOST_TURNS} turns."
SKIP = "SKIP"
STILL = (0, 0)
CHANGES = {
    "UP-LEFT": (-1, 1),
    "UP": (0, 1),
    "UP-RIGHT": (1, 1),
    "LEFT": (-1, 0),
    "SAME": STILL,
    "RIGHT": (1, 0),
    "DOWN-LEFT": (-1, -1),
    "DOWN": (0, -1),
    "DOWN-RIGHT": (1, -1),
}


@dataclass(frozen=True)
class Car:
    route: tuple[Point, ...]
    """Where it started, and where it was after each turn."""

    step: Point = STILL
    crashes: tuple[int, ...] = ()
    """The turns on which it was stopped."""

    home: bool = False

    @property
    def at(self) -> Point:
        return self.route[-1]

    @property
    def turns(self) -> int:
        return len(self.route) - 1

    def aim(self, move: str) -> Point:
        return plus(self.at, plus(self.step, CHANGES[move]))


@dataclass(frozen=True)
class Race:
    track: Track
    cars: tuple[Car, ...]
    mover: Seat = 1
    last: str = ""

    @property
    def car(self) -> Car:
        return self.cars[self.mover - 1]


def drive(track: Track, at: Point, step: Point, move: str) -> tuple[Point, Point]:
    """Where a car is after a move, and the step that it will repeat."""
    step = plus(step, CHANGES[move])
    end = plus(at, step)
    return (at, STILL) if track.stops(at, end) else (end, step)


def in_words(step: Point) -> str:
    ways = zip(step, (("left", "right"), ("down", "up")), strict=True)
    return " and ".join(f"{abs(n)} {way[n > 0]}" for n, way in ways if n) or "nowhere"


class Racetrack(OpenRules[Race, str]):
    seats = range(1, 5)
    dealt_openly = True
    example = "UP-RIGHT"
    ask = "Steer with the pad on the island."
    skipping = SKIP

    def start(self, setup: Setup) -> Race:
        return Race(drawn(setup.open_chance), tuple(Car((at,)) for at in LANES[: setup.seats]))

    def to_act(self, state: Race) -> tuple[Seat, ...]:
        is_last_round = any(car.home for car in state.cars) or state.car.turns >= MOST_TURNS
        return () if state.mover == 1 and is_last_round else (state.mover,)

    def parse(self, text: str) -> str:
        move = text.replace(" ", "-")
        if move not in (*CHANGES, SKIP):
            raise BadNotation(
                f"{quoted(text)} is not a move. Say how to change your last step: "
                "UP, DOWN, LEFT, RIGHT, a pair like UP-RIGHT, or SAME."
            )
        return move

    def format(self, move: str) -> str:
        return move

    def legal_moves(self, state: Race) -> list[str]:
        return list(CHANGES) if self.to_act(state) else []

    def apply(self, state: Race, seat: Seat, move: str) -> Race:
        car = state.car
        if move != SKIP:
            end, step = drive(state.track, car.at, car.step, move)
            crash = (car.turns + 1,) if end != car.aim(move) else ()
            car = Car((*car.route, end), step, (*car.crashes, *crash), finishes(car.at, end))
        elif len(state.cars) > 2:
            car = replace(car, route=(*car.route, car.at), step=STILL)
        else:
            raise IllegalMove("Nobody may miss a turn. Choose one of your nine points.")
        cars = (*state.cars[: seat - 1], car, *state.cars[seat:])
        return Race(state.track, cars, seat % len(cars) + 1, move)

    def scores(self, view: Race) -> dict[Seat, int]:
        """How many squares round each car is, by the shortest way that is left to it."""
        to_go = steps_to_go(view.track)
        lap = to_go[LANES[0]]
        return {
            seat: lap + car.at[0] if car.home else max(0, lap - to_go[car.at])
            for seat, car in enumerate(view.cars, 1)
        }

    def outcome(self, state: Race) -> Outcome | None:
        if self.to_act(state):
            return None
        home = sum(car.home for car in state.cars)
        reason = f"Round the track in {state.car.turns} turns." if home else _OUT_OF_TURNS
        if len(state.cars) == 1:
            return Outcome((1 if home else 2,), reason)
        outcome = Outcome.by_score(list(self.scores(state).values()), reason)
        if home != 1 and len(outcome.winners) == 1:
            furthest = "past the line" if home else "round"
            return replace(outcome, reason=f"{reason} The car that is furthest {furthest} wins.")
        return outcome

    def prompt(self, view: Race, seat: Seat, draft: Draft) -> Prompt:
        prompt = super().prompt(view, seat, draft)
        has_crashed = view.car.turns in view.car.crashes and len(view.cars) > 1
        return replace(prompt, ask="You crashed, so start from rest.") if has_crashed else prompt

    def narrate(self, view: Race, mover: Seat, names: Names) -> str:
        car = view.cars[mover - 1]
        if view.last == SKIP:
            return f"{names[mover]} is out, and misses a turn."
        if car.turns in car.crashes:
            words = "crashed, and must start again from rest"
        elif car.step == STILL:
            words = "stood still"
        else:
            words = f"went {in_words(car.step)}{', and finished' * car.home}"
        left = MOST_TURNS - car.turns
        warning = f" The race ends in {counted(left, 'turn')}." if 0 < left <= 5 else ""
        return f"{names[mover]} {words}.{warning if self.to_act(view) else ''}"


RULES = Racetrack()
