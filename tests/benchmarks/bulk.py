"""Things in bulk: a match of 5,000 rows, the largest print job, and 100,000 matches."""

import statistics
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait

import psutil

from tests.serving import Site, Visitor

ROWS = """
from games.play.models import *
match = Match.objects.get(pk="{}")
Move.objects.bulk_create(Move(match=match, number=n + 1, seat=1, text="ADD 2 1") for n in range({}))
Match.objects.filter(pk=match.pk).update(revision=99)
"""
FILL = """
from games.catalogue.models import Game
from games.play.models import *
from games.visitors.models import Visitor
game = Game.objects.get(slug="four-in-a-row")
fields = dict(game=game, title_key=game.title_key, options={}, board_name="7x6", finished=True)
matches = Match.objects.bulk_create(Match(**fields) for _ in range(100_000))
players = Player.objects.bulk_create(
    Player(match=m, seat=s, pen=s, name="P", mark="x") for m in matches for s in (1, 2))
Visitor.objects.bulk_create(Visitor(pk=p.token) for p in players)
Device.objects.bulk_create(Device(player=p, visitor_id=p.token) for p in players)
Move.objects.bulk_create(
    Move(match=m, number=n, seat=2 - n % 2, text="D") for m in matches for n in (1, 2, 3))
"""


def milliseconds(visitor, path):
    return 1000 * statistics.median(visitor.get(path).elapsed.total_seconds() for _ in range(21))


def megabytes(process):
    return process.memory_info().rss / 2**20


def long_matches(site, server):
    for rows in (1000, 5000):
        visitor, before = Visitor(site.url), megabytes(server)
        match = visitor.start("categories", name1="Ann", name2="Bo")
        site.python(ROWS.format(match.split("/")[2], rows))
        first, *_ = [Visitor(site.url).get(match).elapsed.total_seconds() for _ in range(4)]
        print(
            f"{rows} rows, four viewers: {1000 * first:.0f} ms, then "
            f"{milliseconds(visitor, match):.0f} ms; {megabytes(server) - before:.0f} MB more"
        )


def largest_job(site, server):
    path, peak = "/games/word-search/sheet.pdf?copies=100&board=15x15&key=1&large=1", 0
    with ThreadPoolExecutor() as threads:
        job = threads.submit(Visitor(site.url).get, path)
        while not wait([job], 0.1).done:
            peak = max(peak, *map(megabytes, server.children()))
    job.result().raise_for_status()
    print(f"100 large word searches and keys: {job.result().elapsed.seconds} s, {peak:.0f} MB")


def main():
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        server = psutil.Process(site.start().process.pid)
        largest_job(site, server)
        long_matches(site, server)
        visitor = Visitor(site.url)
        paths = ("/", "/games/tetrominoes/", visitor.start("tetrominoes"))
        print("Pages:", [round(milliseconds(visitor, path)) for path in paths], "ms")
        site.python(FILL)
        print("With 100,000 more matches:", [round(milliseconds(visitor, path)) for path in paths])


if __name__ == "__main__":
    main()
