from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.rooms import changing
from games.rooms.models import Room
from games.rules.wording import listed
from games.web.admin import LeavesNoTrace


@admin.register(Room)
class RoomAdmin(LeavesNoTrace, admin.ModelAdmin[Room]):
    """A host can see them and remove them, but not lead them."""

    list_display = ("__str__", "people", "closed", "updated")
    search_fields = ("name", "members__name")
    fields = readonly_fields = ("name", "who", "games", "closed", "created", "updated")
    view_on_site = False

    def people(self, room: Room) -> int:
        return room.members.count()

    def who(self, room: Room) -> str:
        return listed(room.members.all())

    def games(self, room: Room) -> str:
        return listed(room.activities.select_related("game"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [f"{room}, with its names and its games" for room in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Room) -> None:
        changing.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Room]) -> None:
        for room in queryset:
            changing.delete(room)
