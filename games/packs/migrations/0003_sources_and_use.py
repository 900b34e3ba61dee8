import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("packs", "0002_booklets"),
    ]

    operations = [
        migrations.AddField(
            model_name="booklet",
            name="used",
            field=models.DateField(
                default=django.utils.timezone.localdate, editable=False, verbose_name="last used"
            ),
        ),
        migrations.AddField(
            model_name="pack",
            name="used",
            field=models.DateField(
                default=django.utils.timezone.localdate, editable=False, verbose_name="last used"
            ),
        ),
    ]
