"""Racetrack, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Picture, Scene
from games.rules import Referee, Setup
from games.titles.racetrack.diagram import diagram
from games.titles.racetrack.lesson import LESSON
from games.titles.racetrack.rules import RULES
from games.titles.racetrack.sheet import SHEETS
from games.titles.title import Play, Title

_TWO_CARS = (
    "UP-RIGHT UP-RIGHT RIGHT RIGHT SAME UP UP LEFT UP-LEFT UP-RIGHT UP UP-LEFT DOWN-LEFT DOWN-LEFT "
    "DOWN LEFT DOWN-LEFT DOWN-LEFT DOWN-LEFT DOWN DOWN-LEFT SAME UP DOWN-LEFT UP SAME DOWN LEFT "
    "DOWN-RIGHT UP-RIGHT DOWN-RIGHT SAME DOWN-RIGHT UP DOWN-RIGHT DOWN-LEFT SAME"
)


def _cover() -> Picture:
    race = Referee.start(RULES, Setup(seats=2)).play_all(_TWO_CARS.split()).state
    return diagram(race, Scene(coordinates=False), {1: "X", 2: "O"})


RACETRACK = Title(
    key="racetrack",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    marks=("x", "o", "triangle", "star"),
    play=Play(RULES, diagram, lesson=LESSON, engine="games.titles.racetrack.engine:ENGINE"),
)
