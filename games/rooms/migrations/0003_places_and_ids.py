from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def place_those_who_finished(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    bouts = apps.get_model("rooms", "Bout").objects.using(schema_editor.connection.alias)
    alone = bouts.filter(activity__format="alone")
    alone.filter(points=[3]).update(place=1)
    alone.filter(points=[2]).update(place=2)


def retire_removed_members_ids(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A restore used to forget them, and bouts still name them."""
    database = schema_editor.connection
    bouts = apps.get_model("rooms", "Bout").objects.using(database.alias)
    every = bouts.values_list("sides", flat=True).iterator()
    highest = max((member for sides in every for side in sides for member in side), default=0)
    if not highest:
        return
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = 'rooms_member'")
            highest = max([highest, *(row[0] for row in cursor.fetchall())])
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = 'rooms_member'")
            cursor.execute("INSERT INTO sqlite_sequence VALUES ('rooms_member', %s)", [highest])
        else:
            sequence = "pg_get_serial_sequence('rooms_member', 'id')"
            cursor.execute(
                f"SELECT setval({sequence}, GREATEST(%s, nextval({sequence})))", [highest]
            )


class Migration(migrations.Migration):
    dependencies = [("rooms", "0002_places_and_claims")]

    operations = [
        migrations.RunPython(place_those_who_finished, migrations.RunPython.noop),
        migrations.RunPython(retire_removed_members_ids, migrations.RunPython.noop),
    ]
