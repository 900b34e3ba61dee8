"""A position as a page shows it: the picture, with a real button over each spot."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from games.drawing.marks import Look, Looks
from games.drawing.paths import Box
from games.drawing.picture import Marks, Picture, Scene
from games.rules import Button, Draft, Entry, Names, Prompt, Seat
from games.rules.controls import CHOICES
from games.rules.traits import quick_presses
from games.titles.blocks import Block
from games.titles.title import Play

_LONGEST_DRAFT = 1000


@dataclass(frozen=True)
class Control:
    button: Button
    icon: Picture | None

    quick: bool
    """Whether it takes every tap, with no guard against a double one."""


@dataclass(frozen=True)
class ControlGroup:
    """The buttons and boxes of one group, or about one player."""

    label: str
    about_a_player: bool
    controls: list[Control]
    entries: list[Entry]


@dataclass(frozen=True)
class Fold:
    label: str
    rows: list[ControlGroup]


@dataclass(frozen=True)
class Controls:
    prompt: Prompt
    seat: Seat
    pen: int
    tools: list[Control]
    entries: list[Entry]
    rows: list[ControlGroup]
    folds: list[Fold]
    choices: list[ControlGroup]
    quick_presses: frozenset[str]

    colours = ("Black", "Blue", "Red", "Green", "Purple", "Orange")
    """To draw with, by the number of their pen."""

    @property
    def draft(self) -> str:
        return " ".join(self.prompt.draft)

    @property
    def awaits_points(self) -> bool:
        return any(row.entries for row in self.rows)

    @property
    def has_a_query(self) -> bool:
        return any(button.flagged for button in self.prompt.buttons)


@dataclass(frozen=True)
class BoardView:
    picture: Picture | None
    blocks: tuple[Block, ...]
    looks: Looks

    controls: Controls | None
    """None when this browser cannot move."""

    @property
    def prompt(self) -> Prompt | None:
        return self.controls.prompt if self.controls else None


def board_view(
    play: Play, view: Any, scene: Scene, names: Names, looks: Looks, lit: Collection[str] = ()
) -> BoardView:
    display = play.show(view, scene, names)
    picture = display.picture.pointing_out(lit) if display.picture and lit else display.picture
    controls = None
    if scene.prompt and scene.seat:
        controls = controls_of(play, scene.prompt, scene.seat, names, looks)
    return BoardView(picture, display.blocks, looks, controls)


def controls_of(play: Play, prompt: Prompt, seat: Seat, names: Names, looks: Looks) -> Controls:
    rows: dict[Seat | str, ControlGroup] = {}

    def row(key: Seat | str) -> ControlGroup:
        label = names[key] if isinstance(key, int) else key
        return rows.setdefault(key, ControlGroup(label, isinstance(key, int), [], []))

    quick = quick_presses(play.rules)
    for button in prompt.buttons:
        icon = play.icon(button.icon) if play.icon and button.icon else None
        is_quick = button.press in quick or _is_a_key(play, button)
        row(button.about or button.group).controls.append(Control(button, icon, is_quick))
    folds: dict[str, list[ControlGroup]] = {}
    for entry in prompt.entries:
        if entry.group:
            label = names[entry.about] if entry.about else ""
            folds.setdefault(entry.group, []).append(ControlGroup(label, True, [], [entry]))
        else:
            row(entry.about or "").entries.append(entry)
    loose = row("")
    choices = [rows.pop(CHOICES)] if CHOICES in rows else []
    grouped = [one for one in rows.values() if one is not loose]
    folded = [Fold(*fold) for fold in folds.items()]
    pen = looks[seat].pen
    return Controls(
        prompt, seat, pen, loose.controls, loose.entries, grouped, folded, choices, quick
    )


def _is_a_key(play: Play, button: Button) -> bool:
    """Not a switch, which a double tap would put back, nor one of a party's answers or steps."""
    is_in_a_row = bool(button.group) and button.chosen is None and not play.rules.hosted
    return bool(button.types or button.says) or is_in_a_row


def badge(look: Look) -> tuple[Picture, Looks]:
    """A player's mark, to stand beside their name."""
    return Picture(1, 1, (Marks(1, (Box(0, 0, 1, 1),)),), ""), {1: look}


def next_draft(draft: str, press: str, command: str) -> Draft:
    """The draft after a form is sent, from its `draft`, `press` and `do` fields."""
    presses = tuple(draft[:_LONGEST_DRAFT].split())
    if command == "unpick":
        return presses[:-1]
    return (*presses, *press[:_LONGEST_DRAFT].split())


def for_a_scribe(prompt: Prompt) -> Prompt:
    """Every move waits to be confirmed, and is read back first."""
    return replace(prompt, confirm=True, ask=f"{prompt.read_back}?" if prompt.move else prompt.ask)
