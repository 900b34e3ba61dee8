"""What the site can do, apart from its games, for the home page to lead with and search to find."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.conf import settings
from django.urls import reverse

from games.catalogue import naming
from games.catalogue.models import Game, SiteSettings


@dataclass(frozen=True)
class Job:
    key: str
    name: str
    blurb: str

    route: str
    """A route's name, and then any query. With a game, the route is one of that game's."""

    search_words: str
    game: str = ""
    needs_lists: bool = False
    address: str = ""


_JOBS = (
    Job(
        "today",
        "Today’s crossword",
        "And the day’s other puzzles",
        "daily#offer-quick-crossword",
        "daily, today, mini, streak, puzzle of the day, newspaper",
    ),
    Job(
        "two",
        "A game for two",
        "On one phone, or far apart",
        "all-games?shelf=two",
        "two players, 2, friend, online, invite, couple, pair, computer",
    ),
    Job(
        "journey",
        "A book for a journey",
        "With their name on the cover",
        "booklets",
        "activity book, puzzle book, booklet, travel, train, car, plane, holiday, kids, children",
    ),
    Job(
        "class",
        "Sheets for a class",
        "Spellings, sums and more",
        "print?for=class",
        "class set, worksheets, school, teacher, classroom, homework, lesson, spelling sheet",
    ),
    Job(
        "quiz",
        "A quiz for tonight",
        "Five rounds in one press",
        "quiz",
        "pub quiz, quiz night, trivia, picture round, questions, general knowledge, host",
        needs_lists=True,
    ),
    Job(
        "large",
        "Large print",
        "For a club or a care home",
        "print?for=older",
        "big print, large type, seniors, elderly, older adults, dementia, low vision, activities",
    ),
    Job(
        "tournament",
        "Run a tournament",
        "A room pairs everyone up and keeps the score",
        "rooms",
        "league, knockout, round robin, swiss, competition, room, party, projector, scoreboard",
    ),
    Job(
        "register",
        "Set work for a class",
        "Paste the names once, and see who did what",
        "rooms?for=class",
        "class list, register, homework, results, marks, tablets, teacher, pupils, students",
    ),
    Job(
        "tables",
        "Times tables",
        "A fresh sheet for any table",
        "printer?topic=times",
        "multiplication, maths, math, arithmetic, worksheet",
        game="sums",
    ),
    Job(
        "colouring",
        "Colouring pages",
        "Pictures to colour in",
        "printer?board=free",
        "coloring, colour in, color in, crayons, sheets",
        game="colour-by-number",
    ),
    Job(
        "month",
        "A month for a club",
        "Dated pages that follow the season",
        "booklets?way=month",
        "calendar, programme, care home, seniors, reminiscence, activities, monthly",
    ),
    Job(
        "week",
        "A week for a class",
        "A puzzle a day, at three levels",
        "booklets?way=week",
        "morning work, starters, early finishers, school, teacher",
    ),
    Job(
        "pack",
        "A lesson or an evening",
        "One PDF, with a timetable and everyone’s sheets",
        "packs",
        "pack, games night, party, rota, plan, afternoon, wet play",
    ),
    Job(
        "words",
        "Use your own words",
        "Paste a list, and get a crossword, a word search and more",
        "make",
        "make your own, custom, maker, generator, create, spellings, vocabulary, my list",
        needs_lists=True,
    ),
    Job(
        "themes",
        "Themes",
        "Seasons, festivals and decades",
        "themes",
        "seasonal, festival, topic, decade",
    ),
    Job(
        "file",
        "Open a crossword file",
        "Play a .puz or an .ipuz, or print it large",
        "set-up#bringing",
        "puz, ipuz, import, upload, across lite",
        game="quick-crossword",
    ),
    Job(
        "offline",
        "Play with no signal",
        "Keep the games on this device",
        "offline",
        "offline, install, app, download, train, plane, no internet, no wifi, home screen",
    ),
    Job("join", "Join with a code", "A room, a game or a sheet", "join-by-code", "code, pin, room"),
    Job(
        "mine",
        "My games",
        "Your games, lists, books and private link",
        "mine",
        "saved, account, login, sign in, recovery phrase, delete my data, statistics, devices",
    ),
)
_LEADING = 6
_WITH_NO_SIGNAL = (
    *_JOBS[:2],
    Job(
        "small",
        "For small children",
        "Mazes, colouring and dot to dot",
        "all-games?shelf=small",
        "",
    ),
    Job("puzzles", "A fresh puzzle", "With hints that say why", "all-games?shelf=puzzles", ""),
)


def _offered(jobs: Sequence[Job], games: Sequence[Game]) -> Iterator[Job]:
    slugs, site = {one.title_key: one.slug for one in games}, SiteSettings.load()
    for job in jobs:
        name = job.route.split("?")[0].split("#")[0]
        is_off = (name == "rooms" and not site.visitors_rooms) or (
            job.needs_lists and not site.visitors_lists
        )
        if (not job.game or job.game in slugs) and not is_off:
            path = reverse(name, args=[slugs[job.game]] if job.game else [])
            yield replace(job, address=path + job.route.removeprefix(name))


def every(games: Sequence[Game]) -> list[Job]:
    return list(_offered(_JOBS, games))


def leading(games: Sequence[Game]) -> list[Job]:
    return list(_offered(_WITH_NO_SIGNAL if settings.ON_DEVICE else _JOBS, games))[:_LEADING]


def called(query: str, games: Sequence[Game]) -> list[Job]:
    named = naming.described([(job, f"{job.name}, {job.search_words}") for job in _JOBS], query)
    return list(_offered(named, games))
