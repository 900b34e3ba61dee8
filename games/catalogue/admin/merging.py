"""Two hosts editing at once. Their changes are merged line by line, and a clash is shown."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from games.catalogue import history
from games.lists import three_way


def _plain(value: Any) -> str:
    if isinstance(value, list | QuerySet):
        return ", ".join(sorted(map(str, value)))
    return "" if value is None else str(value).replace("\r\n", "\n").strip()


def _fingerprint(value: Any) -> str:
    return hashlib.sha256(_plain(value).encode()).hexdigest()[:12]


class MergingForm(forms.ModelForm):  # type: ignore[type-arg]
    """Carries a fingerprint of each field as it was when the form was opened."""

    seen = forms.CharField(widget=forms.HiddenInput({"data-base": ""}), required=False)

    unsaved: tuple[str, ...] = ("seen",)
    """The fields that hold nothing of the instance."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.prepare()
        for field in self.fields.values():
            # After Back, a browser would put old text under a new fingerprint. A script keeps
            # the two together.
            field.widget.attrs["autocomplete"] = "off"
        self._saved = {
            name: self._as_saved(name, field)
            for name, field in self.fields.items()
            if name not in self.unsaved and not self.instance._state.adding
        }
        if self._saved:
            self.initial["seen"] = json.dumps({n: _fingerprint(v) for n, v in self._saved.items()})

    def _as_saved(self, name: str, field: forms.Field) -> Any:
        """As cleaning would give it. A form's initial value for one related row is only its id."""
        is_one_row = type(field) is forms.ModelChoiceField
        return getattr(self.instance, name) if is_one_row else self[name].initial

    def prepare(self) -> None:
        """Adjust fields and their initial values, before they are fingerprinted."""

    def versions_of(self, name: str) -> Iterable[str]:
        """What a text field has held. Without its starting point, an edit cannot be merged."""
        return ()

    def clean(self) -> dict[str, Any]:
        super().clean()
        cleaned = self.cleaned_data
        for name, value in cleaned.items():
            if isinstance(value, str):
                cleaned[name] = value.replace("\r\n", "\n")
        seen = self._seen()
        for name, saved in self._saved.items():
            if name not in cleaned or name not in seen:
                continue
            mine, theirs = _fingerprint(cleaned[name]), _fingerprint(saved)
            if mine == seen[name]:
                cleaned[name] = saved
            elif theirs not in (mine, seen[name]):
                self._merge(name, seen[name], _plain(saved), _plain(cleaned[name]))
                seen[name] = theirs
                self.show_again("seen", json.dumps(seen))
        return cleaned

    def show_again(self, name: str, value: str) -> None:
        """What the field will hold if the form comes back."""
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[self.add_prefix(name)] = value

    def _seen(self) -> dict[str, str]:
        try:
            return dict(json.loads(self.cleaned_data.get("seen") or "{}"))
        except (ValueError, TypeError):
            raise forms.ValidationError("This form is damaged. Open the page again.") from None

    def _merge(self, name: str, seen: str, theirs: str, mine: str) -> None:
        versions = (_plain(text) for text in self.versions_of(name))
        base = next((text for text in versions if _fingerprint(text) == seen), None)
        if base is not None:
            merged = three_way.merge(*(text.splitlines() for text in (base, theirs, mine)))
            self.cleaned_data[name] = "\n".join(merged.lines)
            self.show_again(name, self.cleaned_data[name])
            if not merged.lost:
                return
        sides = {
            label: [("same", text)] if base is None else history.runs(base, text)
            for label, text in (("Theirs", theirs), ("Yours", mine))
        }
        self.add_error(name, render_to_string("admin/catalogue/clash.html", {"sides": sides}))


class RowForm(forms.ModelForm):  # type: ignore[type-arg]
    """A row of a table that is saved whole. Only what this host changed in it is stored."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True
            field.widget.attrs["autocomplete"] = "off"

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        for name in (name for name in self._meta.fields or () if name in cleaned):
            saved, seen = getattr(self.instance, name), self[name].html_initial_name
            if name not in self.changed_data:
                cleaned[name] = saved
            elif saved != cleaned[name] and self.data.get(seen, str(saved)) != str(saved):
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data[seen] = str(saved)
                self.add_error(
                    name, f"Another host has made this {saved}. Save again to use yours."
                )
        return cleaned


class EditableTable:
    """For an admin with `list_editable`."""

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=RowForm, **kwargs)  # type: ignore[misc]
