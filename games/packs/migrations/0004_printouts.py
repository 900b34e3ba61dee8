"""The tables are there already: the catalogue has handed them over."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("packs", "0003_sources_and_use"),
        ("catalogue", "0011_only_what_a_host_edits"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Printout",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("address", models.CharField(max_length=60)),
                        ("label", models.CharField(max_length=160)),
                        ("made", models.DateTimeField(auto_now=True)),
                        (
                            "visitor",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to="visitors.visitor",
                            ),
                        ),
                    ],
                    options={
                        "ordering": ("-made",),
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("visitor", "address"), name="listed_once"
                            )
                        ],
                    },
                ),
            ]
        )
    ]
