"""A match's content held its lists, its puzzle, a link back, a form's choices and its sources."""

from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def taken_apart(content: dict[str, Any]) -> dict[str, Any]:
    lists = dict(content)
    lists.pop("sources", None)
    (puzzle,), (asked_with,) = lists.pop("puzzle", [None]), lists.pop("chosen", [{}])
    own = {"set_at": puzzle.pop("set", ""), "puzzle": puzzle} if puzzle else {}
    return {"content": lists, "asked_with": asked_with, **own}


def take_apart(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    matches = apps.get_model("play", "Match").objects.using(schema_editor.connection.alias)
    mixed = matches.filter(content__has_any_keys=["puzzle", "chosen", "sources"])
    for pk in list(mixed.values_list("pk", flat=True)):
        one = matches.filter(pk=pk)
        one.update(**taken_apart(one.values_list("content", flat=True).get()))


class Migration(migrations.Migration):
    dependencies = [("play", "0008_sources_and_use"), ("mine", "0001_trace_copies")]

    operations = [
        migrations.AddField("match", "puzzle", models.JSONField(blank=True, null=True)),
        migrations.AddField("match", "set_at", models.CharField(blank=True, max_length=100)),
        migrations.AddField("match", "asked_with", models.JSONField(blank=True, default=dict)),
        migrations.RunPython(take_apart),
    ]
