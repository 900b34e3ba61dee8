"""The day's puzzles, and how one browser has done at them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.utils.crypto import salted_hmac

from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.play.models import DailyPuzzle, Match, Solving
from games.play.solving.record import Record
from games.play.solving.starting import fresh
from games.play.state.match_state import MatchState
from games.play.terms import Terms, begin_alone
from games.rules import BadOptions
from games.rules.chance import Chance
from games.rules.wording import counted, listed

FIRST_DAY = date(2024, 1, 1)

_ROTAS = (
    ("sudoku",),
    ("nonogram", "binary-grid", "tents"),
    ("calcudoku", "futoshiki", "skyscrapers", "kakuro"),
    ("loop", "bridges", "light-up", "star-battle", "maze"),
    ("five-letters",),
    ("word-wheel",),
)
"""A day has one from each. Past days depend on their order, so add a rota and never change one."""


class Try(NamedTuple):
    grade: str
    """Empty for a word game, which has one a day."""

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
    if game.title.puzzle is None:
        return ()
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
    row = await fresh(game.title.puzzle, options, grade, Chance(_seed(day, game)))
    return DailyPuzzle.objects.get_or_create(**which, defaults={"options": options, "row": row})[0]


def _seed(day: date, game: Game) -> str:
    return salted_hmac("daily", f"{day} {game.title_key}", algorithm="sha256").hexdigest()


@transaction.atomic
def begin_word_game(day: date, game: Game, visitor: str) -> Match:
    """Its seed and edition are stored, so that everyone has the same whatever is upgraded."""
    assert game.title.play is not None
    first = {
        "options": game.title.settle(game.board(None).options),
        "row": {"seed": _seed(day, game)[:20], "edition": game.title.play.rules.edition},
    }
    stored, _ = DailyPuzzle.objects.get_or_create(
        day=day, title_key=game.title_key, grade="", defaults=first
    )
    terms = Terms(stored.options, f"Daily, {day}", edition=stored.row["edition"])
    return begin_alone(game, terms, visitor, day=day, seed=stored.row["seed"])


def note_the_end(state: MatchState, today: date) -> None:
    """Does nothing unless the match is one of a day's word games."""
    if (boast := state.match.play.boast) and state.outcome:
        Solving.objects.filter(match_id=state.match.pk).update(
            boast=boast(state.referee.view(None)),
            solved_on=today if state.outcome.winners else None,
        )


def offers(day: date, record: Record) -> list[Offer]:
    def tried(game: Game, grade: str) -> Try:
        alike = (one for one in record.tries if (one.match.game, one.grade) == (game, grade))
        best = record.best.get((game.pk, grade))
        return Try(
            grade,
            min(alike, key=lambda one: not one.solved_on, default=None),
            None if best is None else Solving(seconds=best),
        )

    games = dict.fromkeys((*games_of(day), *(one.match.game for one in record.tries)))
    return [
        Offer(game, [tried(game, grade) for grade in [*map(str, grades_of(game))] or [""]])
        for game in games
        if game.is_published and game.open_boards()
    ]


def to_share(site: str, day: date, solved: Iterable[Solving], days_running: int, link: str) -> str:
    """It holds nothing of any puzzle but its kind and grade."""
    lines = [f"{site}, {day.day} {day:%B %Y}"]
    for one in solved:
        if one.boast:
            lines.append(f"{one.match.game.name}: {one.boast}")
            continue
        stars = "★" * (list(Grade).index(Grade(one.grade)) + 1)
        help = counted(one.hints, "hint") if one.hints else "no hints"
        lines.append(f"{stars:☆<3} {one.match.game.name} in {one.time}, {help}")
    return "\n".join([*lines, *[f"{days_running} days running"] * (days_running > 1), link])
