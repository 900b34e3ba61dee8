"""Hands what visitors keep over to other apps, with its tables and its permissions."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

_GOING_TO = {
    "asked": "material",
    "keeper": "material",
    "visitorlist": "material",
    "printout": "packs",
}


def relabel(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    types = apps.get_model("contenttypes", "ContentType").objects
    for model, app in _GOING_TO.items():
        found = types.using(schema_editor.connection.alias).filter(
            app_label="catalogue", model=model
        )
        found.update(app_label=app)


class Migration(migrations.Migration):
    dependencies = [
        ("catalogue", "0010_hosts_questions_are_private"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("mine", "0001_trace_copies"),
        ("visitors", "0002_a_visitor_for_each_browser"),
    ]

    operations = [
        *(migrations.AlterModelTable(model, f"{app}_{model}") for model, app in _GOING_TO.items()),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel(model) for model in _GOING_TO]
        ),
        migrations.RunPython(relabel),
    ]
