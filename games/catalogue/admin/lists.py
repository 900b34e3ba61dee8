"""The host's lists: edit, paste or import, see a preview, then save."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header

from games.catalogue import history
from games.catalogue.admin import list_versions
from games.catalogue.admin.list_versions import EDITING_SEPARATOR, editable
from games.catalogue.admin.merging import MergingForm
from games.catalogue.models import ContentList
from games.lists.errors import BadList
from games.lists.kinds import KINDS, MOST_BYTES, Row
from games.lists.reading import Reading, read_file, read_text
from games.lists.writing import as_csv_file, as_text
from games.rules.wording import counted

_SHOWN = 200


class ListForm(MergingForm):
    file = forms.FileField(
        label="Import a file",
        required=False,
        help_text="CSV, TSV or XLSX. It replaces the rows below.",
    )
    text = forms.CharField(
        label="Or type or paste the rows",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 16, "wrap": "off"}),
        help_text=(
            "One row a line, under a line that names the columns: question|answer|category, "
            "question|answer|unit, or word. Cells pasted from a spreadsheet work too."
        ),
    )
    reading: Reading | None = None
    unsaved = ("seen", "file")
    compared_by = history.LINE

    class Meta:
        model = ContentList
        fields = ("name", "kind")

    def __init__(self, request: HttpRequest, instance: ContentList) -> None:
        posted = request.method == "POST"
        super().__init__(request.POST.copy() if posted else None, request.FILES, instance=instance)
        self.is_bound = posted
        if "shipped" in request.GET and instance.shipped:
            self.initial["text"] = editable(instance, instance.shipped)

    def prepare(self) -> None:
        if self.instance.pk:
            self.fields["kind"].disabled = True
            self.initial["text"] = editable(self.instance, self.instance.rows)

    def versions_of(self, name: str) -> Iterable[str]:
        revisions = self.instance.revisions.iterator(20) if name == "text" else ()
        return (editable(self.instance, revision.rows) for revision in revisions)

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if self.errors.keys() - {"name"}:
            return cleaned
        kind, file = KINDS[cleaned["kind"]], cleaned["file"]
        try:
            reading = (
                read_file(file.read(MOST_BYTES + 1), kind)
                if file
                else read_text(cleaned["text"], kind)
            )
            mine = cleaned["text"] = as_text(reading.rows, kind, EDITING_SEPARATOR)
            if file:
                # A browser cannot send the file again, so its rows go on in the text box.
                self.show_again("text", mine)
            merged = super().clean().get("text", mine)
            self.reading = reading if merged == mine else read_text(merged, kind)
        except BadList as error:
            self.add_error("file" if file else "text", str(error))
        return cleaned


class ListAdmin(admin.ModelAdmin[ContentList]):
    list_display = ("name", "kind", "size", "updated")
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
        # A file is always previewed first.
        if form.reading and "save" in request.POST and not request.FILES:
            rows, twins = (
                form.reading.rows,
                ContentList.objects.filter(name=one.name, kind=one.kind),
            )
            if not object_id and any(twin.rows == rows for twin in twins):
                return redirect("admin:catalogue_contentlist_changelist")
            if is_valid:
                return self._save(request, one, rows)
        context = {
            **self.admin_site.each_context(request),
            "title": f"Change {one}" if object_id else "Add a list",
            "form": form,
            "list": one,
            "reading": form.reading,
            "shown": form.reading.rows[:_SHOWN] if form.reading else [],
            "can_delete": object_id and self.has_delete_permission(request, one),
        }
        return render(request, "admin/catalogue/contentlist/form.html", context)

    @transaction.atomic
    def _save(self, request: HttpRequest, one: ContentList, rows: list[Row]) -> HttpResponse:
        one.rows = rows
        one.save()
        history.record_list(one, request.user.get_username())
        self.message_user(request, f"Saved “{one}”, with {counted(len(rows), 'row')}.")
        return redirect("admin:catalogue_contentlist_changelist")
