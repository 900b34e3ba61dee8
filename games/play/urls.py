from django.urls import path

from games.play.views import bringing, daily, lessons, match, records, review, starting

urlpatterns = [
    path("m/<slug:match_id>/changes", match.changes, name="changes"),
    path("m/<slug:match_id>/", match.page, name="match"),
    path("m/<slug:match_id>/moves/<int:number>/", records.position, name="position"),
    path("m/<slug:match_id>/review/", review.page, name="review"),
    path("m/<slug:match_id>/record.txt", records.text, name="record.txt"),
    path("m/<slug:match_id>/record.pdf", records.page, {"as_pdf": True}, name="record.pdf"),
    path("m/<slug:match_id>/record.html", records.page, {"as_pdf": False}, name="record.html"),
    path("m/<slug:match_id>/keepsake.pdf", records.keepsake, name="keepsake"),
    path("games/<slug:slug>/play/", starting.set_up, name="set-up"),
    path("games/<slug:slug>/open/", bringing.crossword, name="bring"),
    path("games/<slug:slug>/learn/", lessons.step, name="lesson"),
    path("games/<slug:slug>/learn/<int:number>/", lessons.step, name="lesson"),
    path("games/<slug:slug>/puzzles/", lessons.puzzle, name="puzzle"),
    path("games/<slug:slug>/puzzles/<slug:grade>/", lessons.puzzle, name="puzzle"),
    path("games/<slug:slug>/puzzles/<slug:grade>/<slug:seed>/", lessons.puzzle, name="puzzle"),
    path("daily/", daily.page, name="daily"),
    path("daily/<slug:typed>/", daily.page, name="daily"),
    path("daily/<slug:typed>.pdf", daily.sheet, {"as_pdf": True}, name="daily.pdf"),
    path("daily/<slug:typed>.html", daily.sheet, {"as_pdf": False}, name="daily.html"),
    path("join/", starting.join_by_code, name="join-by-code"),
    path("join/<slug:token>/", starting.join, name="join"),
    path("seat/<slug:token>/", starting.come_back, name="seat"),
]
