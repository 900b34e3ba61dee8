from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.catalogue.admin.merging import EditableTable, MergingForm
from games.catalogue.models import Theme


class ThemeAdmin(EditableTable, admin.ModelAdmin[Theme]):
    form = MergingForm
    fields = ("name", "slug", "blurb", "words", "group", "age", "order", "shown", "seen")
    prepopulated_fields = {"slug": ("name",)}
    list_display = ("name", "group", "its_words", "order", "shown")
    list_editable = ("order", "shown")
    actions = None

    def its_words(self, theme: Theme) -> str:
        address = reverse("admin:catalogue_contentlist_change", args=[theme.words_id])
        return format_html('<a href="{}">Edit the words</a>', address)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """With no buttons that open a list's form in a window of its own, which it cannot be in."""
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field and db_field.name == "words":
            field.widget = field.widget.widget
            field.help_text = f"Add the list under Lists first. {field.help_text}"
        return field

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A shipped theme would come back, so it is hidden instead."""
        return not (obj and obj.shipped_as) and super().has_delete_permission(request, obj)
