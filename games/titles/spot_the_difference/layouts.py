"""Where things stand in a scene. No two places meet, and a finger fits each."""

from typing import NamedTuple

from games.drawing.paths import Box
from games.engines.protocol import Grade

HEIGHT = 6.4


class Stand(NamedTuple):
    zone: str
    box: Box


def _stands(**zones: list[tuple[float, float, float]]) -> tuple[Stand, ...]:
    return tuple(
        Stand(zone, Box(x, y, side, side)) for zone, each in zones.items() for x, y, side in each
    )


LAYOUTS = {
    Grade.EASY: (
        _stands(
            sky=[(3.6, 0.2, 2.2), (6.2, 0.3, 2.1)],
            back=[(0.3, 0.6, 3.1), (8.7, 0.7, 3)],
            front=[(4.4, 3.2, 3), (1.1, 3.75, 2.5), (8.2, 3.75, 2.5)],
        ),
        _stands(
            sky=[(0.4, 0.2, 2.2), (6.5, 0.2, 2.1)],
            back=[(3, 0.5, 3.2), (8.9, 0.9, 2.8)],
            front=[(0.2, 3.4, 2.8), (4.2, 3.75, 2.5), (7.7, 3.75, 2.5)],
        ),
    ),
    Grade.MEDIUM: (
        _stands(
            sky=[(2.85, 0.15, 1.9), (7.25, 0.2, 1.9)],
            back=[(0.2, 1.1, 2.6), (4.8, 1.2, 2.4), (9.2, 1.1, 2.6)],
            front=[(0.4, 4, 2.3), (4.9, 4.05, 2.25), (9.4, 4, 2.3)],
            middle=[(2.85, 2.9, 1.9), (7.3, 3, 1.9)],
        ),
        _stands(
            sky=[(0.3, 0.15, 2), (5.2, 0.1, 1.9), (7.2, 0.3, 1.9)],
            back=[(2.4, 1, 2.7), (9.2, 1.1, 2.6)],
            front=[(2.5, 4, 2.3), (7.3, 4.05, 2.25), (9.7, 4.2, 2.1)],
            middle=[(0.2, 2.8, 2.1), (5.15, 2.7, 2.1)],
        ),
    ),
    Grade.HARD: (
        _stands(
            sky=[
                (0.3, 0.1, 1.9),
                (2.7, 0.3, 1.9),
                (5.1, 0.1, 1.9),
                (7.4, 0.35, 1.9),
                (9.8, 0.1, 1.9),
            ],
            back=[(0.15, 2, 2.15), (4.85, 2, 2.15), (9.7, 2, 2.15)],
            front=[
                *((0.3, 4.25, 2.05), (4.9, 4.25, 2.05), (9.65, 4.25, 2.05)),
                *((2.7, 4.42, 1.9), (7.3, 4.42, 1.9)),
            ],
            middle=[(2.6, 2.5, 1.9), (7.4, 2.5, 1.9)],
        ),
    ),
}
