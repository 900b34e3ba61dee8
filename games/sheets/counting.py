"""How many sheets of each game have been printed."""

from collections import Counter

from django.db import models

from games.catalogue.models import Game
from games.sheets.plan import PrintPlan
from games.titles.registry import PAPER
from games.web import disk


def count_printed(plan: PrintPlan) -> None:
    # All the games that a host has added share one title, so only their recipes tell them apart.
    counts = Counter[tuple[str, str]]()
    for recipe, key, _, copies in plan.items:
        is_added = recipe.title_key == PAPER
        counts[("recipes__key", key) if is_added else ("title_key", recipe.title_key)] += copies
    with disk.unless_full():
        for which, copies in counts.items():
            games = Game.objects.filter(models.Q(which))
            games.update(sheets_printed=models.F("sheets_printed") + copies)
