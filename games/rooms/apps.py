from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "games.rooms"
    verbose_name = "Rooms"

    def ready(self) -> None:
        from django.db.models.signals import post_delete

        from games.play.state import store
        from games.rooms import changing, running
        from games.rooms.classes import pieces
        from games.rooms.models import Piece
        from games.web import live

        live.add_source(changing.lately_changed)
        store.at_the_end_in_a_room += [running.catch_up_with, pieces.catch_up_with]
        post_delete.connect(pieces.delete_its_match, Piece)
