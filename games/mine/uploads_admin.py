"""Visitors' pictures in the admin, where a host can see them and remove them."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from games.lists.kinds import PICTURE
from games.material import uploads
from games.material.models import Upload, VisitorList
from games.mine import copies
from games.web.admin import LeavesNoTrace


class UploadAdmin(LeavesNoTrace, admin.ModelAdmin[Upload]):
    list_display = fields = readonly_fields = ("picture", "quiz", "created")
    list_per_page = 40
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Upload]:
        return super().get_queryset(request).defer("jpeg", "greys").select_related("quiz")

    def picture(self, one: Upload) -> str:
        return format_html('<img src="{}" alt="{}" height="120">', one.get_absolute_url(), one)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @transaction.atomic
    def delete_model(self, request: HttpRequest, obj: Upload) -> None:
        """Its question stays. Stored sheets hold a copy of it, so those go."""
        quiz = VisitorList.objects.select_for_update().get(pk=obj.quiz_id)
        for row in quiz.rows:
            if uploads.named_in([row]) == [obj.pk]:
                del row[PICTURE]
        quiz.save()
        copies.of_a_list(quiz).delete_the_sheets()
        obj.delete()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Upload]) -> None:
        for one in queryset:
            self.delete_model(request, one)
