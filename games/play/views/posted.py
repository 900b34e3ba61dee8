"""Reading what a match's forms send."""

import re

from django.http import QueryDict

from games.rules import Refusal
from games.rules.controls import BETWEEN_PARTS
from games.rules.notation import LONGEST_MOVE

_BOX = "box:"
"""Starts the name of a box that goes with whichever button is pressed. Its prefix follows."""


def is_count(text: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,6}", text))


def count(form: QueryDict, name: str) -> int | None:
    text = form.get(name, "")
    if text and not is_count(text):
        raise Refusal("That form is damaged, so nothing was played. Try again.")
    return int(text) if text else None


def words(form: QueryDict) -> str:
    """What was typed, on one line, since a move is one line."""
    boxes = form.getlist("move")
    if len(boxes) > 1:
        parts = [" ".join(box.replace(BETWEEN_PARTS.strip(), "/").split()) for box in boxes]
        return BETWEEN_PARTS.join(parts) if any(parts) else ""
    *earlier, last = "".join(boxes).strip().splitlines() or [""]
    return "; ".join([*(line.rstrip(",; ") for line in earlier), last])


def side_boxes(form: QueryDict) -> dict[str, str]:
    """By prefix, and only those with something in them."""
    typed = ((name, form.get(name, "").strip()) for name in form if name.startswith(_BOX))
    return {name.removeprefix(_BOX): text for name, text in typed if text}


def every_box(form: QueryDict) -> dict[str, str]:
    """To show again after a refusal."""
    main = words(form) if len(form.getlist("move")) > 1 else form.get("move", "")
    typed = {**({form.get("prefix", ""): main} if main else {}), **side_boxes(form)}
    return {prefix: text[: 2 * LONGEST_MOVE].replace("\0", "") for prefix, text in typed.items()}
