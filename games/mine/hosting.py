"""The host's page for finding and removing anything of visitors', and for clearing out."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.catalogue.models import SiteSettings
from games.mine import clearing, finding
from games.mine.models import Report
from games.rules.wording import listed
from games.web.fields import WholeNumber

_NEEDED = ("play.delete_match", "rooms.delete_room", "material.delete_visitorlist")


class RemovingForm(forms.Form):
    code = forms.CharField(label="A code or an address", required=False, max_length=300)
    days = WholeNumber("Unused for how many days", clearing.MOST_DAYS)


def _done(request: HttpRequest, code: str, words: str) -> HttpResponse:
    messages.success(request, words)
    if Report.objects.filter(address=code).exists():
        messages.info(request, "If that settles it, tick its report and delete that too.")
        return redirect("admin:mine_report_changelist")
    return redirect(request.path)


def page(request: HttpRequest) -> HttpResponse:
    """By POST alone, since an address here may be someone's private link."""
    if not request.user.has_perms(_NEEDED):
        raise PermissionDenied
    report = request.GET.get("report", "")
    reported = Report.objects.filter(pk=report).first() if report.isdecimal() else None
    form = RemovingForm(request.POST or ({"code": reported.address} if reported else None))
    context: dict[str, Any] = {"form": form, "by_itself": SiteSettings.load().clear_out_after}
    if form.is_valid():
        code, days = form.cleaned_data["code"], form.cleaned_data["days"]
        found = finding.find(code) if code else []
        for one in found:
            if request.POST.get("delete") == one.address + " found":
                one.delete()
                return _done(request, code, "That is deleted.")
            for whose in one.names:
                if request.POST.get("unname") == str(whose.pk):
                    finding.take_the_name(whose)
                    return _done(request, code, "That name is taken away.")
        if days and "clear" in request.POST:
            messages.success(request, f"Deleted {listed(clearing.clear_out(days))}.")
            return redirect(request.path)
        counts = (
            [str(one) for one in clearing.unused_for(days) if one.rows.exists()] if days else []
        )
        context |= {"code": code, "found": found, "days": days, "counts": counts}
    context |= {**admin.site.each_context(request), "title": "Remove what visitors have left"}
    return render(request, "admin/removing.html", context)
