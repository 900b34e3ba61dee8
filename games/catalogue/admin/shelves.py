from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest

from games.catalogue.admin.merging import EditableTable, MergingForm
from games.catalogue.models import Shelf
from games.rules.wording import counted


class ShelfAdmin(EditableTable, admin.ModelAdmin[Shelf]):
    form = MergingForm
    fields = ("name", "blurb", "order", "shown", "games", "seen")
    list_display = ("name", "order", "shown", "holds")
    list_editable = ("order", "shown")
    actions = None
    formfield_overrides = {models.ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}

    def holds(self, shelf: Shelf) -> str:
        return counted(shelf.games.count(), "game")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """A shipped shelf would come back, so it is hidden instead."""
        return not (obj and obj.shipped_as) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(shelf) for shelf in objs], {}, set(), []
