"""The day's puzzles, and how one browser has done at them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.catalogue.models import Board, Game
from games.engines.protocol import Grade
from games.play.models import DailyPuzzle, Match, Solving
from games.play.solving import calendar
from games.play.solving.record import Record
from games.play.solving.starting import fresh_after
from games.play.state.match_state import MatchState
from games.play.terms import Terms, begin_alone
from games.rules import BadOptions, Options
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

_ADDED = ("quick-crossword", "four-groups")
"""Every day has these too, but for the days that a site published with its first line-up."""

_BOARDS = {"quick-crossword": "5x5"}
"""Where the day's board is not the game's usual one."""

_IN_A_YEAR = 1100
"""Of one title's puzzles, at three grades. A new crossword is unlike all of these."""

_REMEMBERED = timedelta(365)
"""A word game avoids what it had this near to a day, on either side."""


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


class Next(NamedTuple):
    game: Game
    grade: str


def games_of(day: date) -> list[Game]:
    """One that is not published, or has not got its board, is left out."""
    keys = [rota[day.toordinal() % len(rota)] for rota in _ROTAS]
    if not _is_of_the_first_lineup(day):
        # After the sudoku, since more people know them than the other logic puzzles.
        keys[1:1] = _ADDED
    found = Game.objects.published().filter(title_key__in=keys).prefetch_related("boards")
    published = {game.title_key: game for game in found if _board_of(game)}
    return [published[key] for key in keys if key in published]


def to_print(day: date) -> list[Game]:
    """The logic puzzles, which need no clues beside them and so can share a page."""
    return [game for game in games_of(day) if game.title.puzzle and game.title_key not in _ADDED]


def can_be_begun(day: date, game: Game) -> bool:
    if game.title.puzzle and game.title_key not in _ADDED:
        return not game.title.needs
    return game in games_of(day)


def _is_of_the_first_lineup(day: date) -> bool:
    return DailyPuzzle.objects.filter(day__gte=day, lineup=1).exists()


def _board_of(game: Game) -> Board | None:
    try:
        return game.board(_BOARDS.get(game.title_key))
    except BadOptions:
        return None


def _options_of(game: Game) -> Options:
    return game.title.settle(game.board(_BOARDS.get(game.title_key)).options)


def grades_of(game: Game) -> Sequence[Grade]:
    if game.title.puzzle is None:
        return ()
    return game.title.puzzle.grades(_options_of(game))


async def puzzle_of(day: date, game: Game, grade: Grade) -> DailyPuzzle:
    """Its seed comes of the secret key, so nobody can work one out ahead. Raises BadOptions."""
    which = {"day": day, "title_key": game.title_key, "grade": grade}
    if stored := DailyPuzzle.objects.filter(**which).first():
        return stored
    if grade not in (offered := grades_of(game)):
        raise BadOptions(f"{game.name} has no {grade} puzzle. Choose {listed(offered, 'or')}.")
    assert game.title.puzzle is not None
    options = _options_of(game)
    latest = DailyPuzzle.objects.filter(title_key=game.title_key).order_by("-day")[:_IN_A_YEAR]
    earlier = [one.row for one in latest][::-1]
    row = await fresh_after(earlier, game.title.puzzle, options, grade, Chance(_seed(day, game)))
    return DailyPuzzle.objects.get_or_create(**which, defaults={"options": options, "row": row})[0]


def _seed(day: date, game: Game) -> str:
    """Raises BadOptions on a device, whose puzzle would be nobody else's."""
    if settings.ON_DEVICE:
        raise BadOptions(
            "That day’s puzzles are not on this device. They come when it has a signal."
        )
    return salted_hmac("daily", f"{day} {game.title_key}", algorithm="sha256").hexdigest()


def word_game_of(day: date, game: Game) -> DailyPuzzle:
    """Its seed and edition are stored, so that everyone has the same whatever is upgraded."""
    which = {"day": day, "title_key": game.title_key, "grade": ""}
    if stored := DailyPuzzle.objects.filter(**which).first():
        return stored
    return DailyPuzzle.objects.get_or_create(**which, defaults=_word_game(day, game))[0]


