"""The host's lists: paste or import one, edit its table, and save it."""

from dataclasses import replace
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
from games.catalogue.editor import showing
from games.catalogue.editor.box import Limits
from games.catalogue.editor.editing import Editor
from games.catalogue.models import ContentList
from games.lists.kinds import KINDS, MOST_BYTES, MOST_CELLS, MOST_ROWS, Row
from games.lists.table import ListTable
from games.lists.writing import as_csv_file
from games.rules.wording import counted
from games.web import waiting

LIMITS = Limits(MOST_BYTES // 1024, MOST_CELLS, dict.fromkeys(KINDS, MOST_ROWS), 2 * MOST_ROWS)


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
        editor = Editor(LIMITS, one.kind or "words", one.rows if one.pk else None)
        if request.method == "POST":
            waiting.finish(editor.take(request))
        elif "shipped" in request.GET and one.shipped:
            editor.table = replace(ListTable.of(editor.kind, one.shipped), opened=one.rows)
        form = ListForm(request.POST.copy() if request.method == "POST" else None, editor, one)
        splits = "split" in request.POST and bool(editor.sections)
        is_saving = splits or "save" in request.POST
        if is_saving and editor.is_ready(splits) and form.is_valid():
            saved = self._add(request, form, splits) if editor.is_new else self._save(request, form)
            if saved:
                return redirect("admin:catalogue_contentlist_changelist")
        elif not is_saving:
            # Until it is saved, its name is no fault, and nobody else's change is a clash.
            form.errors.clear()
        context = {
            **self.admin_site.each_context(request),
            "title": f"Change {one}" if object_id else "Add a list",
            "form": form,
            "list": one,
            "can_delete": object_id and self.has_delete_permission(request, one),
            **showing.context_of(editor),
        }
        return render(request, "admin/catalogue/contentlist/form.html", context)

    @transaction.atomic
    def _add(self, request: HttpRequest, form: ListForm, splits: bool) -> bool:
        """A form that arrives twice adds its lists once."""
        editor, chosen = form.editor, form.cleaned_data
        parts = [(chosen["name"], editor.rows)]
        if splits:
            typed = form.data.get("name", "").strip()
            parts = [
                (": ".join(filter(None, (typed, own)))[:60], rows) for own, rows in editor.sections
            ]
        there = ContentList.objects.filter(kind=editor.kind.key, name__in=dict(parts))
        rows_of = dict(there.values_list("name", "rows"))
        for name, rows in parts:
            if not name or rows_of.setdefault(name, rows) != rows:
                taken = f"There is already a list of that kind called “{name}”."
                form.add_error("name", taken if name else "Give it a name.")
                return False
        for name, rows in parts:
            if not there.filter(name=name).exists():
                one = ContentList(name=name, kind=editor.kind.key, hosts_only=chosen["hosts_only"])
                self._store(request, one, rows, chosen.get("language", ""))
        return True

    @transaction.atomic
    def _save(self, request: HttpRequest, form: ListForm) -> bool:
        one: ContentList = form.instance
        others = ContentList.objects.filter(kind=one.kind, name=one.name).exclude(pk=one.pk)
        if others.exists():
            form.add_error("name", f"There is already a list of that kind called “{one}”.")
            return False
        now = get_object_or_404(ContentList.objects.select_for_update(), pk=one.pk)
        if rows := form.editor.saved_over(now.rows):
            self._store(request, one, rows, one.language)
        return bool(rows)

    def _store(self, request: HttpRequest, one: ContentList, rows: list[Row], code: str) -> None:
        one.rows = rows
        one.speak(code)
        one.save()
        history.record_list(one, request.user.get_username())
        who = " Only hosts can use it." if one.hosts_only else ""
        self.message_user(request, f"Saved “{one}”, with {counted(len(rows), 'row')}.{who}")
