"""Moving what a browser keeps here to another, and forgetting it."""

from typing import Any

from django.apps import apps

from games.catalogue.models import BrowsersOwn, Printout, VisitorList
from games.web import disk


def _tables() -> list[Any]:
    return [model for model in apps.get_models() if issubclass(model, BrowsersOwn)]


def has_any(browser: str) -> bool:
    return bool(browser) and any(one.objects.filter(browser=browser).exists() for one in _tables())


def share(theirs: str, ours: str) -> None:
    for table in _tables():
        copies = list(table.objects.filter(browser=theirs).order_by("pk"))
        for copy in copies:
            copy.pk, copy.browser = None, ours
        table.objects.bulk_create(copies, ignore_conflicts=True)


def forget(browser: str) -> None:
    """A list that no other browser keeps is deleted."""
    for table in _tables():
        table.objects.filter(browser=browser).delete()
    VisitorList.objects.filter(keepers=None).delete()


def note_printout(browser: str, address: str, label: str) -> None:
    if browser:
        with disk.unless_full():
            Printout.objects.update_or_create(
                browser=browser, address=address, defaults={"label": label[:160]}
            )
