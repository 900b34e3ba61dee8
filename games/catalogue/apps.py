from django.apps import AppConfig


class CatalogueConfig(AppConfig):
    name = "games.catalogue"
    verbose_name = "Catalogue"
