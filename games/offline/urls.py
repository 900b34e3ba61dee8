from django.urls import path

from games.offline import exchanging, views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("offline/", views.page, name="offline"),
    path("offline/service.js", views.service_worker),
    path("offline/copy.json", views.listing),
    path("offline/shell/", views.shell, name="offline-shell"),
    path("offline/licences.txt", views.licences, name="offline-licences"),
    path("offline/files/<slug:digest>/<str:name>", views.file, name="offline-file"),
    path("offline/games/", exchanging.receive),
    path("offline/news/", exchanging.news),
    path("offline/days/<slug:typed>.json", exchanging.day),
]
