"""The teaching positions. They are all on the track that a game with no seed has."""

from games.titles.racetrack.rules import CHANGES, Race
from games.titles.title import Exercise

_FIRST_BEND = "UP-RIGHT SAME RIGHT UP"


def _has_a_way_on(race: Race) -> bool:
    car = race.car
    return not car.crashes and any(not race.track.stops(car.at, car.aim(one)) for one in CHANGES)


LESSON = (
    Exercise(
        heading="Keep rolling",
        task="Your last step was 1 right and 1 up. Take the same step again.",
        position="UP-RIGHT",
        solved=lambda race: race.car.step == (1, 1),
        solution="SAME",
        explanation="A car keeps its speed and its direction until you change them.",
        hint="The pad’s nine keys match the nine points. Try the middle one.",
    ),
    Exercise(
        heading="Speed up",
        task="Your last step was 2 right and 2 up. Make this one 2 right and 3 up.",
        position=_FIRST_BEND,
        solved=lambda race: race.car.step == (2, 3),
        solution="UP",
        explanation="Each turn can add one square to your step, across and up.",
        hint="You need one more square upwards, and no change across.",
    ),
    Exercise(
        heading="Brake",
        task="You are going 2 right, towards the edge. Slow down to 1 right, and begin to turn up.",
        position="RIGHT RIGHT",
        solved=lambda race: race.car.step == (1, 1),
        solution="UP-LEFT",
        explanation="To brake, steer against the way that you are going.",
        hint="Left takes one square off your step. Up starts the turn.",
    ),
    Exercise(
        heading="Look a turn ahead",
        task="You are going 2 right and 3 up. Go where you will have a safe point next turn.",
        position=f"{_FIRST_BEND} UP",
        solved=_has_a_way_on,
        solution="LEFT",
        explanation="A point can be safe now, and still leave you too fast for the bend.",
        hint="The road soon bends to the left. Start turning now.",
    ),
)
