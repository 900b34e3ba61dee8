from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_clocks_and_half_made_moves"),
        ("visitors", "0002_a_visitor_for_each_browser"),
    ]

    operations = [
        migrations.RemoveConstraint("device", "one_device_row"),
        migrations.RenameField("device", "browser", "visitor"),
        migrations.AlterField(
            "device",
            "visitor",
            models.ForeignKey("visitors.visitor", models.CASCADE, related_name="+"),
        ),
        migrations.AddConstraint(
            "device", models.UniqueConstraint(fields=("player", "visitor"), name="one_device_row")
        ),
    ]
