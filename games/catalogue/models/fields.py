from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models


def count_field(label: str, default: int, most: int, help_text: str = "") -> Any:
    limits = [MinValueValidator(1), MaxValueValidator(most)]
    return models.PositiveSmallIntegerField(
        label, default=default, validators=limits, help_text=help_text
    )
