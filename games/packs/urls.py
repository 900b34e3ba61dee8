from django.urls import path

from games.packs import views
from games.packs.booklets import adding
from games.packs.booklets import views as booklets

urlpatterns = [
    path("booklets/", booklets.page, name="booklets"),
    path("booklets/<slug:booklet_id>/", booklets.page, name="booklet"),
    path("booklets/<slug:booklet_id>.pdf", booklets.download, name="booklet.pdf"),
    path("games/<slug:slug>/print/book/", adding.add, name="add-to-book"),
    path("packs/", views.plan, name="packs"),
    path("packs/<slug:pack_id>/", views.page, name="pack"),
    path("packs/<slug:pack_id>.pdf", views.download, {"as_pdf": True}, name="pack.pdf"),
    path("packs/<slug:pack_id>.html", views.download, {"as_pdf": False}, name="pack.html"),
]
