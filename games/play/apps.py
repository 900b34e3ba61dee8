from django.apps import AppConfig
from django.db.models.signals import post_delete


class PlayConfig(AppConfig):
    name = "games.play"
    verbose_name = "Play"

    def ready(self) -> None:
        from games.play.models import Match
        from games.play.state import store
        from games.web import live

        live.add_source(store.lately_changed)
        post_delete.connect(store.tell_of_deletion, Match)
