from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("catalogue", "0007_former_addresses"),
        ("visitors", "0002_a_visitor_for_each_browser"),
    ]

    operations = [
        migrations.RemoveConstraint("asked", "asked_once"),
        migrations.RenameField("asked", "browser", "visitor"),
        migrations.AlterField(
            "asked",
            "visitor",
            models.ForeignKey("visitors.visitor", models.CASCADE, related_name="+"),
        ),
        migrations.AddConstraint(
            "asked", models.UniqueConstraint(fields=("visitor", "occasion"), name="asked_once")
        ),
        migrations.RemoveConstraint("keeper", "one_keeper_row"),
        migrations.RenameField("keeper", "browser", "visitor"),
        migrations.AlterField(
            "keeper",
            "visitor",
            models.ForeignKey("visitors.visitor", models.CASCADE, related_name="+"),
        ),
        migrations.AddConstraint(
            "keeper",
            models.UniqueConstraint(fields=("visitor_list", "visitor"), name="one_keeper_row"),
        ),
        migrations.RemoveConstraint("printout", "listed_once"),
        migrations.RenameField("printout", "browser", "visitor"),
        migrations.AlterField(
            "printout",
            "visitor",
            models.ForeignKey("visitors.visitor", models.CASCADE, related_name="+"),
        ),
        migrations.AddConstraint(
            "printout", models.UniqueConstraint(fields=("visitor", "address"), name="listed_once")
        ),
    ]
