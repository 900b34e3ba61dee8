"""The owner's page of backups. They hold every password hash and private link."""

import shutil
import tempfile
from pathlib import Path

from django.contrib import admin, messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from paperplay import backups
from paperplay.upkeep import restoring, shelf


def _owner(request: HttpRequest) -> User:
    if not (isinstance(request.user, User) and request.user.is_superuser):
        raise PermissionDenied
    return request.user


def _kept(name: str) -> shelf.Kept | None:
    return next((one for one in shelf.kept() if one.name == name), None)


def download(request: HttpRequest, name: str = "") -> HttpResponseBase:
    """With no name, a fresh one."""
    _owner(request)
    if name:
        if (kept := _kept(name)) is None:
            raise Http404
        return FileResponse(kept.path.open("rb"), as_attachment=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, shelf.new_path().name)
        backups.write(file)
        return FileResponse(file.open("rb"), as_attachment=True)


def restore_what_was_sent(request: HttpRequest, owner: User | None = None) -> User | None:
    """Raises BadBackup."""
    if (sent := request.FILES.get("file")) is None:
        raise backups.BadBackup("Choose a backup first.")
    with tempfile.NamedTemporaryFile() as file:
        shutil.copyfileobj(sent, file)
        file.flush()
        return restoring.restore(Path(file.name), owner)


def page(request: HttpRequest) -> HttpResponse:
    owner, fault = _owner(request), ""
    chosen = _kept(request.POST.get("kept") or request.GET.get("restore", ""))
    if request.method == "POST":
        try:
            if "kept" in request.POST and not chosen:
                raise backups.BadBackup("That backup is no longer kept.")
            restored = (
                restoring.restore(chosen.path, owner)
                if chosen
                else restore_what_was_sent(request, owner)
            )
        except backups.BadBackup as error:
            fault = f"Nothing was restored, and nothing changed. {error}"
        else:
            request.session.flush()
            login(request, restored, backend="django.contrib.auth.backends.ModelBackend")
            done = "It is restored. What was there before is the first backup below."
            messages.success(request, done)
            return redirect(request.path)
    context = {
        **admin.site.each_context(request),
        "title": "Backups",
        "kept": shelf.kept(),
        "chosen": chosen,
        "fault": fault,
        "shelf": shelf,
    }
    return render(request, "admin/backups.html", context, status=400 if fault else 200)
