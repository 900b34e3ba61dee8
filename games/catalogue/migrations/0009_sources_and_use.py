import django.core.validators
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("catalogue", "0008_owned_by_visitors"),
    ]

    operations = [
        migrations.AddField(
            model_name="asked",
            name="sources",
            field=models.CharField(blank=True, editable=False, max_length=200),
        ),
        migrations.AddField(
            model_name="sitesettings",
            name="clear_out_after",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Days. Whatever visitors have left unused for so long is then deleted, once a day. Empty means that nothing is.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(7),
                    django.core.validators.MaxValueValidator(3650),
                ],
                verbose_name="clear out by itself after",
            ),
        ),
        migrations.AddField(
            model_name="visitorlist",
            name="used",
            field=models.DateField(
                default=django.utils.timezone.localdate, editable=False, verbose_name="last used"
            ),
        ),
    ]
