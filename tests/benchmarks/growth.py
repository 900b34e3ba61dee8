"""Does anything cost more as people play on? Late against early, in CPU time and in calls.

Give titles' keys, "daily", "class" or "room" to measure only those.
"""

import os
import statistics
import sys
import time
from functools import partial

import django

import tests.environment  # noqa: F401

SAMPLES, COUNTED = 11, 3


def cpu(deed):
    began = time.process_time()
    deed()
    return time.process_time() - began


def report(name, scene):
    """Each pair is measured together, so that a machine whose speed wanders moves both alike."""
    from tests.growing import calls

    times = [(cpu(early), cpu(late)) for early, late in scene(SAMPLES)]
    if not times:
        print(f"{name:22} was too short to have an early and a late")
        return
    counts = [(calls(early), calls(late)) for early, late in scene(COUNTED)]
    first = 1000 * statistics.median(early for early, _ in times)
    in_time, in_calls = (
        statistics.median(late / early for early, late in pairs) for pairs in (times, counts)
    )
    print(f"{name:22} {first:6.1f} ms early. Late: {in_time:.2f} in time, {in_calls:.2f} in calls")


def main(wanted):
    from django.conf import settings
    from django.db import connection

    from games.titles.registry import TITLES
    from games.web import limits
    from tests import growing

    settings.ALLOWED_HOSTS.append("testserver")
    connection.creation.create_test_db(verbosity=0)
    scenes = [
        (key, key, partial(growing.in_a_match, key)) for key, title in TITLES.items() if title.play
    ]
    scenes += [
        ("daily", "daily, 1,000 solved", growing.on_the_daily_page),
        ("class", "class, after a year", growing.in_a_class),
        ("room", "room, a new level", partial(growing.in_a_room, renames=False)),
        ("room", "room, a new name", partial(growing.in_a_room, renames=True)),
    ]
    for key, name, scene in scenes:
        if key in wanted or not wanted:
            # One address stands for everyone, and should not be held to one person's rate.
            for limit in vars(limits).values():
                if isinstance(limit, limits.Limit):
                    limit._counts.clear()
            report(name, scene)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "paperplay.settings"
    django.setup()
    main(sys.argv[1:])
