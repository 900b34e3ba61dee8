from django.urls import path

from games.friends import views

urlpatterns = [
    path("friends/<slug:match_id>/play/", views.propose, name="propose"),
    path("friends/<slug:match_id>/remove/", views.remove, name="remove-friend"),
    path("m/<slug:match_id>/react/", views.react, name="react"),
    path("m/<slug:match_id>/challenge/", views.send_challenge, name="send-challenge"),
    path("c/<slug:token>/", views.challenge, name="challenge"),
]
