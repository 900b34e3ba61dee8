"""The day's page, starting one of its puzzles, and printing them."""

from dataclasses import replace
from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from games.catalogue.models import Game, SiteSettings
from games.engines.protocol import Grade
from games.play.models import Match
from games.play.solving import calendar, daily
from games.play.solving.daily_sheet import DailySheet
from games.play.solving.record import Record, record_of
from games.play.terms import Terms, begin_alone
from games.puzzles import progress
from games.rules import BadOptions
from games.rules.wording import listed
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.recipe import Recipe
from games.sheets.responses import printed
from games.typesetting import PAPERS, Headings
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import addresses, limits, pool
from games.web.errors import problem
from games.web.waiting import waits

_PAST_DAYS = 14


class _NoSuchDay(Exception):
    pass


@require_http_methods(["GET", "HEAD", "POST"])
@gzip_page
@never_cache
@limits.rate(limits.NEW_MATCHES, methods=("POST",))
@knows_the_visitor
@waits
async def page(request: HttpRequest, typed: str = "") -> HttpResponse:
    try:
        if asked := request.GET.get("day"):
            return redirect("daily", _day(asked))
        day = _day(typed) if typed else calendar.today(request)
        if request.method == "POST":
            return redirect(await _start(request, day))
    except (_NoSuchDay, BadOptions, pool.Interrupted) as error:
        return _refusal(request, error)
    today, record = calendar.today(request), record_of(visitor_of(request), day)
    link = addresses.absolute(request, reverse("daily", args=[day]))
    before = (
        min(today, day + timedelta(_PAST_DAYS // 2)) - timedelta(n) for n in range(_PAST_DAYS)
    )
    context = {
        "day": day,
        "today": today,
        "follows_midnight": not typed,
        "offers": daily.offers(day, record),
        "streak": record.streak(today),
        "left_over": _to_keep_yesterday(request, record, day) if day == today else None,
        "share": daily.to_share(SiteSettings.load().name, day, record, today, link),
        "days": [(one, record.solved.get(one, 0)) for one in before if one >= daily.FIRST_DAY],
        "grades": list(Grade),
        "first_day": daily.FIRST_DAY,
    }
    return render(request, "play/daily.html", context)


@require_safe
@never_cache
@limits.rate(limits.SHEETS)
@waits
async def sheet(request: HttpRequest, typed: str, as_pdf: bool) -> HttpResponseBase:
    habits, imprint = habits_of(request), Imprint.of(request)
    paper = request.GET.get("paper", "").strip().lower() or habits.paper
    try:
        day, grade = _day(typed), _grade(request.GET.get("grade") or Grade.MEDIUM)
        if paper not in PAPERS:
            raise BadOptions("Paper must be a4 or letter.")
        recipes = []
        games = daily.to_print(day)
        for game in games:
            offered = daily.grades_of(game)
            made = await daily.puzzle_of(day, game, grade if grade in offered else offered[-1])
            own = Recipe(game.title_key, game.name, "play", 1, made.options, steps=game.step_list)
            recipes.append(replace(own, content=progress.as_content(made.row)))
        if not recipes:
            raise _NoSuchDay("The host has put that day’s puzzles away.")
    except (_NoSuchDay, BadOptions, pool.Interrupted) as error:
        return _refusal(request, error)
    headings = Headings(
        PAPERS[paper],
        request.GET.get("large", str(int(habits.large))) == "1",
        "The day’s puzzles",
        f"{day:%A} {day.day} {day:%B %Y}",
        name_lines=1,
        link=imprint.address and imprint.address + reverse("daily", args=[day]),
        credit=imprint.name,
        title_key=recipes[0].title_key,
        logo=imprint.logo,
    )
    job = DailySheet(tuple(recipes), grade, headings)

    html_path = f"{reverse('daily.html', args=[day])}?grade={grade}&paper={paper}"
    name = f"puzzles-{day}-{grade}.pdf"
    return await printed(request, job, name, as_pdf, html_path, keep=True)


def _to_keep_yesterday(request: HttpRequest, record: Record, today: date) -> Match | None:
    """A puzzle that would still count for yesterday, if nothing else has."""
    if today - timedelta(1) in record.on_time:
        return None
    for one in record.left_over:
        if calendar.counts_on(request, one.day, one.match.created) == one.day:
            return one.match
    return None


async def _start(request: HttpRequest, day: date) -> Match:
    """One that this browser has begun already is carried on."""
    visitor = visitor_of(request)
    game = Game.objects.published().called(request.POST.get("game", ""))
    if game is None or not daily.can_be_begun(day, game):
        raise BadOptions(
            "Choose one of the day’s puzzles: "
            f"{listed((one.key for one in daily.games_of(day)), 'or')}."
        )
    if game.title.puzzle is None:
        return daily.begun(day, game, "", visitor) or daily.begin_word_game(day, game, visitor)
    grade = _grade(request.POST.get("grade") or Grade.EASY)
    made = await daily.puzzle_of(day, game, grade)
    terms = Terms(made.options, calendar.heading(day), puzzle=made.row)
    return daily.begun(day, game, grade, visitor) or begin_alone(game, terms, visitor, day=day)


def _grade(typed: str) -> Grade:
    if typed.strip().lower() not in list(Grade):
        raise BadOptions(f"The grade must be {listed(Grade, 'or')}.")
    return Grade(typed.strip().lower())


def _day(typed: str) -> date:
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise _NoSuchDay("There is no such date. Write one like 2026-03-31.") from None
    if day > calendar.latest_day():
        raise _NoSuchDay("That day has not begun anywhere yet. Come back after midnight.")
    if day < daily.FIRST_DAY:
        raise _NoSuchDay(f"The first day’s puzzles are those of {daily.FIRST_DAY}.")
    return day


def _refusal(request: HttpRequest, error: Exception) -> HttpResponse:
    if isinstance(error, pool.Interrupted):
        return problem(
            request, 503, "The puzzle is not ready", "The site is busy. Try again in a moment."
        )
    if isinstance(error, _NoSuchDay):
        return problem(request, 404, "There are no puzzles for that day", str(error))
    return problem(request, 400, "That puzzle cannot be had", str(error))
