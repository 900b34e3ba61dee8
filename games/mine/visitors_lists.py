from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.defaultfilters import linebreaksbr

from games.lists.kinds import KINDS
from games.lists.writing import as_lines
from games.material.models import VisitorList


class VisitorListAdmin(admin.ModelAdmin[VisitorList]):
    """A host can read them and remove them, but not change them."""

    list_display = ("__str__", "kind", "begins", "updated")
    fields = readonly_fields = ("name", "kind", "updated", "holds")
    search_fields = ("name",)
    view_on_site = False

    def begins(self, one: VisitorList) -> str:
        return ", ".join(row[KINDS[one.kind].names[0]] for row in one.rows[:6])[:90]

    def holds(self, one: VisitorList) -> str:
        return linebreaksbr(as_lines(one.rows), True)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
