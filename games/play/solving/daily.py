"""The day's puzzles, and how one browser has done at them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.play.models import DailyPuzzle, Match, Solving
from games.play.solving.starting import fresh
from games.rules import BadOptions
from games.rules.chance import Chance
from games.rules.wording import counted, listed

FIRST_DAY = date(2024, 1, 1)

_ROTAS = (
    ("sudoku",),
    ("nonogram", "binary-grid", "tents"),
    ("calcudoku", "futoshiki", "skyscrapers", "kakuro"),
    ("loop", "bridges", "light-up", "star-battle", "maze"),
)
"""A day has one from each. Past days depend on their order, so add a rota and never change one."""


class Try(NamedTuple):
    grade: Grade
    solving: Solving | None
    best: Solving | None
    """This browser's quickest at that game and grade, on any day, with no hints."""


@dataclass(frozen=True)
class Offer:
    game: Game
    tries: list[Try]


def games_of(day: date) -> list[Game]:
    keys = [rota[day.toordinal() % len(rota)] for rota in _ROTAS]
    published = {
        game.title_key: game for game in Game.objects.published().filter(title_key__in=keys)
    }
    return [published[key] for key in keys if key in published and published[key].open_boards()]


def grades_of(game: Game) -> Sequence[Grade]:
    assert game.title.puzzle is not None
    return game.title.puzzle.grades(game.title.settle(game.board(None).options))


async def puzzle_of(day: date, game: Game, grade: Grade) -> DailyPuzzle:
    """Its seed comes of the secret key, so nobody can work one out ahead. Raises BadOptions."""
    which = {"day": day, "title_key": game.title_key, "grade": grade}
    if stored := DailyPuzzle.objects.filter(**which).first():
        return stored
    if grade not in (offered := grades_of(game)):
        raise BadOptions(f"{game.name} has no {grade} puzzle. Choose {listed(offered, 'or')}.")
    assert game.title.puzzle is not None
    options = game.title.settle(game.board(None).options)
    seed = salted_hmac("daily", f"{day} {game.title_key}", algorithm="sha256").hexdigest()
    row = await fresh(game.title.puzzle, options, grade, Chance(seed))
    return DailyPuzzle.objects.get_or_create(**which, defaults={"options": options, "row": row})[0]


def record_of(browser: str) -> list[Solving]:
    ours = Solving.objects.filter(day__isnull=False, match__in=Match.objects.played_in(browser))
    return list(
        ours.select_related("match__game").defer("match__content").order_by("match__created", "pk")
    )


def offers(day: date, record: Sequence[Solving]) -> list[Offer]:
    def tried(game: Game, grade: Grade) -> Try:
        alike = [one for one in record if (one.match.game, one.grade) == (game, grade)]
        unaided = (one for one in alike if one.solved_on and not one.hints)
        today = sorted((one for one in alike if one.day == day), key=lambda one: not one.solved_on)
        return Try(
            grade, next(iter(today), None), min(unaided, key=lambda one: one.seconds, default=None)
        )

    games = dict.fromkeys((*games_of(day), *(one.match.game for one in record if one.day == day)))
    return [
        Offer(game, [tried(game, grade) for grade in grades_of(game)])
        for game in games
        if game.is_published and game.open_boards()
    ]


def streak(record: Iterable[Solving], today: date) -> int:
    """Days in a row with a puzzle solved on its own day. Today's may be still to do."""
    days = {one.day for one in record if one.day and one.solved_on and one.solved_on <= one.day}
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count


def to_share(site: str, day: date, solved: Iterable[Solving], days_running: int, link: str) -> str:
    """It holds nothing of any puzzle but its kind and grade."""
    lines = [f"{site}, {day.day} {day:%B %Y}"]
    for one in solved:
        stars = "★" * (list(Grade).index(Grade(one.grade)) + 1)
        help = counted(one.hints, "hint") if one.hints else "no hints"
        lines.append(f"{stars:☆<3} {one.match.game.name} in {one.time}, {help}")
    return "\n".join([*lines, *[f"{days_running} days running"] * (days_running > 1), link])
