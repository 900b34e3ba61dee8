from django.apps import AppConfig


class Rooms(AppConfig):
    """Its tables, without what keeps a room running."""

    name = "games.rooms"
