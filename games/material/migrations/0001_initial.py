"""The tables are there already: the catalogue has handed them over."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.lists.languages
import games.web.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("catalogue", "0011_only_what_a_host_edits"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="VisitorList",
                    fields=[
                        (
                            "used",
                            models.DateField(
                                default=django.utils.timezone.localdate,
                                editable=False,
                                verbose_name="last used",
                            ),
                        ),
                        (
                            "id",
                            models.CharField(
                                default=games.web.tokens.token,
                                editable=False,
                                max_length=20,
                                primary_key=True,
                                serialize=False,
                            ),
                        ),
                        ("name", models.CharField(blank=True, max_length=60)),
                        (
                            "kind",
                            models.CharField(
                                choices=[
                                    ("trivia", "Trivia questions"),
                                    ("estimates", "Estimates"),
                                    ("words", "Words"),
                                ],
                                max_length=20,
                            ),
                        ),
                        ("rows", models.JSONField(default=list)),
                        (
                            "language",
                            models.CharField(
                                blank=True, choices=games.lists.languages.choices, max_length=10
                            ),
                        ),
                        ("notes", models.JSONField(default=list)),
                        (
                            "for_players",
                            models.CharField(
                                default=games.web.tokens.token,
                                editable=False,
                                max_length=20,
                                unique=True,
                            ),
                        ),
                        ("choices", models.JSONField(default=dict)),
                        (
                            "updated",
                            models.DateTimeField(auto_now=True, verbose_name="last changed"),
                        ),
                    ],
                    options={
                        "verbose_name": "visitor’s list",
                        "verbose_name_plural": "visitors’ lists",
                        "ordering": ("-updated",),
                    },
                ),
                migrations.CreateModel(
                    name="Asked",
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
                        ("sources", models.CharField(blank=True, editable=False, max_length=200)),
                        ("occasion", models.CharField(max_length=20)),
                        ("questions", models.JSONField()),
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
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("visitor", "occasion"), name="asked_once"
                            )
                        ],
                    },
                ),
                migrations.CreateModel(
                    name="Keeper",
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
                        (
                            "visitor",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to="visitors.visitor",
                            ),
                        ),
                        (
                            "visitor_list",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="keepers",
                                to="material.visitorlist",
                            ),
                        ),
                    ],
                    options={
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("visitor_list", "visitor"), name="one_keeper_row"
                            )
                        ],
                    },
                ),
            ]
        )
    ]
