from django.urls import path

from games.rooms.views import downloads, entering, leading, room, stage

urlpatterns = [
    path("rooms/", entering.open_a_room, name="rooms"),
    path("rooms/link/<slug:token>/", entering.private_link, name="room-link"),
    path("rooms/stage/<slug:token>/", stage.page, name="stage"),
    path("r/<slug:code>/", room.page, name="room"),
    path("r/<slug:code>/changes", room.changes, name="room-changes"),
    path("r/<slug:code>/next/", leading.choose, name="room-next"),
    path("r/<slug:code>/rounds/", leading.rounds, name="room-rounds"),
    path("r/<slug:code>/cards/", leading.cards, name="room-cards"),
    path("r/<slug:code>/results.<slug:kind>", downloads.download, name="room-results"),
    path("r/<slug:code>/sheet.pdf", downloads.sheet, name="room-sheet"),
    path("r/<slug:code>/keepsake.pdf", downloads.keepsake, name="room-keepsake"),
]
