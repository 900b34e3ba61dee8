"""Which of a host's controls stand in sight, and not in the drawer."""

from django import template

from games.play.screen.board import ControlGroup, Controls

register = template.Library()


@register.filter
def pressing(controls: Controls, is_unranked: bool) -> list[ControlGroup]:
    """The rows to deal with before moving on. A class is not shown a child's doubtful answer."""

    def is_pressing(row: ControlGroup) -> bool:
        if row.entries:
            return controls.prompt.needs_boxes
        return not is_unranked and any(one.button.flagged for one in row.controls)

    return list(filter(is_pressing, controls.rows))
