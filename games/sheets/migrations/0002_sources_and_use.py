import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0001_initial"),
        ("visitors", "0002_a_visitor_for_each_browser"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedrecipe",
            name="sources",
            field=models.CharField(blank=True, editable=False, max_length=200),
        ),
        migrations.AddField(
            model_name="storedrecipe",
            name="typist",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="visitors.visitor",
            ),
        ),
        migrations.AddField(
            model_name="storedrecipe",
            name="used",
            field=models.DateField(
                default=django.utils.timezone.localdate, editable=False, verbose_name="last used"
            ),
        ),
    ]
