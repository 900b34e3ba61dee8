from django.contrib import admin
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.views.decorators.cache import never_cache

from games.web import disk
from paperplay import errors, first_run, notices


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    words = disk.trouble()
    if disk.is_full():
        return HttpResponse(f"{words}\n", "text/plain", status=503)
    return HttpResponse(f"ok\n{words}".strip() + "\n", "text/plain")


urlpatterns = [
    path("", include("games.play.urls")),
    path("", include("games.door.urls")),
    path("", include("games.catalogue.urls")),
    path("", include("games.sheets.urls")),
    path("", include("games.packs.urls")),
    path("", include("games.make.urls")),
    path("", include("games.rooms.urls")),
    path("", include("games.friends.urls")),
    path("", include("games.mine.urls")),
    path("", include("games.offline.urls")),
    path("about/", notices.page, {"name": "about"}, name="about"),
    path("privacy/", notices.page, {"name": "privacy"}, name="privacy"),
    path("admin/", admin.site.urls),
    path("welcome/<slug:token>/", first_run.welcome, name="welcome"),
    path("healthz", healthz),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
