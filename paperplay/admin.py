"""Accounts, for the site's owner. Everyone who is added becomes a host."""

from typing import Any

from axes.utils import reset
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserCreationForm
from django.contrib.auth.models import Group, User
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from paperplay.hosts import make_host

admin.site.unregister([User, Group])


class AccountForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ("username", "is_active", "is_superuser")
        labels = {"is_active": "Can log in", "is_superuser": "Can manage users"}
        help_texts = {"is_active": "", "is_superuser": ""}


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A password is the only way in, so there is no choice of having none.
        self.fields.pop("usable_password", None)

    def save(self, commit: bool = True) -> Any:
        """A new password lifts any lock that guesses at the old one had brought."""
        reset(username=self.user.username)
        return super().save(commit)


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    """Nobody can take away their own access, so the site always has an owner."""

    form = AccountForm
    add_form = UserCreationForm
    change_password_form = PasswordForm
    list_display = ("username", "can_log_in", "can_manage_users", "last_login")
    list_filter = ()
    actions = None
    readonly_fields = ("new_password",)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return [(None, {"fields": ("username", "password1", "password2")})]
        access = () if obj == request.user else ("is_active", "is_superuser")
        return [(None, {"fields": ("username", "new_password", *access)})]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    @admin.display(boolean=True)
    def can_log_in(self, user: User) -> bool:
        return user.is_active

    @admin.display(boolean=True)
    def can_manage_users(self, user: User) -> bool:
        return user.is_superuser

    @admin.display(description="password")
    def new_password(self, user: User) -> str:
        address = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a href="{}">Set a new one</a>', address)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if not change:
            make_host(form.instance)
