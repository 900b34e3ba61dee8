from django.urls import path

from games.catalogue import views

urlpatterns = [
    path("", views.home, name="home"),
    path("games/", views.all_games, name="all-games"),
    path("pictures/<slug:digest>.png", views.picture, name="picture"),
    path("games/<slug:slug>/", views.game_page, name="game"),
    path("sitemap.xml", views.sitemap, name="sitemap"),
    path("robots.txt", views.robots),
]
