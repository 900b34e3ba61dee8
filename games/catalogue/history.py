"""Every saved version of a page or a list: who changed what, and putting a version back."""

import difflib
import re
from dataclasses import dataclass
from typing import Any

from games.catalogue.models import Board, ContentList, Game, OldAddress, Revision
from games.catalogue.models.games import AUDIENCES
from games.rules.options import write_options

TEXT = (
    "name",
    "other_names",
    "search_words",
    "hook",
    "fewest_players",
    "most_players",
    "groups_split",
    "players_a_sheet",
    "age",
    "minutes",
    "materials",
    "style",
    *(f"for_{name}" for name in AUDIENCES),
    "known",
    "steps",
    "ties",
    "guide",
    "tactics",
    "groups",
)
PLACING = ("order", "featured")
_BOARD = ("name", "options", "order", "retired")

WORD, LINE = r"\S+\s*|\s+", r".*\n"
"""What texts can be compared by."""

Page = dict[str, Any]


@dataclass(frozen=True)
class Change:
    label: str
    runs: list[tuple[str, str]]
    """Stretches of text, each "same", "removed" or "added"."""


def snapshot(game: Game) -> Page:
    return {
        **{name: getattr(game, name) for name in (*TEXT, *PLACING, "slug", "status")},
        "related": sorted(game.related.values_list("pk", flat=True)),
        "boards": list(Board.objects.filter(game=game).values("id", *_BOARD)),
    }


def record(game: Game, author: str, comment: str = "") -> None:
    """Call after every change to a page. It also keeps a former address working."""
    page = snapshot(game)
    last = game.revisions.first()
    if last and last.page == page:
        return
    if last and last.page["slug"] != game.slug:
        OldAddress.objects.update_or_create(slug=last.page["slug"], defaults={"game": game})
    OldAddress.objects.filter(slug=game.slug).delete()
    Revision.objects.create(game=game, author=author, comment=comment, page=page)


def reverted(revision: Revision) -> Page:
    """The page with that version put back. Its address, status and newer boards are kept."""
    now, then = snapshot(revision.game), {board["id"]: board for board in revision.page["boards"]}
    boards = [{**board, **then.get(board["id"], {})} for board in now["boards"]]
    return {**now, **revision.page, "slug": now["slug"], "status": now["status"], "boards": boards}


def revert(revision: Revision, author: str) -> None:
    game, page = revision.game, reverted(revision)
    for name in (*TEXT, *PLACING):
        setattr(game, name, page[name])
    game.save()
    game.related.set(Game.objects.filter(pk__in=page["related"]))
    then = {board["id"]: board for board in page["boards"]}
    for board in game.boards.all():
        for name in _BOARD:
            setattr(board, name, then[board.pk][name])
        board.save()
    record(game, author, f"Went back to the version of {revision.saved:%d %b %Y, %H:%M} UTC")


def record_list(one: ContentList, author: str, comment: str = "") -> None:
    """Call after every change to a list's rows."""
    last = one.revisions.first()
    if last is None or last.rows != one.rows:
        one.revisions.create(author=author, comment=comment, rows=one.rows)


def changed(before: Page, after: Page) -> list[str]:
    return [name for name in after if before.get(name) != after[name]]


def label(name: str) -> str:
    return "boards" if name == "boards" else str(getattr(Game, name).field.verbose_name)


def compare(before: Page, after: Page) -> list[Change]:
    return [
        Change(label(name), runs(_as_text(name, before.get(name)), _as_text(name, after[name])))
        for name in changed(before, after)
    ]


def _as_text(name: str, value: Any) -> str:
    if value is None:
        return ""
    if name == "related":
        return ", ".join(game.name for game in Game.objects.filter(pk__in=value))
    if name == "known":
        return str(Game.Known(value).label)
    if name == "boards":
        return "\n".join(
            f"{board['name']}: {write_options(board['options'])}, order {board['order']}"
            + (", retired" if board["retired"] else "")
            for board in value
        )
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def runs(before: str, after: str, piece: str = WORD) -> list[tuple[str, str]]:
    old, new = (re.findall(piece, f"{text.rstrip()}\n") for text in (before, after))
    found = []
    for tag, old_from, old_to, new_from, new_to in difflib.SequenceMatcher(
        None, old, new
    ).get_opcodes():
        if tag == "equal":
            found.append(("same", _shortened(old[old_from:old_to], 2 if piece == LINE else 20)))
        else:
            found.append(("removed", "".join(old[old_from:old_to])))
            found.append(("added", "".join(new[new_from:new_to])))
    return [(kind, text) for kind, text in found if text]


def _shortened(words: list[str], context: int) -> str:
    if len(words) <= 3 * context:
        return "".join(words)
    return "".join([*words[:context], "\n…\n", *words[-context:]])
