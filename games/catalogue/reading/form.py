"""The fields that a list comes in by: a text box, or a file that the form carries along."""

import base64
import binascii

from django import forms
from django.http import QueryDict

from games.catalogue.reading import picks as list_picks
from games.lists.errors import BadList
from games.lists.kinds import KINDS, MOST_BYTES, Kind
from games.lists.reading import Picks, Reading, preview


class ReadingForm(forms.Form):
    """A form that has these also has "kind" and "language", and data that can be changed."""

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
            "Words one a line, perhaps as word|clue, or questions as question|answer|category or "
            "question|answer|unit. "
            "Cells pasted from a spreadsheet work too."
        ),
    )
    # A browser cannot send a file again, so it goes on in these.
    carried = forms.CharField(required=False, widget=forms.HiddenInput)
    carried_name = forms.CharField(required=False, widget=forms.HiddenInput)

    most_bytes = MOST_BYTES
    posted: QueryDict
    source: bytes | str = ""
    picks = Picks()
    reading: Reading | None = None

    was_previewed = False
    """Whether someone has seen how it is read, or has no need to."""

    @property
    def list_kind(self) -> Kind:
        return KINDS[self.cleaned_data["kind"]]

    def read(self) -> Reading | None:
        """For `clean` to call. None if there are no rows to keep yet."""
        if self.errors.keys() - {"name", "kind"}:
            return None
        self.source = self._file() or self.cleaned_data["text"]
        if "kind" in self.errors:
            return None
        if self.cleaned_data["kind"] != "words":
            self.cleaned_data["language"] = ""
        try:
            if len(self.source) > self.most_bytes:
                raise BadList(f"A list can be up to {self._most_in_words}, and this is larger.")
            self.picks, is_as_shown = list_picks.picks_in(self.posted, self.source, self.list_kind)
            self.reading = reading = preview(self.source, self.list_kind, self.picks)
        except BadList as error:
            self.add_error("file" if isinstance(self.source, bytes) else "text", str(error))
            return None
        is_plain = isinstance(self.source, str) and not reading.layout.unsure
        self.was_previewed = is_as_shown or (is_plain and not list_picks.were_made(self.posted))
        return None if reading.faults else reading

    @property
    def _most_in_words(self) -> str:
        kilobytes = self.most_bytes // 1024
        return f"{kilobytes // 1024} MB" if kilobytes >= 1024 else f"{kilobytes} KB"

    def _file(self) -> bytes:
        if file := self.cleaned_data["file"]:
            data: bytes = file.read(self.most_bytes + 1)
            self.data["carried_name"] = file.name  # type: ignore[index]
        elif "put-aside" in self.posted:
            data = b""
        else:
            try:
                data = base64.b64decode(self.cleaned_data["carried"])
            except (binascii.Error, ValueError):
                raise forms.ValidationError("This form is damaged. Open the page again.") from None
        kept = data * (len(data) <= self.most_bytes)
        self.data["carried"] = base64.b64encode(kept).decode()  # type: ignore[index]
        return data
