from games.catalogue.models.games import (
    LONGEST_GUIDE,
    Board,
    Game,
    GameQuerySet,
    OldAddress,
    Revision,
    Shelf,
    read_steps,
    unused,
)
from games.catalogue.models.lists import ContentList, ListRevision, Theme
from games.catalogue.models.site import SiteSettings, StoredPicture
from games.catalogue.models.versions import Version
from games.catalogue.models.visitors import Asked, Keeper, Printout, VisitorList

__all__ = [
    "LONGEST_GUIDE",
    "Asked",
    "Board",
    "ContentList",
    "Game",
    "GameQuerySet",
    "Keeper",
    "ListRevision",
    "OldAddress",
    "Printout",
    "Revision",
    "Shelf",
    "SiteSettings",
    "StoredPicture",
    "Theme",
    "Version",
    "VisitorList",
    "read_steps",
    "unused",
]
