"""The page behind the one-time link: it makes the first host, or restores a site."""

from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import BaseUserCreationForm
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from games.catalogue.admin.site_settings import logo_field, stored_logo
from games.catalogue.models import SiteSettings, StoredPicture
from games.web.errors import problem
from paperplay import backups, hosts
from paperplay.upkeep.pages import restore_what_was_sent


class LookForm(forms.ModelForm[SiteSettings]):
    new_logo = logo_field()

    class Meta:
        model = SiteSettings
        fields = ("name", "paper")
        labels = {"name": "The site’s name", "paper": "The paper in your printer"}

    def clean_new_logo(self) -> StoredPicture | None:
        return stored_logo(self.cleaned_data["new_logo"])


@never_cache
@sensitive_post_parameters()
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    is_restoring, fault = "restore" in request.POST, ""
    if is_restoring and hosts.is_welcome(request.path):
        try:
            restore_what_was_sent(request)
        except backups.BadBackup as error:
            fault = f"Nothing was restored. {error}"
        else:
            messages.success(request, "It is restored. Log in as you did on the old site.")
            return redirect(hosts.welcome_path() or "admin:index")
    with transaction.atomic():
        if not hosts.is_welcome(request.path):
            advice = (
                "It works once, to create the first host. After that, use “Host” below to log in."
            )
            return problem(request, 404, "This link does not work", advice)
        site, posted = SiteSettings.load(), None if is_restoring else request.POST or None
        form: BaseUserCreationForm[User] = BaseUserCreationForm(posted)
        del form.fields["username"].widget.attrs["autofocus"]
        named = posted and {"name": site.name, **posted.dict()}
        look = LookForm(named, request.FILES or None if posted else None, instance=site)
        if not all([form.is_valid(), look.is_valid()]):
            context = {
                "form": form,
                "look": look,
                "fault": fault,
                "had_a_logo": "new_logo" in look.files,
            }
            return render(request, "welcome.html", context, status=400 if fault else 200)
        site.logo = look.cleaned_data["new_logo"] or site.logo
        look.save()
        user = form.save(commit=False)
        # Someone has to be able to add the other hosts.
        user.is_superuser = True
        hosts.make_host(user)
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("home")
