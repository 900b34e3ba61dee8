from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("catalogue", "0013_whom_a_game_suits"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitesettings",
            name="about",
            field=models.TextField(
                blank=True,
                default="This site has pen-and-paper games and puzzles to print, or to play in your browser. You need no account.\n\nPrint a fresh sheet, a set for a class or a whole book. Play on one phone, with a friend far away, or in a room with everyone's phones.\n\nIt runs on Paperplay. Its questions, clues and stories were written by a language model, so read them before an evening that matters. Most of its pictures are from Microsoft's Fluent Emoji.",
                max_length=20000,
                verbose_name="the About page",
            ),
        ),
        migrations.AddField(
            model_name="sitesettings",
            name="privacy",
            field=models.TextField(
                blank=True,
                default="You need no account, and need not give your real name. There are no adverts and no tracking.\n\n[what is stored]",
                help_text="The line [what is stored] becomes what this site stores and for how long, from these settings. Add who runs the site, and how to reach them.",
                max_length=20000,
                verbose_name="the Privacy page",
            ),
        ),
        migrations.AddField(
            model_name="sitesettings",
            name="visitors_rooms",
            field=models.BooleanField(
                default=True,
                help_text="Off, only a host who is logged in can. Rooms that are open go on.",
                verbose_name="visitors can open rooms and classes",
            ),
        ),
        migrations.AlterField(
            model_name="sitesettings",
            name="visitors_lists",
            field=models.BooleanField(
                default=True,
                help_text="Off, nobody can keep their own words, or build a quiz. Nothing is deleted.",
                verbose_name="visitors can keep lists of their own",
            ),
        ),
    ]
