from django.urls import path

from games.make import views
from games.make.quiz import slides
from games.make.quiz import views as quiz

urlpatterns = [
    path("make/", views.paste, name="make"),
    path("make/<slug:list_id>/", views.own_list, name="own-list"),
    path("make/<slug:list_id>/edit/", views.paste, name="edit-list"),
    path("make/<slug:list_id>/rounds/", quiz.change, name="quiz-change"),
    path(
        "make/<slug:list_id>/picture/<int:at>/<int:place>/", quiz.add_a_picture, name="quiz-picture"
    ),
    path("make/<slug:list_id>/slides/", slides.page, name="quiz-slides"),
    path("make/<slug:list_id>/slides/<int:slide>/", slides.page, name="quiz-slides"),
    path("quiz/", quiz.new, name="quiz"),
    path("quiz/pictures/<slug:name>.jpg", quiz.picture, name="upload"),
    path("w/<slug:token>/", views.for_players, name="for-players"),
    path("themes/", views.themes, name="themes"),
    path("themes/<slug:slug>/", views.theme, name="theme"),
]
