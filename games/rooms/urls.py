from django.urls import path

from games.rooms.views import downloads, entering, leading, register, reports, room, stage, work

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
    path("r/<slug:code>/class/", register.page, name="class"),
    path("r/<slug:code>/class/cards.pdf", register.cards, name="class-cards"),
    path("r/<slug:code>/class/set/<slug:slug>.pdf", register.class_set, name="class-set"),
    path("r/<slug:code>/work/", work.page, name="work"),
    path("r/<slug:code>/work/set/", work.set_some, name="work-set"),
    path("r/<slug:code>/work/<int:number>/", reports.page, name="work-report"),
    path("r/<slug:code>/work/<int:number>/mark/<int:whose>/", reports.mark, name="work-mark"),
    path("r/<slug:code>/work/<int:number>/sheets.pdf", reports.sheets, name="work-sheets"),
    path("r/<slug:code>/work/<int:number>/results.pdf", reports.on_a_page, name="work-page"),
]
