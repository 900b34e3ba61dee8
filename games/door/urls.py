from django.urls import path

from games.door import desk, pages

urlpatterns = [
    path("", pages.home, name="home"),
    path("games/", pages.all_games, name="all-games"),
    path("together/", pages.together, name="together"),
    path("print/", desk.page, name="print"),
]
