from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0001_rooms"),
    ]

    operations = [
        migrations.AddField(
            model_name="bout",
            name="claims",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="bout",
            name="place",
            field=models.SmallIntegerField(null=True),
        ),
    ]
