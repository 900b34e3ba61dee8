"""The Racetrack computer player. Cars never meet, so the quickest lap is the best play."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark, Result
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.wording import counted
from games.titles.racetrack.geometry import Point, plus
from games.titles.racetrack.rules import CHANGES, MOST_TURNS, STILL, Car, Race, drive, in_words
from games.titles.racetrack.track import LANES, Track, finishes

Motion = tuple[Point, Point]
"""Where a car is, and its last step."""

Finish = tuple[int, int, int]
"""Its turns, minus how far past the line it ends, and its crashes. Less is better."""

_GENTLE_SPEED = 2
_SLIPS = {Level.GENTLE: 3, Level.STEADY: 4}
"""One turn in so many, a level takes a move that costs it a turn."""


@lru_cache(maxsize=8)
def finishes_from(track: Track) -> dict[Motion, Finish]:
    """The best finish from everything that a car can be doing, found backwards from the line."""
    stops = cache(track.stops)
    ways_in: dict[Motion, list[tuple[Motion, bool]]] = defaultdict(list)
    waiting: list[tuple[Finish, Motion]] = []
    motions = [(at, STILL) for at in LANES]
    for motion in motions:
        at, last = motion
        for step in (plus(last, change) for change in CHANGES.values()):
            end = plus(at, step)
            crash = stops(at, end)
            if not crash and finishes(at, end):
                heappush(waiting, ((1, -end[0], 0), motion))
                continue
            after = (at, STILL) if crash else (end, step)
            if after not in ways_in:
                motions.append(after)
            ways_in[after].append((motion, crash))
    best: dict[Motion, Finish] = {}
    while waiting:
        (turns, past, crashes), motion = heappop(waiting)
        if motion not in best:
            best[motion] = turns, past, crashes
            for before, crash in ways_in[motion]:
                if before not in best:
                    heappush(waiting, ((turns + 1, past, crashes + crash), before))
    return best


def _after(track: Track, car: Car, move: str) -> Finish:
    """The best finish that begins with this move, counting turns from the start of the race."""
    end, step = drive(track, car.at, car.step, move)
    if finishes(car.at, end):
        return car.turns + 1, -end[0], 0
    turns, past, crashes = finishes_from(track)[end, step]
    return car.turns + 1 + turns, past, crashes + (end != car.aim(move))


def _outlook(track: Track, car: Car) -> Finish:
    if car.home:
        return car.turns, -car.at[0], 0
    return min(_after(track, car, move) for move in CHANGES)


def _ranked(race: Race, moves: Sequence[str] = tuple(CHANGES)) -> list[str]:
    return sorted(moves, key=lambda move: _after(race.track, race.car, move))


def _crashes(race: Race, move: str) -> bool:
    return race.track.stops(race.car.at, race.car.aim(move))


class RaceEngine(Engine[Race]):
    def choose(self, view: Race, seat: Seat, level: Level, chance: Chance, budget: Budget) -> str:
        track, car = view.track, view.car
        this_turn = chance.branch(car.turns)
        moves = _ranked(view, this_turn.shuffled(CHANGES, "moves"))
        if level is Level.STRONGEST:
            return moves[0]
        moves = [move for move in moves if not _crashes(view, move)] or moves
        if level is Level.GENTLE:
            moves = [move for move in moves if _speed(view, move) <= _GENTLE_SPEED] or moves
        if this_turn.below(_SLIPS[level], "slip") == 0:
            slower = _after(track, car, moves[0])[0] + 1
            moves = [move for move in moves if _after(track, car, move)[0] == slower] or moves
        return moves[0]

    def analyse(self, view: Race, seat: Seat, budget: Budget) -> Analysis:
        others = [_outlook(view.track, car) for n, car in enumerate(view.cars, 1) if n != seat]
        mine, result = _outlook(view.track, view.car), None
        if others and min(mine, *others)[0] <= MOST_TURNS:
            result = _result(mine, min(others))
        return Analysis(_ranked(view)[0], result)

    def hint(self, view: Race, seat: Seat, names: Names, budget: Budget) -> Remark:
        move, car = _ranked(view)[0], view.car
        turns = _after(view.track, car, move)[0] - car.turns
        _, step = drive(view.track, car.at, car.step, move)
        if _crashes(view, move):
            words = "You are going too fast, and a crash is the quickest way to stop."
        elif step == STILL:
            words = f"Press {move.capitalize()}, to stop here."
        else:
            words = f"Press {move.capitalize()}, to go {in_words(step)}."
        if turns == 1:
            return Remark(f"{words} That finishes the lap!", (move,))
        return Remark(f"{words} At best, the finish is {counted(turns, 'turn')} away.", (move,))

    def remarks(self, views: Sequence[Race], names: Names) -> dict[int, Remark]:
        """Each driver's costliest move."""
        worst: dict[Seat, tuple[int, int]] = {}
        for number, before in enumerate(views[:-1], 1):
            seat, track = before.mover, before.track
            after = views[number].cars[seat - 1]
            lost = _outlook(track, after)[0] - _outlook(track, before.car)[0]
            if lost > worst.get(seat, (0, 0))[0]:
                worst[seat] = lost, number
        return {
            number: Remark(
                f"This cost {names[seat]} {counted(lost, 'turn')}. "
                f"{_ranked(views[number - 1])[0]} was quickest."
            )
            for seat, (lost, number) in worst.items()
        }


def _speed(race: Race, move: str) -> int:
    _, step = drive(race.track, race.car.at, race.car.step, move)
    return max(map(abs, step))


def _result(mine: Finish, theirs: Finish) -> Result:
    if mine[:2] == theirs[:2]:
        return "draw"
    return "win" if mine < theirs else "loss"


ENGINE = RaceEngine()
