from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.files import File
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.html import format_html

from games.catalogue import accent, logos
from games.catalogue.admin.merging import MergingForm
from games.catalogue.guides import render_notice
from games.catalogue.models import SiteSettings, StoredPicture
from games.catalogue.models.games import LONGEST_GUIDE

_NOTICES = ("about", "privacy")


def logo_field() -> forms.FileField:
    accepted = {"accept": "image/png,image/jpeg,image/gif,image/webp"}
    return forms.FileField(label="Logo", required=False, widget=forms.FileInput(accepted))


def stored_logo(file: "File[bytes] | None") -> StoredPicture | None:
    if file and file.size > logos.LARGEST_FILE:
        raise forms.ValidationError(f"A logo can be up to {logos.LARGEST_FILE // 1_000_000} MB.")
    try:
        return logos.store(file) if file else None
    except logos.BadPicture as error:
        raise forms.ValidationError(str(error)) from error


class SettingsForm(MergingForm):
    new_logo = logo_field()
    no_logo = forms.BooleanField(label="Remove the logo", required=False)
    unsaved = ("seen", "new_logo", "no_logo")

    def prepare(self) -> None:
        self._show(self.instance.logo)
        for name in _NOTICES:
            self.fields[name].widget = forms.Textarea({"rows": 10, "data-markdown": ""})

    def _show(self, logo: StoredPicture | None) -> None:
        advice = (
            f"A PNG, JPEG, GIF or WebP of up to {logos.LARGEST_FILE // 1_000_000} MB. "
            "It heads every page, and is printed in greys on sheets and packs."
        )
        shown = '<img src="{}" alt="The logo" height="64"><br>{}'
        self["new_logo"].help_text = (
            format_html(shown, logo.get_absolute_url(), advice) if logo else advice
        )
        if not logo:
            self.fields["no_logo"].widget = forms.HiddenInput()

    def clean_accent(self) -> str:
        try:
            typed = self.cleaned_data["accent"]
            return accent.checked(typed) if typed else ""
        except accent.BadColour as error:
            raise forms.ValidationError(str(error)) from error

    def clean_new_logo(self) -> StoredPicture | None:
        return stored_logo(self.cleaned_data["new_logo"])

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        for name in _NOTICES:
            for problem in render_notice(cleaned.get(name, "")).problems:
                self.add_error(name, problem)
        if logo := cleaned.get("new_logo"):
            cleaned["logo"] = logo
            # A browser does not send a file again, so a refused form remembers this one.
            self.show_again("logo", logo.pk)
            self._show(logo)
        elif cleaned.get("no_logo"):
            cleaned["logo"] = None
        return cleaned


class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    """There is one row, so there is no list."""

    form = SettingsForm
    fieldsets = (
        (None, {"fields": ("name", "heading", "tagline", "footer", "seen")}),
        ("Your own look", {"fields": ("logo", "new_logo", "no_logo", "accent")}),
        ("Printing", {"fields": ("paper", "large")}),
        (
            "Visitors",
            {
                "fields": (
                    "visitors_rooms",
                    "visitors_lists",
                    "visitors_pictures",
                    "clear_out_after",
                )
            },
        ),
        ("About and Privacy", {"fields": _NOTICES}),
    )

    def get_urls(self) -> list[URLPattern]:
        preview = path("<int:pk>/change/preview/text/", self.admin_site.admin_view(self._preview))
        return [preview, *super().get_urls()]

    def _preview(self, request: HttpRequest, pk: int) -> HttpResponse:
        return HttpResponse(render_notice(request.POST.get("text", "")[:LONGEST_GUIDE]).html)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "logo":
            return db_field.formfield(widget=forms.HiddenInput)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        StoredPicture.objects.filter(sitesettings=None).delete()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        SiteSettings.objects.get_or_create(pk=1)
        return redirect("admin:catalogue_sitesettings_change", 1)

    def response_change(self, request: HttpRequest, obj: SiteSettings) -> HttpResponse:
        self.message_user(request, "Saved the site settings.", messages.SUCCESS)
        return redirect(request.path)
