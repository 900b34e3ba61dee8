"""The form for one list."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest

from games.catalogue import history
from games.catalogue.admin.list_versions import EDITING_SEPARATOR, editable
from games.catalogue.admin.merging import MergingForm
from games.catalogue.models import ContentList
from games.catalogue.reading.form import ReadingForm
from games.lists import languages
from games.lists.errors import BadList
from games.lists.kinds import Row
from games.lists.reading import read_text
from games.lists.writing import as_text


class ListForm(MergingForm, ReadingForm):
    unsaved = ("seen", "file", "carried", "carried_name")
    compared_by = history.LINE

    class Meta:
        model = ContentList
        fields = ("name", "kind", "language", "hosts_only")

    def __init__(self, request: HttpRequest, instance: ContentList) -> None:
        posted = request.method == "POST"
        super().__init__(request.POST.copy() if posted else None, request.FILES, instance=instance)
        self.is_bound, self.posted = posted, request.POST
        self.rows: list[Row] = []
        """What would be saved, with any changes of another host. Empty if the list has a fault."""

        if "shipped" in request.GET and instance.shipped:
            self.initial["text"] = editable(instance, instance.shipped)

    def prepare(self) -> None:
        language = self.fields["language"]
        assert isinstance(language, forms.ChoiceField)
        language.choices = [("", "Guess from its letters"), *languages.choices()]
        if self.instance.pk:
            self.fields["kind"].disabled = True
            self.initial["text"] = editable(self.instance, self.instance.rows)
        if self.instance.pk and self.instance.kind != "words":
            del self.fields["language"]
        else:
            language.label = "Language" if self.instance.pk else "Language, for words"

    def versions_of(self, name: str) -> Iterable[str]:
        revisions = self.instance.revisions.iterator(20) if name == "text" else ()
        return (editable(self.instance, revision.rows) for revision in revisions)

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if (reading := self.read()) is None:
            return cleaned
        mine = cleaned["text"] = as_text(reading.rows, self.list_kind, EDITING_SEPARATOR)
        if "save" in self.posted and self.was_previewed:
            merged = super().clean().get("text", mine)
            try:
                self.rows = (
                    reading.rows if merged == mine else read_text(merged, self.list_kind).rows
                )
            except BadList as error:
                self.add_error("text", str(error))
                return cleaned
        if "text" in self.errors:
            # Another host's changes clashed, and the box now holds both. It is read afresh.
            self.show_again("carried", "")
            self.reading = None
        return cleaned
