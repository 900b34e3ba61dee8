from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def begin_each_history(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    for one in apps.get_model("catalogue", "ContentList").objects.using(database).iterator():
        one.revisions.create(
            author="Paperplay", comment="As it was before the upgrade", rows=one.rows
        )


def recall_former_sizes(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    revisions = apps.get_model("catalogue", "Revision").objects.using(database)
    sizes: dict[int, set[str]] = {}
    for page in revisions.values_list("page", flat=True).iterator():
        for board in page["boards"]:
            if {"columns", "rows"} <= board["options"].keys():
                sizes.setdefault(board["id"], set()).add(
                    "{columns}x{rows}".format(**board["options"])
                )
    for board in apps.get_model("catalogue", "Board").objects.using(database):
        board.former_keys = sorted(sizes.get(board.pk, set()) - {board.key})
        board.save(update_fields=["former_keys"])


class Migration(migrations.Migration):
    dependencies = [("catalogue", "0002_list_history_and_former_keys")]

    operations = [
        migrations.RunPython(begin_each_history, migrations.RunPython.noop),
        migrations.RunPython(recall_former_sizes, migrations.RunPython.noop),
    ]
