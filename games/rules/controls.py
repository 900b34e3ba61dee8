"""What a player is asked, and can press or type. No rule is in here."""

from dataclasses import dataclass
from typing import Literal

from games.rules.seats import Seat

Draft = tuple[str, ...]
"""A half-made move: the buttons pressed so far. It lives outside the state."""

CHOICES = "Choices"
"""The group of buttons that are a question's possible answers. They are shown first, and large."""

RUB_OUT = "-"
"""What a button types, to take the last letter away."""

BETWEEN_PARTS = " | "
"""Joins what was typed into the boxes of an entry that has several."""


@dataclass(frozen=True)
class Button:
    """A control beside the board. Pressing it adds `press` to the draft."""

    press: str
    """With no spaces in it, and unlike every other press in the prompt."""

    label: str
    group: str = ""
    """Buttons of one group stand together. Those with none stand beside Confirm."""

    chosen: bool | None = None
    enabled: bool = True

    icon: str = ""
    """Names a small picture that the title can draw."""

    about: Seat | None = None
    """Buttons about one player stand in a row beside that player's name."""

    main: bool = False
    """The one that is usually pressed next."""

    flagged: bool = False
    """It answers a question that is being put to whoever has it."""

    quiet: bool = False
    """It is seldom wanted, as giving up is, and so is shown small."""

    types: str = ""
    """The letter that it adds to a "word" entry, or RUB_OUT. A script does that with no request."""

    look: Literal["", "ruled-out", "ringed", "filled"] = ""
    """What is known about a key's letter. Its label must say so too."""

    says: str = ""
    """Words for the browser to speak. It then sends nothing, and if flagged it speaks unasked."""

    language: str = ""
    """Of what it says, if not the site's own."""

    skips: bool = False
    """A host's step that cuts off those who have yet to act, and so should not be pressed while
    they are waiting for the device."""


@dataclass(frozen=True)
class Entry:
    """A box to type in. The move is `prefix`, a space, and what was typed."""

    label: str
    kind: Literal[
        "number", "decimal", "text", "lines", "word", "figures", "spelling", "drawing"
    ] = "text"
    """A word, or figures, can also be tapped out on the spots and buttons that have `types`. To a
    spelling, a keyboard adds no capital. A drawing that does not count unsent is sent as it is
    made."""

    prefix: str = ""
    button: str = "Send"
    about: Seat | None = None

    group: str = ""
    """A host's boxes that are seldom needed fold away under this heading."""

    text: str = ""
    """What the box holds at first."""

    parts: tuple[str, ...] = ()
    """Labels, if there is a box for each of several things. See BETWEEN_PARTS."""

    counts_unsent: bool = False
    """Whether what is in the box is played when another seat's move ends the chance to send it."""

    guide: str = ""
    """For a drawing: faint strokes to draw over."""


@dataclass(frozen=True)
class Prompt:
    """How far a move has got, and what may be pressed next."""

    ask: str
    draft: Draft = ()
    """The draft, tidied: refused and cancelled presses are gone."""

    picked: tuple[str, ...] = ()
    pickable: frozenset[str] = frozenset()
    buttons: tuple[Button, ...] = ()
    entries: tuple[Entry, ...] = ()

    move: str | None = None
    """The move, once the draft makes a whole one."""

    confirm: bool = False
    """Whether a whole move waits to be confirmed, or is played at once."""

    read_back: str = ""
    """The whole move as a scribe would say it before writing it down."""

    sweep: bool = False
    """Whether dragging across the board picks what it passes over."""

    refusal: str = ""
    """Why the last press did nothing."""

    needs_boxes: bool = False
    """Whether a leader's boxes beside players' names are the next thing to fill in."""

    stretch: bool = False
    """Whether dragging in a straight line presses its two ends, in place of any draft."""
