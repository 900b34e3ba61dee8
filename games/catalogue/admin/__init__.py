"""The host's side of the catalogue."""

from django.contrib import admin

from games.catalogue.admin.games import GameAdmin
from games.catalogue.admin.lists import ListAdmin
from games.catalogue.admin.shelves import ShelfAdmin
from games.catalogue.admin.site_settings import SiteSettingsAdmin
from games.catalogue.models import ContentList, Game, Shelf, SiteSettings

admin.site.register(Game, GameAdmin)
admin.site.register(ContentList, ListAdmin)
admin.site.register(Shelf, ShelfAdmin)
admin.site.register(SiteSettings, SiteSettingsAdmin)
