from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def tick_titles_by_key(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A visitor's list named its games by address, which a host can change."""
    database = schema_editor.connection.alias
    games = apps.get_model("catalogue", "Game").objects.using(database)
    keys = dict(games.values_list("old_addresses__slug", "title_key"))
    keys |= dict(games.values_list("slug", "title_key"))
    lists = apps.get_model("catalogue", "VisitorList").objects.using(database)
    for pk, choices in list(lists.values_list("pk", "choices")):
        if "games" in choices:
            ticked = [keys.get(slug, slug) for slug in choices["games"]]
            lists.filter(pk=pk).update(choices={**choices, "games": ticked})


class Migration(migrations.Migration):
    dependencies = [
        ("catalogue", "0006_themes_and_visitors_lists"),
    ]

    operations = [
        migrations.AddField(
            model_name="theme",
            name="former_slugs",
            field=models.JSONField(default=list, editable=False),
        ),
        migrations.AlterField(
            model_name="theme",
            name="slug",
            field=models.SlugField(
                help_text="The page is at /themes/ADDRESS/. If you change it, old links still work.",
                max_length=60,
                unique=True,
                verbose_name="address",
            ),
        ),
        migrations.RunPython(tick_titles_by_key, migrations.RunPython.noop),
    ]
