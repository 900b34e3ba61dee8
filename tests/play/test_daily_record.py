"""The daily page for someone who has been coming for months."""

from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.play.models import Device, Solving
from games.play.solving.record import record_of
from tests.growing import calls, on_the_daily_page, solver_of


def test_a_thousand_solved_puzzles_add_no_query_and_little_work(db):
    ((newcomer, regular),) = on_the_daily_page(samples=1, solved=1000)
    queries = []
    for visit in (newcomer, regular):
        with CaptureQueriesContext(connection) as asked:
            visit()
        queries.append(len(asked))
    assert queries[0] == queries[1]
    assert calls(regular) <= 1.2 * calls(newcomer)


def test_the_sums_are_those_of_the_visitors_own_rows(db):
    today = timezone.localdate()
    solver_of(30)
    Solving.objects.update(seconds=0)
    solver_of(200)
    visitor = Device.objects.latest("pk").visitor_id
    ours = Solving.objects.filter(match__players__devices__visitor=visitor)
    ours.filter(seconds__lt=20).update(hints=1)
    ours.filter(seconds__in=(7, 21, 22)).update(solved_on=None)
    ours.filter(day=today - timedelta(9)).update(solved_on=today)

    record = record_of(visitor, today - timedelta(2))

    unaided = ours.filter(hints=0).exclude(solved_on=None).exclude(grade="").order_by("-seconds")
    assert record.best == {(one.match.game_id, one.grade): one.seconds for one in unaided}
    assert sorted(one.seconds for one in record.tries) == [6, 7, 8, 9, 10, 11]
    assert [record.solved[today - timedelta(back)] for back in (1, 2, 4, 9)] == [6, 5, 4, 6]
    assert (record.streak(today), record.streak(today + timedelta(1))) == (8, 0)
