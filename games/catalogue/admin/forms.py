import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.text import slugify

from games.catalogue.admin.merging import MergingForm
from games.catalogue.guides import render_guide
from games.catalogue.models import Board, Game, OldAddress, read_steps
from games.rules import BadOptions, Options
from games.rules.options import Choice, Number, Option, Switch
from games.titles.title import Title

GUIDES = ("guide", "tactics", "groups")
MOST_STEPS = 8
_LONGEST_NAME = 40


class _Address(forms.SlugField):
    def to_python(self, value: Any) -> str:
        return slugify(super().to_python(value) or "")


class GameForm(MergingForm):
    taking = forms.CharField(required=False, widget=forms.HiddenInput)
    """Another game's former address, once the host has been told whose it was."""

    unsaved = ("seen", "taking")

    class Meta:
        model = Game
        fields = ()
        field_classes = {"slug": _Address}
        widgets = {
            "status": forms.RadioSelect,
            "related": forms.CheckboxSelectMultiple,
            "steps": forms.Textarea({"rows": 5}),
            **{name: forms.Textarea({"rows": 18, "data-markdown": ""}) for name in GUIDES},
        }

    def prepare(self) -> None:
        related = self.fields["related"]
        assert isinstance(related, forms.ModelMultipleChoiceField)
        related.queryset = Game.objects.exclude(pk=self.instance.pk)
        related.help_text = ""
        self.fields["slug"].required = False
        for name in ("steps", *GUIDES):
            # A browser would cut a long paste short without a word.
            self.fields[name].widget.attrs.pop("maxlength")

    def versions_of(self, name: str) -> Iterable[str]:
        is_long = name in ("steps", *GUIDES)
        return self.instance.revisions.values_list(f"page__{name}", flat=True) if is_long else ()

    def clean_steps(self) -> str:
        steps: str = self.cleaned_data["steps"]
        if len(read_steps(steps)) > MOST_STEPS:
            raise forms.ValidationError(
                f"A sheet has room for {MOST_STEPS} steps. Put the rest in the guide."
            )
        return steps

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if cleaned.get("slug") == "":
            cleaned["slug"] = slugify(cleaned.get("name", ""))
            if not cleaned["slug"]:
                self.add_error("slug", "Type an address in the letters a to z, like dot-race.")
        self._ask_before_taking(cleaned.get("slug", ""))
        for name in GUIDES:
            for problem in render_guide(cleaned.get(name, ""), self.instance.title_key).problems:
                self.add_error(name, problem)
        fewest, most = cleaned.get("fewest_players"), cleaned.get("most_players")
        if fewest and most and most < fewest:
            self.add_error("most_players", f"This cannot be less than the fewest, {fewest}.")
        return cleaned

    def _ask_before_taking(self, slug: str) -> None:
        former = OldAddress.objects.filter(slug=slug).exclude(game=self.instance.pk).first()
        if former and self.cleaned_data.get("taking") != slug:
            self.show_again("taking", slug)
            self.add_error(
                "slug",
                f"/games/{slug}/ used to be {former.game}, and old links still lead there. "
                "Choose another address, or save again to send those links here.",
            )


class BoardForm(MergingForm):
    """`board_form` adds a field for each of a title's options."""

    title: Title
    name = forms.CharField(
        max_length=_LONGEST_NAME, required=False, help_text="Empty gives its size."
    )

    class Meta:
        model = Board
        fields = ("name",)

    def prepare(self) -> None:
        self.initial.update(self.instance.options)

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        keys = [option.key for option in self.title.options]
        if all(key in cleaned for key in keys):
            before = self.instance.options
            try:
                self.instance.options = self.title.settle({key: cleaned[key] for key in keys})
            except BadOptions as error:
                raise forms.ValidationError(str(error)) from error
            if "name" in cleaned:
                cleaned["name"] = self._named(cleaned["name"], before, self.instance.options)
        return cleaned

    def _named(self, typed: str, before: Options, after: Options) -> str:
        """A name that was given by the size, or has the size in it, follows the size."""
        if not typed or (before and typed == self._usual_name(before)):
            return self._usual_name(after)
        was, now = _size(before), _size(after)
        return re.sub(rf"\b{was}\b", now, typed)[:_LONGEST_NAME] if was else typed

    def _usual_name(self, options: Options) -> str:
        """A paper game's boards can be different sheets of one size."""
        sheets = [one for one in self.title.paper_options if isinstance(one, Choice)]
        parts = [*(one.choices[str(options[one.key])] for one in sheets), _size(options)]
        return ", ".join(filter(None, parts)) or "Board"


def _size(options: Options) -> str:
    return f"{options['columns']} × {options['rows']}" if {"columns", "rows"} <= {*options} else ""


def board_form(title: Title) -> type[BoardForm]:
    fields = {option.key: _option_field(option) for option in title.options}
    return type("BoardForm", (BoardForm,), {"title": title, **fields})


def _option_field(option: Option) -> forms.Field:
    common: dict[str, Any] = {"label": option.label, "initial": option.default}
    if isinstance(option, Number):
        advice = f"{option.label} must be a whole number from {option.lowest} to {option.highest}."
        return forms.IntegerField(
            min_value=option.lowest,
            max_value=option.highest,
            help_text=f"{option.lowest} to {option.highest}",
            error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), advice),
            **common,
        )
    if isinstance(option, Switch):
        return forms.BooleanField(required=False, **common)
    if isinstance(option, Choice):
        return forms.ChoiceField(choices=list(option.choices.items()), **common)
    return forms.CharField(
        required=False, max_length=200, help_text="With commas between them", **common
    )


class BoardFormSet(forms.BaseInlineFormSet):  # type: ignore[type-arg]
    def _construct_form(self, i: int, **kwargs: Any) -> Any:
        form = super()._construct_form(i, **kwargs)  # type: ignore[misc]
        if i >= self.initial_form_count():
            # A new board counts even if the host likes it just as it is offered.
            form.has_changed = lambda: True
        return form

    def save_new_objects(self, commit: bool = True) -> Any:
        """A form that arrives twice adds its boards once."""
        there = [
            (board.name, board.options) for board in self.instance.boards.filter(retired=False)
        ]
        for form in self.extra_forms:
            if (form.instance.name, form.instance.options) in there:
                form.has_changed = lambda: False  # type: ignore[method-assign]
        return super().save_new_objects(commit)

    def open_boards(self) -> list[Board]:
        """The boards as they would be after saving."""
        boards = [form.instance for form in self.forms if form.is_valid() and form.cleaned_data]
        return sorted((board for board in boards if not board.retired), key=lambda b: b.order)

    def clean(self) -> None:
        super().clean()
        if not any(self.errors) and not self.open_boards():
            raise forms.ValidationError("Keep at least one board that is not retired.")
