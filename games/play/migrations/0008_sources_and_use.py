from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0007_owned_by_visitors"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="hints",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="sources",
            field=models.CharField(blank=True, editable=False, max_length=200),
        ),
    ]
