from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0011_turns_and_reactions"),
    ]

    # The puzzles that are stored already get the first default, and all later ones the second.
    operations = [
        migrations.AddField(
            model_name="dailypuzzle",
            name="lineup",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AlterField(
            model_name="dailypuzzle",
            name="lineup",
            field=models.PositiveSmallIntegerField(default=2),
        ),
    ]
