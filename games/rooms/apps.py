from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "games.rooms"
    verbose_name = "Rooms"

    def ready(self) -> None:
        from games.play.state import store
        from games.rooms import changing, running
        from games.web import live

        live.add_source(changing.lately_changed)
        store.at_the_end_in_a_room.append(running.catch_up_with)
