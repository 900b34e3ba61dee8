"""The form that a visitor's list is pasted into, and changed in."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest

from games.catalogue.models import Keeper, VisitorList
from games.catalogue.reading.form import ReadingForm
from games.lists import languages
from games.lists.kinds import KINDS, Row
from games.lists.text import visible
from games.lists.writing import as_text
from games.typesetting import CannotPrint, lettering
from games.web.fields import LenientChoice

MOST_LISTS = 100
MOST_ROWS = {"words": 60, "trivia": 100, "estimates": 100}

_KINDS = {"words": "Words", "trivia": "Quiz questions", "estimates": "Numbers to guess"}
_FEWEST_QUESTIONS = 0.6
"""A paste of "words" in which this share of the lines asks something is taken for a quiz."""


class PasteForm(ReadingForm):
    most_bytes = 300 * 1024

    kind = LenientChoice(label="These are", choices=list(_KINDS.items()), widget=forms.RadioSelect)
    name = forms.CharField(label="A title for the sheets", required=False, max_length=60)
    language = LenientChoice(
        label="Language", required=False, choices=[("", "Go by the words"), *languages.choices()]
    )

    def __init__(self, request: HttpRequest, visitor: str, kept: VisitorList | None) -> None:
        self.posted, self.visitor, self.kept = request.POST, visitor, kept
        data = request.POST.copy()
        data.setdefault("kind", kept.kind if kept else "words")
        first = {"kind": request.GET.get("kind", "words")}
        if kept:
            first = {
                "kind": kept.kind,
                "name": kept.name,
                "language": kept.language,
                "text": _editable(kept),
            }
        super().__init__(data if request.method == "POST" else None, request.FILES, initial=first)
        self.is_bound = request.method == "POST"
        self.rows: list[Row] = []
        self.fields["text"].widget = forms.Textarea(
            {
                "rows": 10,
                "autocomplete": "off",
                "spellcheck": "false",
                "autofocus": not self.is_bound,
            }
        )
        self.fields["text"].help_text = ""
        self.fields["file"].help_text = "A spreadsheet, or a CSV or text file."

    def clean_name(self) -> str:
        name = visible(self.cleaned_data["name"])
        try:
            lettering.require_printable(name)
        except CannotPrint as error:
            raise forms.ValidationError(f"Change the title. {error}") from error
        return name

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        lines = [line for line in cleaned.get("text", "").splitlines() if line.strip()]
        if not (lines or cleaned.get("file") or cleaned.get("carried") or self.errors):
            raise forms.ValidationError("Paste or type your list first, or choose a file.")
        if cleaned.get("kind") == "words" and _are_questions(lines):
            cleaned["kind"] = self.data["kind"] = "trivia"  # type: ignore[index]
        if (reading := self.read()) is None:
            return cleaned
        if len(reading.rows) > (most := MOST_ROWS[cleaned["kind"]]):
            raise forms.ValidationError(
                f"A list can have up to {most} "
                f"{'words' if self.list_kind.has_clues else 'questions'}, "
                f"and this has {len(reading.rows)}. Make two lists of it."
            )
        if not self.kept and VisitorList.objects.kept_by(self.visitor).count() >= MOST_LISTS:
            raise forms.ValidationError(
                f"One visitor can keep {MOST_LISTS} lists. Delete an old one under My games."
            )
        self.rows = reading.rows if self.was_previewed and "save" in self.posted else []
        return cleaned

    @transaction.atomic
    def save(self) -> VisitorList:
        """The same list, sent twice, is kept once."""
        assert self.reading is not None
        chosen, kind = self.cleaned_data, self.cleaned_data["kind"]
        ours = VisitorList.objects.kept_by(self.visitor).filter(kind=kind)
        twin = next((one for one in ours if one.rows == self.rows), None)
        one = self.kept or twin or VisitorList()
        one.kind, one.rows, one.notes = kind, self.rows, self.reading.notes
        one.name = chosen["name"] or self._title_in_it() or (twin.name if twin else "")
        words = (row["word"] for row in self.rows)
        one.language = (
            (chosen["language"] or languages.guess(words).code) if kind == "words" else ""
        )
        one.save()
        Keeper.objects.get_or_create(visitor_list=one, visitor_id=self.visitor)
        return one

    def _title_in_it(self) -> str:
        assert self.reading is not None
        first, layout = self.reading.grid[0], self.reading.layout
        title = first.texts[0].strip("#: ") if first.number < layout.start else ""
        is_usable = first != layout.header and len(title) <= 60 and not lettering.unprintable(title)
        return title if is_usable else ""


def _are_questions(lines: list[str]) -> bool:
    """Each has an answer after its question mark, and no word before it as a clue would have."""
    asked = [line.partition("?") for line in lines]
    long = sum(
        len(ask.split()) > 3 and bool(answer.strip()) and " - " not in ask
        for ask, _, answer in asked
    )
    return long >= max(1, _FEWEST_QUESTIONS * len(lines))


def _editable(one: VisitorList) -> str:
    """A header makes it read back exactly."""
    return as_text(one.rows, KINDS[one.kind], "|")
