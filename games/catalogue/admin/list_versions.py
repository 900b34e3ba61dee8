"""A list's history: its versions, one compared, and going back."""

from typing import Any

from django.contrib.admin import ModelAdmin
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.catalogue import history
from games.catalogue.admin.versions import confirmed, latest
from games.catalogue.models import ContentList
from games.lists.kinds import Row
from games.lists.writing import as_lines


def listing(admin: ModelAdmin[ContentList], request: HttpRequest, one: ContentList) -> HttpResponse:
    rows = [{"revision": revision} for revision in one.revisions.defer("rows")]
    return _render(admin, request, one, "history", title=f"History of {one}", rows=rows)


@transaction.atomic
def version(
    admin: ModelAdmin[ContentList], request: HttpRequest, one: ContentList, number: int
) -> HttpResponse:
    revision = get_object_or_404(one.revisions, pk=number)
    if request.method == "POST" and one.rows == revision.rows:
        return redirect("admin:catalogue_contentlist_change", one.pk)
    if confirmed(admin, request, one):
        one.rows = revision.rows
        one.save()
        went_back = f"Went back to the version of {revision.saved:%d %b %Y, %H:%M} UTC"
        history.record_list(one, request.user.get_username(), went_back)
        admin.message_user(request, "That version is back. The newer ones stay in History.")
        return redirect("admin:catalogue_contentlist_change", one.pk)

    def changes(before: list[Row], after: list[Row]) -> list[history.Change]:
        runs = history.runs(as_lines(before), as_lines(after), history.LINE)
        return [history.Change("rows", runs)] if before != after else []

    before = one.revisions.filter(pk__lt=number).first()
    return _render(
        admin,
        request,
        one,
        "version",
        title=f"A version of {one}",
        revision=revision,
        made=changes(before.rows, revision.rows) if before else [],
        undone=changes(one.rows, revision.rows),
        action="Go back to this version",
    )


def _render(
    admin: ModelAdmin[ContentList], request: HttpRequest, one: ContentList, page: str, **more: Any
) -> HttpResponse:
    context = {**admin.admin_site.each_context(request), "latest": latest(one), **more}
    return render(
        request, f"admin/catalogue/{page}.html", {**context, "subject": one, "opts": admin.opts}
    )
