"""The host's side of the catalogue."""

from django.contrib import admin

from games.catalogue.admin.games import GameAdmin
from games.catalogue.admin.shelves import ShelfAdmin
from games.catalogue.admin.site_settings import SiteSettingsAdmin
from games.catalogue.admin.themes import ThemeAdmin
from games.catalogue.models import Game, Shelf, SiteSettings, Theme

admin.site.register(Game, GameAdmin)
admin.site.register(Shelf, ShelfAdmin)
admin.site.register(SiteSettings, SiteSettingsAdmin)
admin.site.register(Theme, ThemeAdmin)
