"""Moving what a browser keeps here to another, and forgetting it."""

from games.catalogue.models import Asked, Keeper, VisitorList


def share(theirs: str, ours: str) -> None:
    copies = (Keeper(visitor_list=one, browser=ours) for one in VisitorList.objects.kept_by(theirs))
    Keeper.objects.bulk_create(copies, ignore_conflicts=True)


def forget(browser: str) -> None:
    """A list that no other browser keeps is deleted."""
    Keeper.objects.filter(browser=browser).delete()
    VisitorList.objects.filter(keepers=None).delete()
    Asked.objects.filter(browser=browser).delete()
