from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0003_places_and_ids"),
        ("visitors", "0002_a_visitor_for_each_browser"),
    ]

    operations = [
        migrations.RemoveConstraint("leader", "one_leader_row"),
        migrations.RenameField("leader", "browser", "visitor"),
        migrations.AlterField(
            "leader",
            "visitor",
            models.ForeignKey("visitors.visitor", models.CASCADE, related_name="+"),
        ),
        migrations.AddConstraint(
            "leader", models.UniqueConstraint(fields=("room", "visitor"), name="one_leader_row")
        ),
        migrations.RemoveConstraint("phone", "one_phone_row"),
        migrations.RenameField("phone", "browser", "visitor"),
        migrations.AlterField(
            "phone",
            "visitor",
            models.ForeignKey("visitors.visitor", models.CASCADE, related_name="+"),
        ),
        migrations.AddConstraint(
            "phone", models.UniqueConstraint(fields=("member", "visitor"), name="one_phone_row")
        ),
    ]
