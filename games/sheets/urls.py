from django.urls import path

from games.sheets import code_views, ready, views

urlpatterns = [
    path("pdf/<slug:token>/<str:filename>", ready.page, name="ready"),
    path("games/<slug:slug>/print/", views.printer, name="printer"),
    path("games/<slug:slug>/sheet.pdf", views.sheet, {"as_pdf": True}, name="sheet.pdf"),
    path("games/<slug:slug>/sheet.html", views.sheet, {"as_pdf": False}, name="sheet.html"),
    path("s/", code_views.find, name="find-code"),
    path("s/<str:typed>.pdf", code_views.again, {"as_pdf": True}, name="code.pdf"),
    path("s/<str:typed>.html", code_views.again, {"as_pdf": False}, name="code.html"),
    path("s/<str:typed>/", code_views.page, name="code"),
]
