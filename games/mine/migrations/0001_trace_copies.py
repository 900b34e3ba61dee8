"""Sheets and matches did not record whose words they held, so this works it out from the words."""

import hashlib
import json
import re
from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

_FIRST_COLUMN = {"words": "word", "trivia": "question", "estimates": "question"}


def _texts(kind: str, rows: list[dict[str, str]]) -> frozenset[str]:
    return frozenset(row[_FIRST_COLUMN[kind]].casefold() for row in rows)


def _typed(words: object) -> str:
    return "typed-" + hashlib.sha256(json.dumps(words).encode()).hexdigest()[:20]


class _Lists:
    def __init__(self, apps: StateApps, database: str) -> None:
        self.holding: dict[tuple[str, str], list[tuple[str, frozenset[str]]]] = defaultdict(list)
        self.named: dict[str, str] = {}
        for one in apps.get_model("catalogue", "VisitorList").objects.using(database):
            self._add(one, f"own-{one.pk}", f"own-{one.pk}", f"/w/{one.for_players}/")
        for one in apps.get_model("catalogue", "ContentList").objects.using(database):
            self._add(one, "" if one.shipped_as else f"list-{one.pk}", str(one.pk))

    def _add(self, one: Any, source: str, *names: str) -> None:
        self.named |= dict.fromkeys(names, source)
        texts = _texts(one.kind, one.rows)
        for text in texts:
            self.holding[one.kind, text].append((source, texts))

    def sources_of(self, content: dict[str, Any]) -> set[str]:
        found = {self._source(kind, content[kind]) for kind in _FIRST_COLUMN if content.get(kind)}
        for chosen in content.get("chosen", ()):
            typed = chosen.get("words")
            found.add(_typed(typed) if typed else self.named.get(chosen.get("words_list"), ""))
        found |= {self.named.get(row.get("set"), "") for row in content.get("puzzle", ())}
        return found - {""}

    def _source(self, kind: str, rows: list[dict[str, str]]) -> str:
        """Words that two lists have are traced to neither, so that no one deletes another's."""
        texts, is_typed = _texts(kind, rows), any(row.get("typed") for row in rows)
        fitting = [
            source
            for source, held in self.holding[kind, min(texts)]
            if (texts == held if is_typed else texts <= held)
            and (kind != "words" or is_typed == source.startswith("own-"))
        ]
        if len(fitting) == 1:
            return fitting[0]
        return _typed(sorted(texts)) if is_typed else ""


def _column(sources: set[str]) -> str:
    return f" {' '.join(sorted(sources))} "


def trace(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias

    def rows(name: str) -> Any:
        return apps.get_model(name).objects.using(database)

    lists, by_key = _Lists(apps, database), {}
    themes = set(rows("catalogue.Theme").values_list("name", flat=True))
    for recipe in rows("sheets.StoredRecipe").select_related("content").iterator(100):
        sources, heading = lists.sources_of(recipe.content.data), recipe.data.get("heading")
        if not sources and heading and heading not in themes:
            sources = {_typed(heading)}
        if sources:
            by_key[recipe.key] = sources
    for key, sources in by_key.items():
        rows("sheets.StoredRecipe").filter(key=key).update(sources=_column(sources))

    traced = []
    every = rows("play.Match").values_list("pk", "content", "board_name")
    for pk, content, board_name in every.iterator(100):
        sources = lists.sources_of(content)
        if "puzzle" in content and (code := re.search(r"sheet (\w+)$", board_name)):
            sources |= by_key.get(code[1][:4]) or by_key.get(code[1][:7], set())
        if sources:
            traced.append((pk, sources))
    for pk, sources in traced:
        rows("play.Match").filter(pk=pk).update(sources=_column(sources))
        rows("catalogue.Asked").filter(occasion=pk).update(sources=_column(sources))

    for pk, setups in list(rows("rooms.Activity").values_list("pk", "setups")):
        if sources := lists.sources_of(setups[""]["content"]):
            rows("rooms.Activity").filter(pk=pk).update(sources=_column(sources))


class Migration(migrations.Migration):
    dependencies = [
        ("catalogue", "0009_sources_and_use"),
        ("play", "0008_sources_and_use"),
        ("rooms", "0005_sources_and_use"),
        ("sheets", "0002_sources_and_use"),
    ]

    operations = [migrations.RunPython(trace, migrations.RunPython.noop)]
