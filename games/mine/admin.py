"""Lists in the admin, which are deleted with all that was made from them."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.catalogue.admin.lists import ListAdmin
from games.catalogue.models import ContentList
from games.material.models import Upload, VisitorList
from games.mine import copies
from games.mine.models import Report
from games.mine.reporting import ReportAdmin
from games.mine.uploads_admin import UploadAdmin
from games.mine.visitors_lists import VisitorListAdmin
from games.web.admin import LeavesNoTrace


class _WithItsCopies(LeavesNoTrace):
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        going = [part for one in objs for part in (str(one), copies.of_a_list(one).warnings())]
        themes = (
            theme for one in objs if isinstance(one, ContentList) for theme in one.themes.all()
        )
        return list(filter(None, going)), {}, set(), [f"The theme {theme}" for theme in themes]

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        copies.delete_list(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for one in queryset:
            copies.delete_list(one)


@admin.register(ContentList)
class HostsLists(_WithItsCopies, ListAdmin):
    pass


@admin.register(VisitorList)
class VisitorsLists(_WithItsCopies, VisitorListAdmin):
    pass


admin.site.register(Upload, UploadAdmin)
admin.site.register(Report, ReportAdmin)
