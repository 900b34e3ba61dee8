from django.urls import path

from games.make import views

urlpatterns = [
    path("make/", views.paste, name="make"),
    path("make/<slug:list_id>/", views.own_list, name="own-list"),
    path("make/<slug:list_id>/edit/", views.paste, name="edit-list"),
    path("w/<slug:token>/", views.for_players, name="for-players"),
    path("themes/", views.themes, name="themes"),
    path("themes/<slug:slug>/", views.theme, name="theme"),
]
