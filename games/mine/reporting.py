"""A visitor reports what another wrote or drew, and a host reads it."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.mine import finding
from games.mine.models import Report
from games.web import limits
from games.web.admin import LeavesNoTrace

MOST_WAITING = 1000


class ReportForm(forms.Form):
    address = forms.CharField(
        label="Its address or code",
        help_text="Of the game, room, list or sheet, if you know it.",
        required=False,
        max_length=300,
    )
    words = forms.CharField(
        label="What is wrong?",
        help_text="Say whose name, words or drawing it is, and where the host can see it.",
        max_length=1000,
        widget=forms.Textarea({"rows": 4}),
    )

    def clean_address(self) -> str:
        """A visitor's own private link is never stored."""
        address: str = self.cleaned_data["address"]
        return "" if "/mine/" in address else finding.shortened(address)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@limits.rate(limits.REPORTS, methods=("POST",))
def page(request: HttpRequest) -> HttpResponse:
    came_from = request.headers.get("Referer", "")
    initial = {"address": finding.shortened(came_from)} if finding.has_a_route(came_from) else {}
    form = ReportForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid() and Report.objects.count() >= MOST_WAITING:
        form.add_error("words", f"The host has {MOST_WAITING:,} reports to read. Try again later.")
    if form.is_valid():
        if not Report.objects.filter(**form.cleaned_data).exists():
            Report.objects.create(**form.cleaned_data)
        return redirect(f"{reverse('report')}?sent")
    return render(request, "mine/report.html", {"form": form}, status=400 if form.errors else 200)


class ReportAdmin(LeavesNoTrace, admin.ModelAdmin[Report]):
    list_display = ("report",)
    list_display_links = None
    fields = readonly_fields = ("report",)
    list_per_page = 40

    def report(self, report: Report) -> str:
        return format_html(
            "{}<br>{}<br>{}", f"{report.sent:%d %B %Y}", report.words, self._about(report)
        )

    def _about(self, report: Report) -> str:
        found = [(one.address, one.what) for one in finding.find(report.address)]
        if not found:
            gone = f"Nothing is at “{report.address}” now. " if report.address else ""
            return f"{gone}Rooms and Matches can be searched by name."
        links = format_html_join("", '<a href="{}">{}</a><br>', found)
        removing = f"{reverse('admin:remove')}?report={report.pk}"
        return format_html('{}<a href="{}">Remove it…</a>', links, removing)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
