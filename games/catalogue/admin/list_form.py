"""What a host's list has besides its rows."""

from typing import Any

from django import forms

from games.catalogue.admin.merging import MergingForm
from games.catalogue.editor.editing import Editor
from games.catalogue.models import ContentList
from games.lists import languages

_WHO = (
    ("", "Everyone for words, only hosts for questions"),
    ("hosts", "Only hosts"),
    ("everyone", "Everyone, who can then see any answers"),
)


class ListForm(MergingForm):
    class Meta:
        model = ContentList
        fields = ("name", "language", "hosts_only")

    def __init__(self, data: Any, editor: Editor, instance: ContentList) -> None:
        self.editor, instance.kind = editor, editor.kind.key
        super().__init__(data, instance=instance)

    def prepare(self) -> None:
        language, name = self.fields["language"], self.fields["name"]
        assert isinstance(language, forms.ChoiceField)
        language.choices = [("", "Guess from its letters"), *languages.choices()]
        if not self.editor.kind.has_clues:
            del self.fields["language"]
        if self.editor.is_new:
            name.required, name.widget.attrs["placeholder"] = False, self.editor.title
            who = forms.ChoiceField(label="Who can use it", required=False, choices=_WHO)
            self.fields["hosts_only"] = who

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"] or self.editor.title[:60]
        return name

    def clean_hosts_only(self) -> bool:
        chosen = self.cleaned_data["hosts_only"]
        if not self.editor.is_new:
            return bool(chosen)
        return bool(chosen == "hosts" or (not chosen and not self.editor.kind.has_clues))
