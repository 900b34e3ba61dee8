"""What an activity's matches copy is taken apart as the matches are."""

from importlib import import_module

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

_MATCHES = "0009_a_column_for_each_thing"


def take_apart(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    taken_apart = import_module(f"games.play.migrations.{_MATCHES}").taken_apart
    activities = apps.get_model("rooms", "Activity").objects.using(schema_editor.connection.alias)
    for pk, setups, sources in list(activities.values_list("pk", "setups", "sources")):
        for setup in setups.values():
            setup.update(taken_apart(setup["content"]), sources=sources)
        activities.filter(pk=pk).update(setups=setups)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0006_answered_knocks"), ("play", _MATCHES)]

    operations = [migrations.RunPython(take_apart)]
