"""The fields for the options that a title asks about, such as a theme or a times table."""

from typing import Any

from django import forms

from games.rules import BadOptions
from games.rules.options import Choice, Number, Value
from games.titles.title import Ask


class AskField(forms.Field):
    """It is None unless it differs from the usual, so that a board's own value then stands."""

    def __init__(self, ask: Ask) -> None:
        self.option = option = ask.option
        attributes = {"data-shown-with": " ".join(ask.shown_with)} if ask.shown_with else {}
        if isinstance(option, Choice):
            widget: forms.Widget = forms.Select(attributes, list(option.choices.items()))
        else:
            keyboard = {"inputmode": "numeric"} if isinstance(option, Number) else {}
            widget = forms.TextInput({**attributes, **keyboard, "autocomplete": "off"})
        super().__init__(label=option.label, help_text=ask.help, required=False, widget=widget)

    def prepare_value(self, value: Any) -> Any:
        if isinstance(self.option, Choice):
            return str(value or self.option.default).strip().lower()
        return value or str(self.option.default).replace("-", ", ")

    def to_python(self, value: Any) -> Value | None:
        try:
            read = self.option.read(value or self.option.default)
        except BadOptions as error:
            raise forms.ValidationError(str(error)) from error
        return None if read == self.option.default else read
