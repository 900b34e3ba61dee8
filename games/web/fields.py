"""Form fields that take what people type, and whose messages name the field and the choices."""

from typing import Any

from django import forms

from games.rules.wording import listed

_YES = ("1", "on", "yes", "true")
_NO = ("", "0", "off", "no", "false")


class Faulted(forms.Form):
    """A form whose faults are shown together, above it."""

    @property
    def faults(self) -> list[str]:
        return [str(error) for errors in self.errors.values() for error in errors]


class WholeNumber(forms.IntegerField):
    def __init__(self, label: str, most: int, least: int = 1, placeholder: str = "") -> None:
        advice = f"{label} must be a whole number from {least} to {most}."
        super().__init__(
            label=label,
            required=False,
            min_value=least,
            max_value=most,
            error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), advice),
            widget=forms.NumberInput({"inputmode": "numeric", "placeholder": placeholder}),
        )


class LenientChoice(forms.ChoiceField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()

    def prepare_value(self, value: Any) -> str:
        return self.to_python(value)

    def validate(self, value: Any) -> None:
        if (value or self.required) and not self.valid_value(value):
            choices = listed((key for key, _ in self.widget.choices if key), "or")
            raise forms.ValidationError(f"{self.label} must be {choices}.")


class TickInput(forms.CheckboxInput):
    """Sends 0 when it is not ticked, since a missing value means the default."""

    def __init__(self) -> None:
        super().__init__(check_test=lambda value: str(value).strip().lower() in _YES)

    def render(self, name: str, value: Any, *args: Any, **kwargs: Any) -> Any:
        return forms.HiddenInput().render(name, "0") + super().render(name, value, *args, **kwargs)

    def format_value(self, value: Any) -> str:
        return "1"

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.get(name, "")


class YesNo(forms.Field):
    widget = TickInput

    def __init__(self, label: str, help_text: str = "") -> None:
        super().__init__(label=label, help_text=help_text, required=False)

    def to_python(self, value: Any) -> bool:
        word = str(value).strip().lower()
        if word not in _YES + _NO:
            raise forms.ValidationError(f"“{self.label}” must be 1 for yes or 0 for no.")
        return word in _YES
