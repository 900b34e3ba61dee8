from django.db import migrations, models
from django.utils import timezone

from games.web.tokens import token


def _owned() -> list[tuple[str, models.Field]]:
    number = models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )
    owner = models.ForeignKey("visitors.visitor", models.CASCADE, related_name="+")
    return [("id", number), ("visitor", owner)]


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            "Visitor",
            [
                (
                    "id",
                    models.CharField(
                        default=token,
                        editable=False,
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("has_kept_the_link", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            "Browser",
            [
                *_owned(),
                ("cookie", models.CharField(max_length=64, unique=True)),
                ("kind", models.CharField(blank=True, max_length=20)),
                ("seen", models.DateField(default=timezone.localdate)),
            ],
            {"ordering": ("pk",)},
        ),
        migrations.CreateModel(
            "PrivateLink",
            [
                *_owned(),
                ("token", models.CharField(default=token, max_length=64, unique=True)),
                ("phrase", models.CharField(blank=True, db_index=True, max_length=80)),
            ],
            {"ordering": ("pk",)},
        ),
    ]
