from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("mine", "0001_trace_copies"),
    ]

    operations = [
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(blank=True, max_length=300)),
                ("words", models.TextField(max_length=1000, verbose_name="what is wrong")),
                ("sent", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "ordering": ("-sent",),
            },
        ),
    ]
