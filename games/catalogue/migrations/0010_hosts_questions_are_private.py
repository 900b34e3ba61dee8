from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def keep_from_visitors(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    lists = apps.get_model("catalogue", "ContentList").objects.using(schema_editor.connection.alias)
    lists.filter(shipped_as="").exclude(kind="words").update(hosts_only=True)


class Migration(migrations.Migration):
    dependencies = [("catalogue", "0009_sources_and_use")]

    operations = [migrations.RunPython(keep_from_visitors, migrations.RunPython.noop)]
