"""The pages that come with the code. An upgrade refreshes only what the host never edited."""

import re
import tomllib
from pathlib import Path
from typing import Any

from django.db import transaction

from games.catalogue import history
from games.catalogue.history import Page
from games.catalogue.markdown import MARKDOWN
from games.catalogue.models import Board, ContentList, Game, OldAddress, Shelf, Theme
from games.catalogue.models.games import AUDIENCES
from games.lists.kinds import KINDS
from games.lists.supplied import name_of, supplied
from games.rules.naming import unused
from games.titles.registry import TITLES
from games.titles.title import Title

_AUTHOR = "Paperplay"
_FIELDS = (*history.TEXT, *history.PLACING)
_BOARD_FIELDS = ("name", "options", "order")
_THEMES = tomllib.loads(Path(__file__).with_name("themes.toml").read_text("utf-8"))
_CALLED = {name_of(key): theme["name"] for key, theme in _THEMES.items()}


def read(title: Title, folder: Path) -> Page:
    """`page.toml`, and the parts of `guide.md` under its top-level headings."""
    page = tomllib.loads((folder / "page.toml").read_text("utf-8"))
    _, *parts = re.split(r"^# (\w+)\n", (folder / "guide.md").read_text("utf-8"), flags=re.M)
    page |= {
        name.lower(): _unwrapped(text) for name, text in zip(parts[::2], parts[1::2], strict=True)
    }
    page["boards"] = {
        board["key"]: {
            "name": board["name"],
            "options": title.settle(board.get("options", {})),
            "order": 10 * number,
        }
        for number, board in enumerate(page["boards"], 1)
    }
    page |= {f"for_{name}": name in page.get("suits", AUDIENCES) for name in AUDIENCES}
    blank = Game()
    page = {name: getattr(blank, name) for name in _FIELDS} | page
    return {
        name: value.strip() if isinstance(value, str) else value for name, value in page.items()
    }


def _unwrapped(text: str) -> str:
    """A paragraph a line. The file's own line breaks would look ragged in a host's text box."""
    lines = text.split("\n")
    paragraphs = [token.map for token in MARKDOWN.parse(text) if token.type == "paragraph_open"]
    for first, end in reversed(list(filter(None, paragraphs))):
        lines[first:end] = [" ".join([lines[first], *map(str.strip, lines[first + 1 : end])])]
    return "\n".join(lines)


def load() -> None:
    _load_lists()
    _load_shelves()
    _load_themes()
    _load_pages()


def _load_shelves() -> None:
    shelves = tomllib.loads(Path(__file__).with_name("shelves.toml").read_text("utf-8"))
    installed = set(Shelf.objects.values_list("shipped_as", flat=True))
    for number, (key, words) in enumerate(shelves.items(), 1):
        if key not in installed:
            Shelf.objects.create(shipped_as=key, order=10 * number, **words)


def _load_themes() -> None:
    installed = dict(Theme.objects.values_list("slug", "shipped_as"))
    for number, (key, page) in enumerate(_THEMES.items(), 1):
        if key not in installed.values():
            words = ContentList.objects.defer("rows").get(kind="words", shipped_as=name_of(key))
            slug = unused(key, set(installed))
            Theme.objects.create(shipped_as=key, slug=slug, words=words, order=10 * number, **page)


def _load_lists() -> None:
    installed = {
        (one.kind, one.shipped_as): one for one in ContentList.objects.exclude(shipped_as="")
    }
    for kind in KINDS:
        for name, rows in supplied(kind).items():
            one = installed.get((kind, name))
            if one is None:
                taken = set(ContentList.objects.filter(kind=kind).values_list("name", flat=True))
                called = unused(_CALLED.get(name, name), taken, " ")
                one = ContentList(kind=kind, name=called, shipped_as=name)
            if one.shipped != rows:
                one.rows = rows if one.rows == one.shipped else one.rows
                one.shipped = rows
                one.save()
                history.record_list(one, _AUTHOR, "From a release")


def _load_pages() -> None:
    pages = {key: read(title, title.folder) for key, title in TITLES.items() if title.folder}
    installed = dict(Game.objects.filter(title_key__in=pages).values_list("title_key", "shipped"))
    new = {key: page for key, page in pages.items() if installed.get(key) != page}
    if not new:
        return
    with transaction.atomic():
        # Every page must exist before any can point to another.
        for game in [_find_or_add(key, page) for key, page in new.items()]:
            _refresh(game, new[game.title_key])


def restore(game: Game, author: str) -> None:
    """Put back the shipped words and facts. Boards, placing and address stay as they are."""
    for name in history.TEXT:
        setattr(game, name, game.shipped[name])
    game.save()
    game.related.set(Game.objects.filter(title_key__in=game.shipped["related"]))
    history.record(game, author, "Restored the shipped text")


def _find_or_add(key: str, page: Page) -> Game:
    return Game.objects.filter(title_key=key).first() or Game.objects.create(
        title_key=key,
        # The host may have a paper game at this address, or have had one.
        slug=unused(key, _addresses_in_use()),
        status=Game.Status.PUBLISHED,
        **{name: page[name] for name in _FIELDS},
    )


def _addresses_in_use() -> set[str]:
    former = OldAddress.objects.values_list("slug", flat=True)
    return {*Game.objects.values_list("slug", flat=True), *former}


def _refresh(game: Game, page: Page) -> None:
    old = game.shipped
    _take_unedited(game, old, page, _FIELDS)
    game.shipped = page
    game.save()

    if {other.title_key for other in game.related.all()} == set(old.get("related", [])):
        game.related.set(Game.objects.filter(title_key__in=page["related"]))

    before, now = set(old.get("shelves", ())), set(page.get("shelves", ()))
    game.shelves.add(*Shelf.objects.filter(shipped_as__in=now - before))
    game.shelves.remove(*Shelf.objects.filter(shipped_as__in=before - now))

    for key, shipped in page["boards"].items():
        board = game.boards.filter(shipped_as=key).first()
        if board is None:
            board = Board(game=game, shipped_as=key, **shipped)
        else:
            _take_unedited(board, old["boards"].get(key, {}), shipped, _BOARD_FIELDS)
        board.save()
    history.record(game, _AUTHOR, "Updated by an upgrade" if old else "Installed")


def _take_unedited(row: Any, old: Page, new: Page, names: tuple[str, ...]) -> None:
    for name in names:
        if name not in old or getattr(row, name) == old[name]:
            setattr(row, name, new[name])
