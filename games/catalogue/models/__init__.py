from games.catalogue.models.games import (
    LONGEST_GUIDE,
    Board,
    Game,
    GameQuerySet,
    OldAddress,
    Revision,
    Shelf,
    read_steps,
)
from games.catalogue.models.lists import ContentList, ListRevision, Theme
from games.catalogue.models.site import SiteSettings, StoredPicture
from games.catalogue.models.versions import Version

__all__ = [
    "LONGEST_GUIDE",
    "Board",
    "ContentList",
    "Game",
    "GameQuerySet",
    "ListRevision",
    "OldAddress",
    "Revision",
    "Shelf",
    "SiteSettings",
    "StoredPicture",
    "Theme",
    "Version",
    "read_steps",
]
