"""The parts of a match's page that seldom change.

A part's template is given the part and nothing else. So one that is equal to another can share its
HTML with it, in any match and for any viewer, and no secret can cross over.
"""

import re
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import ClassVar, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.drawing.marks import Look
from games.rules import Seat


@dataclass(frozen=True)
class Part:
    id: ClassVar[str]
    """Names its template, and is the id of the one element in it."""

    def html(self, match_id: str, already_there: Collection[str]) -> SafeString:
        """Just a stand-in, if the page that asked says that it has the same already."""
        opening, rest, checksum = _rendered(self)
        digest = f"{zlib.crc32(match_id.encode(), checksum):x}"
        if digest in already_there:
            return mark_safe(f'<template data-same="{self.id}"></template>')
        return mark_safe(f'{opening} data-digest="{digest}" {rest}')


@lru_cache(maxsize=12_000)
def _rendered(part: Part) -> tuple[str, str, int]:
    opening, _, rest = render_to_string(f"play/parts/{part.id}.html", vars(part)).partition(" ")
    return opening, rest, zlib.crc32(rest.encode())


@dataclass(frozen=True)
class Frame:
    """The page itself, with gaps for the parts and for all that changes with each move."""

    game_name: str
    subtitle: str
    example: str
    message_kind: str
    hosted: bool
    leads: bool
    is_practice: bool
    thinking: bool
    is_followed: bool
    is_live: bool
    is_waiting: bool
    watching: bool
    has_picture: bool
    has_blocks: bool
    has_inset: bool
    has_folds: bool
    has_announcer: bool
    has_moves: bool
    cover_leads: bool
    hands_over: bool
    can_type: bool
    has_typed: bool
    panel_leads: bool
    is_over: bool
    celebrates: bool

    is_busy: bool
    """Whether it hears of every move in a crowd, and so should pause between them."""

    def filled(self, gaps: Mapping[str, object]) -> str:
        """Text is escaped unless it is marked safe. A gap with nothing for it stays empty."""
        pieces = list(_cut_at_gaps(self))
        for at in range(1, len(pieces), 2):
            value = gaps.get(pieces[at], "")
            pieces[at] = value if isinstance(value, SafeString) else escape(str(value))
        return "".join(pieces)


@lru_cache(maxsize=1024)
def _cut_at_gaps(frame: Frame) -> list[str]:
    """Nobody's words can make a gap, since escaped text has no "<"."""
    html = render_to_string("play/parts/table.html", vars(frame))
    return re.split(r"<gap ([\w-]+)>", re.sub(r"\n\s+", "\n", html))


class Named(NamedTuple):
    seat: Seat
    name: str


class Scored(NamedTuple):
    name: str
    look: Look
    active: bool
    you: bool
    left: bool
    score: int | None
    points: str
    standing: str
    answered: bool
    face: str = ""
    """Of their reaction."""


@dataclass(frozen=True)
class Players(Part):
    id = "players"
    players: tuple[Scored, ...]


@dataclass(frozen=True)
class Actions(Part):
    id = "actions"
    undo: str
    """The button's words, or nothing if there is none."""

    can_undo: bool
    can_hint: bool
    can_peek: bool
    seat: Seat | None
    waited_for: tuple[Named, ...]
    may_return: tuple[Named, ...]
    may_leave: tuple[Named, ...]
    leads: bool
    leaving_is_no_loss: bool


@dataclass(frozen=True)
class RecordLinks(Part):
    id = "record-links"
    match_id: str
    previous_id: str | None


@dataclass(frozen=True)
class HowToPlay(Part):
    id = "rules"
    steps: tuple[str, ...]
    slug: str
    """Empty unless the game's page is published."""


@dataclass(frozen=True)
class Links(Part):
    id = "links"
    origin: str
    match_id: str
    token: str
    leads: bool
