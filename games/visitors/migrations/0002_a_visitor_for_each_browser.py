from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

_OWNED = (
    "catalogue.Asked",
    "catalogue.Keeper",
    "catalogue.Printout",
    "play.Device",
    "rooms.Leader",
    "rooms.Phone",
)


def make_visitors(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A cookie's hash named its owner in every row, and began their private link. Both go on."""
    database = schema_editor.connection.alias
    cookies: set[str] = set()
    for name in _OWNED:
        rows = apps.get_model(name).objects.using(database)
        # No request can be this browser's.
        rows.filter(browser="").delete()
        cookies.update(rows.order_by().values_list("browser", flat=True).distinct())
    for name, fields in (
        ("Visitor", ["id"]),
        ("Browser", ["visitor_id", "cookie"]),
        ("PrivateLink", ["visitor_id", "token"]),
    ):
        model = apps.get_model("visitors", name)
        made = (model(**dict.fromkeys(fields, cookie)) for cookie in sorted(cookies))
        model.objects.using(database).bulk_create(made, batch_size=500)


def forget_deleted_names(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The admin's log kept the name of each list and room that a host deleted."""
    log = apps.get_model("admin", "LogEntry").objects.using(schema_editor.connection.alias)
    log.filter(content_type__model__in=["contentlist", "room", "visitorlist"]).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("catalogue", "0007_former_addresses"),
        ("play", "0005_rooms"),
        ("rooms", "0003_places_and_ids"),
        ("visitors", "0001_initial"),
    ]

    operations = [migrations.RunPython(make_visitors), migrations.RunPython(forget_deleted_names)]
