"""The host's lists: edit, paste or import, see a preview, then save."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header

from games.catalogue import history
from games.catalogue.admin import list_versions
from games.catalogue.admin.list_form import ListForm
from games.catalogue.models import ContentList
from games.catalogue.reading import preview
from games.lists.kinds import KINDS
from games.lists.writing import as_csv_file
from games.rules.wording import counted


class ListAdmin(admin.ModelAdmin[ContentList]):
    list_display = ("name", "kind", "size", "hosts_only", "updated")
    actions = None

    @admin.display(description="rows")
    def size(self, one: ContentList) -> int:
        return len(one.rows)

    def has_delete_permission(self, request: HttpRequest, obj: ContentList | None = None) -> bool:
        """A shipped list would come back."""
        return not (obj and obj.shipped_as) and super().has_delete_permission(request, obj)

    def get_urls(self) -> list[URLPattern]:
        export = path("<int:pk>/change/export.csv", self.admin_site.admin_view(self.export))
        version = path("<int:pk>/history/<int:number>/", self.admin_site.admin_view(self.version))
        return [export, version, *super().get_urls()]

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        return list_versions.listing(self, request, self._editable(request, object_id))

    def version(self, request: HttpRequest, pk: int, number: int) -> HttpResponse:
        return list_versions.version(self, request, self._editable(request, str(pk)), number)

    def _editable(self, request: HttpRequest, object_id: str | None) -> ContentList:
        if not self.has_change_permission(request):
            raise PermissionDenied
        one = self.get_object(request, object_id) if object_id else ContentList()
        if one is None:
            raise Http404
        return one

    def export(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        one = get_object_or_404(ContentList, pk=pk)
        headers = {"Content-Disposition": content_disposition_header(True, f"{one.name}.csv")}
        return HttpResponse(
            as_csv_file(one.rows, KINDS[one.kind]), "text/csv; charset=utf-8", headers=headers
        )

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        one = self._editable(request, object_id)
        form = ListForm(request, one)
        is_valid = form.is_valid()
        if form.rows and "save" in request.POST and form.was_previewed:
            twins = ContentList.objects.filter(name=one.name, kind=one.kind)
            if not object_id and any(twin.rows == form.rows for twin in twins):
                return redirect("admin:catalogue_contentlist_changelist")
            if is_valid:
                return self._save(request, one, form)
        context = {
            **self.admin_site.each_context(request),
            "title": f"Change {one}" if object_id else "Add a list",
            "form": form,
            "list": one,
            "can_delete": object_id and self.has_delete_permission(request, one),
            **preview.context_of(form),
        }
        return render(request, "admin/catalogue/contentlist/form.html", context)

    @transaction.atomic
    def _save(self, request: HttpRequest, one: ContentList, form: ListForm) -> HttpResponse:
        one.rows = form.rows
        one.speak(one.language)
        one.save()
        history.record_list(one, request.user.get_username())
        self.message_user(request, f"Saved “{one}”, with {counted(len(one.rows), 'row')}.")
        return redirect("admin:catalogue_contentlist_changelist")