@transaction.atomic
def begin_word_game(day: date, game: Game, visitor: str) -> Match:
    stored = word_game_of(day, game)
    terms = Terms(stored.options, calendar.heading(day), edition=stored.row["edition"])
    spent = stored.row.get("spent", [])
    return begin_alone(game, terms, visitor, day=day, seed=stored.row["seed"], spent=spent)


def _word_game(day: date, game: Game) -> dict[str, object]:
    play = game.title.play
    assert play is not None
    options, seed, edition = _options_of(game), _seed(day, game)[:20], play.rules.edition
    spent = () if _is_of_the_first_lineup(day) else _had_around(day, game)
    opening = play.start(options, 1, seed, edition=edition, spent=spent)
    used = list(play.rules.used(opening.state))
    row = {"seed": seed, "edition": edition, "spent": list(spent), "used": used}
    return {"options": options, "row": row}


def _had_around(day: date, game: Game) -> tuple[str, ...]:
    """The nearest day's comes last. Days can be opened in any order, so later ones count too."""
    near = DailyPuzzle.objects.filter(
        title_key=game.title_key, day__range=(day - _REMEMBERED, day + _REMEMBERED)
    )
    nearest_first = sorted(near.values_list("day", "row__used"), key=lambda one: abs(one[0] - day))
    had = dict.fromkeys(name for _, used in nearest_first for name in used or ())
    return tuple(reversed(had))


def begun(day: date, game: Game, grade: str, visitor: str) -> Match | None:
    """This visitor's own go at it. A word game has no grade."""
    theirs = Match.objects.played_in(visitor).filter(game=game)
    return theirs.filter(solving__day=day, solving__grade=grade).first()


def keep_up(request: HttpRequest, state: MatchState) -> None:
    """After a move. Does nothing unless the match is a day's word game that has a result."""
    match, boast = state.match, state.match.play.boast
    if not (boast and (words := boast(state.referee.view(None)))):
        return
    solving = Solving.objects.filter(match_id=match.pk).first()
    if solving is None:
        return
    solving.boast = words
    # A game that boasts before its end, as a word wheel does, has done enough already.
    is_won = state.outcome is None or state.outcome.winners
    if is_won and not solving.solved_on:
        solving.solved_on = calendar.counts_on(request, solving.day, match.created)
    solving.save(update_fields=("boast", "solved_on"))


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
        if game.is_published and _board_of(game)
    ]


def next_of(offered: list[Offer], after: Game | None, grade: str) -> Next | None:
    """The first game that is still to do, going round from this one, at the grade just played."""
    games = [offer.game for offer in offered]
    start = games.index(after) + 1 if after in games else 0
    played = [one.grade for offer in offered for one in offer.tries if one.solving and one.grade]
    wanted = grade or next(iter(played), "")
    for offer in (*offered[start:], *offered[:start]):
        begun = [one.solving for one in offer.tries if one.solving]
        if any(one.solved_on or one.match.finished for one in begun):
            continue
        if begun:
            return Next(offer.game, begun[0].grade)
        grades = [one.grade for one in offer.tries]
        return Next(offer.game, wanted if wanted in grades else grades[0])
    return None


def to_share(site: str, day: date, record: Record, today: date, link: str) -> str:
    """It holds nothing of any puzzle but its kind and grade. Empty if none has a result."""
    lines = [_told(one) for one in record.tries if one.solved_on or one.match.finished]
    if not lines:
        return ""
    is_latest = day == today or (day + timedelta(1) == today and today not in record.on_time)
    if is_latest and (streak := record.streak(today)) > 1:
        lines.append(f"{streak} days running")
    return "\n".join([f"{site}, {day.day} {day:%B %Y}", *lines, link])


def _told(solving: Solving) -> str:
    name = solving.match.game.name
    if not solving.grade:
        return f"{name}: {solving.boast}"
    stars = "★" * (list(Grade).index(Grade(solving.grade)) + 1)
    if not solving.solved_on:
        return f"{stars:☆<3} {name} ({solving.grade}), given up"
    help = counted(solving.hints, "hint") if solving.hints else "no hints"
    return f"{stars:☆<3} {name} ({solving.grade}) in {solving.time}, {help}"
