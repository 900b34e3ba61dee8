from django.apps import AppConfig


class Mine(AppConfig):
    name = "games.mine"
    verbose_name = "From visitors"
