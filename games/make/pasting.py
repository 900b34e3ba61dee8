"""Pasting a visitor's list, changing it, and keeping it."""

from typing import Any

from django import forms
from django.db import transaction

from games.catalogue.editor.box import Limits
from games.catalogue.editor.editing import Editor
from games.lists import languages
from games.lists.kinds import Row
from games.lists.text import visible
from games.material import uploads
from games.material.models import Keeper, VisitorList
from games.titles.blocks import CannotPrint
from games.titles.families.quiz import rounds
from games.typesetting import lettering
from games.web.fields import LenientChoice

MOST_LISTS = 100
LIMITS = Limits(300, 60_000, {"words": 60, "trivia": 100, "estimates": 100}, lines=1000)
_LONGEST_NAME = 60


class AboutForm(forms.Form):
    """What a list has besides its rows."""

    name = forms.CharField(label="A title for the sheets", required=False, max_length=_LONGEST_NAME)
    language = LenientChoice(
        label="Language", required=False, choices=[("", "Go by the words"), *languages.choices()]
    )

    def __init__(self, data: Any, editor: Editor, kept: VisitorList | None, visitor: str) -> None:
        first = {"name": kept.name, "language": _unless_guessed(kept)} if kept else {}
        super().__init__(data, initial=first)
        self.editor, self.kept, self.visitor = editor, kept, visitor
        self.fields["name"].widget.attrs["placeholder"] = _usable(editor.title)

    def clean_name(self) -> str:
        name = visible(self.cleaned_data["name"])
        try:
            lettering.require_printable(name)
        except CannotPrint as error:
            raise forms.ValidationError(f"Change the title. {error}") from error
        return name

    @transaction.atomic
    def save(self, splits: bool) -> list[VisitorList]:
        """Nothing, if the form or its table then has a fault to show."""
        editor, name = self.editor, self.cleaned_data["name"]
        if self.kept:
            one = VisitorList.objects.select_for_update().filter(pk=self.kept.pk).first()
            rows = one and editor.saved_over(one.rows)
            if one and rows and rounds.is_built(one.rows):
                rows = rounds.headed(rows, _usable(editor.title)[: rounds.LONGEST_NAME])
            return [self._fill(one, name, rows)] if one and rows else []
        parts = [(name or _usable(editor.title), editor.rows)]
        if splits and editor.sections:
            parts = [
                (_usable(": ".join(filter(None, (name, own)))), rows)
                for own, rows in editor.sections
            ]
        ours = list(VisitorList.objects.kept_by(self.visitor))
        # The same list under the same title, sent twice, is kept once.
        found = [
            next((one for one in ours if (one.name, one.rows) == part), None) for part in parts
        ]
        if len(ours) + found.count(None) > MOST_LISTS:
            advice = f"You can keep {MOST_LISTS} lists. Delete an old one under My games."
            self.add_error(None, advice)
            return []
        return [
            self._fill(one or VisitorList(), *part) for one, part in zip(found, parts, strict=True)
        ]

    def _fill(self, one: VisitorList, name: str, rows: list[Row]) -> VisitorList:
        one.name, one.kind, one.rows = name, self.editor.kind.key, rows
        if rounds.is_built(rows):
            one.rows = rounds.as_rows(rounds.as_built(rows))
        one.notes = self.editor.unseen_notes
        if self.editor.kind.has_clues:
            one.language = self.cleaned_data["language"] or languages.of(rows).code
        one.save()
        uploads.drop_the_unused(one)
        Keeper.objects.get_or_create(visitor_list=one, visitor_id=self.visitor)
        return one


def _unless_guessed(kept: VisitorList) -> str:
    """A language that nobody chose goes on following the words."""
    return (
        ""
        if kept.kind != "words" or kept.language == languages.of(kept.rows).code
        else kept.language
    )


def _usable(title: str) -> str:
    return "" if lettering.unprintable(title) else title[:_LONGEST_NAME]
