"""The teaching positions. The learner is always X, who kicks up the page."""

from games.titles.paper_soccer.rules import RULES, Position
from games.titles.title import Exercise

_SMALL = {"columns": 6, "rows": 8}


def _has_won(position: Position) -> bool:
    outcome = RULES.outcome(position)
    return outcome is not None and outcome.winners == (1,)


LESSON = (
    Exercise(
        heading="Bounce off a line",
        task="You are X. Kick the ball to a point where it has been before.",
        options=_SMALL,
        position="C5 D5",
        solved=lambda position: position.is_bouncing,
        solution="D6",
        explanation="The ball started at D6, so it bounces there and you go again.",
        hint="You cannot go back along the line to C5. Where else has the ball been?",
    ),
    Exercise(
        heading="Bounce off the wall",
        task="You are X. Bounce the ball off the wall, as far up the pitch as you can.",
        options=_SMALL,
        position="E6 F6",
        solved=lambda position: str(position.ball) == "G7",
        solution="G7",
        explanation="You go again, and can reach F8. That is two rows in one turn.",
        hint="Three points on the wall are in reach.",
    ),
    Exercise(
        heading="Keep out of the corner",
        task="You are X. Bounce the ball off the top wall, without getting stuck.",
        options=_SMALL,
        position="D7 C8 B9 B8 C9 D8 E9 F9",
        solved=lambda position: str(position.ball) in ("E10", "F10"),
        solution="E10",
        explanation="A ball in the corner, G10, has no way out. That would lose the game.",
        hint="After a bounce you must kick again, and never along the wall.",
    ),
    Exercise(
        heading="In off the post",
        task="You are X. Score in the top goal, in one turn of two kicks.",
        options=_SMALL,
        position="D7 C7 C8 B9",
        solved=_has_won,
        solution="C10 D11",
        explanation="A goalpost is part of the wall, so the ball bounces off it and in.",
        hint="The posts are at C10 and E10.",
        to_the_end=True,
    ),
)
