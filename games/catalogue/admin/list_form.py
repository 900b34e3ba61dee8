"""The form for one list. Its rows come from the text box, or from a file that it carries along."""

import base64
import binascii
from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest

from games.catalogue import history
from games.catalogue.admin import list_picks
from games.catalogue.admin.list_versions import EDITING_SEPARATOR, editable
from games.catalogue.admin.merging import MergingForm
from games.catalogue.models import ContentList
from games.lists import languages
from games.lists.errors import BadList
from games.lists.kinds import KINDS, MOST_BYTES, Kind, Row
from games.lists.reading import Picks, Reading, preview, read_text
from games.lists.writing import as_text


class ListForm(MergingForm):
    file = forms.FileField(
        label="Import a file",
        required=False,
        help_text="CSV, TSV, XLSX, XLS or ODS. It replaces the rows below.",
    )
    text = forms.CharField(
        label="Or type or paste the rows",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 16, "wrap": "off"}),
        help_text=(
            "Words one a line, or questions as question|answer|category or question|answer|unit. "
            "Cells pasted from a spreadsheet work too."
        ),
    )
    # A browser cannot send a file again, so it goes on in these.
    carried = forms.CharField(required=False, widget=forms.HiddenInput)
    carried_name = forms.CharField(required=False, widget=forms.HiddenInput)

    unsaved = ("seen", "file", "carried", "carried_name")
    compared_by = history.LINE

    class Meta:
        model = ContentList
        fields = ("name", "kind", "language")

    def __init__(self, request: HttpRequest, instance: ContentList) -> None:
        posted = request.method == "POST"
        super().__init__(request.POST.copy() if posted else None, request.FILES, instance=instance)
        self.is_bound, self.posted = posted, request.POST
        self.source: bytes | str = ""
        self.picks = Picks()
        self.reading: Reading | None = None

        self.rows: list[Row] = []
        """What would be saved, with any changes of another host. Empty if the list has a fault."""

        self.was_previewed = False
        """Whether the host has seen how it is read, or has no need to."""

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

    @property
    def kind(self) -> Kind:
        return KINDS[self.cleaned_data["kind"]]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if self.errors.keys() - {"name", "kind"}:
            return cleaned
        self.source = self._file() or cleaned["text"]
        if "kind" in self.errors:
            return cleaned
        if cleaned["kind"] != "words":
            cleaned["language"] = ""
        try:
            self._read()
        except BadList as error:
            self.add_error("file" if isinstance(self.source, bytes) else "text", str(error))
        return cleaned

    def _file(self) -> bytes:
        if file := self.cleaned_data["file"]:
            data: bytes = file.read(MOST_BYTES + 1)
            self.show_again("carried_name", file.name)
        elif "put-aside" in self.posted:
            data = b""
        else:
            try:
                data = base64.b64decode(self.cleaned_data["carried"])
            except (binascii.Error, ValueError):
                raise forms.ValidationError("This form is damaged. Open the page again.") from None
        self.show_again("carried", base64.b64encode(data * (len(data) <= MOST_BYTES)).decode())
        return data

    def _read(self) -> None:
        self.picks, is_as_shown = list_picks.picks_in(self.posted, self.source, self.kind)
        self.reading = reading = preview(self.source, self.kind, self.picks)
        is_plain = isinstance(self.source, str) and not reading.layout.unsure
        is_untouched = not list_picks.were_made(self.posted)
        self.was_previewed = is_as_shown or (is_plain and is_untouched)
        if reading.faults:
            return
        mine = self.cleaned_data["text"] = as_text(reading.rows, self.kind, EDITING_SEPARATOR)
        if "save" in self.posted and self.was_previewed:
            merged = super().clean().get("text", mine)
            self.rows = reading.rows if merged == mine else read_text(merged, self.kind).rows
        if "text" in self.errors:
            # Another host's changes clashed, and the box now holds both. It is read afresh.
            self.show_again("carried", "")
            self.reading = None
