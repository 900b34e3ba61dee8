from django.urls import path

from games.catalogue import views

urlpatterns = [
    path("pictures/<slug:digest>.png", views.picture, name="picture"),
    path("games/<slug:slug>/", views.game_page, name="game"),
    path("sitemap.xml", views.sitemap, name="sitemap"),
    path("robots.txt", views.robots),
]
