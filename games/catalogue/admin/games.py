"""The list of games, and the form for one page."""

from functools import update_wrapper
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path

from games.catalogue import history
from games.catalogue.admin import previews, versions
from games.catalogue.admin.forms import BoardFormSet, GameForm, board_form
from games.catalogue.models import Board, Game
from games.catalogue.models.games import AUDIENCES
from games.rules.wording import counted


class Boards(admin.StackedInline[Board, Game]):
    model = Board
    formset = BoardFormSet
    template = "admin/catalogue/game/boards.html"
    can_delete = False
    max_num = 20

    def get_extra(self, request: HttpRequest, obj: Game | None = None, **kwargs: Any) -> int:
        return 0 if obj else 1

    def get_fields(self, request: HttpRequest, obj: Game | None = None) -> list[Any]:
        options = [option.key for option in (obj or Game()).title.options]
        return [*options, "name", "order", "retired", "seen"]

    def get_formset(self, request: HttpRequest, obj: Game | None = None, **kwargs: Any) -> Any:
        return super().get_formset(request, obj, form=board_form((obj or Game()).title), **kwargs)


class GameAdmin(admin.ModelAdmin[Game]):
    form = GameForm
    inlines = (Boards,)
    list_display = ("name", "published", "featured", "order", "updated")
    search_fields = ("name", "other_names")
    actions = ("publish", "unpublish")
    save_on_top = True
    view_on_site = False
    fieldsets = (
        (None, {"fields": ("name", "hook", "status", "seen", "taking")}),
        (
            "At a glance",
            {
                "fields": (
                    ("fewest_players", "most_players"),
                    "groups_split",
                    "players_a_sheet",
                    ("age", "minutes"),
                    "materials",
                    "style",
                )
            },
        ),
        (
            "Whom it suits",
            {
                "description": "Books and packs are chosen by these, and the best known lead.",
                "fields": (tuple(f"for_{name}" for name in AUDIENCES), "known"),
            },
        ),
        ("How to play", {"fields": ("steps", "ties", "guide", "tactics", "groups")}),
        (
            "Finding it",
            {"fields": ("slug", "other_names", "search_words", "related", "order", "featured")},
        ),
    )

    @admin.display(boolean=True, ordering="status")
    def published(self, game: Game) -> bool:
        return game.is_published

    @admin.action(description="Publish", permissions=["change"])
    def publish(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._set_status(request, games, Game.Status.PUBLISHED, "Published")

    @admin.action(description="Unpublish", permissions=["change"])
    def unpublish(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._set_status(request, games, Game.Status.DRAFT, "Unpublished")

    @transaction.atomic
    def _set_status(
        self, request: HttpRequest, games: QuerySet[Game], status: str, done: str
    ) -> None:
        for game in games:
            game.status = status
            game.save(update_fields=["status", "updated"])
            history.record(game, request.user.get_username(), done)
        self.message_user(request, f"{done} {counted(len(games), 'game')}.")

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        """A shipped page would come back, and a printed code must go on working."""
        if (
            obj is None
            or obj.pk is None
            or obj.shipped
            or Game.objects.filter(pk=obj.pk, recipes__isnull=False)
        ):
            return False
        return super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(game) for game in objs], {}, set(), []

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        history.record(form.instance, request.user.get_username(), "" if change else "Created")

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        game = self.get_object(request, object_id)
        return versions.listing(self, request, self._editable(request, game.pk if game else 0))

    def get_urls(self) -> list[URLPattern]:
        views = {
            "add/preview/": previews.page,
            "add/preview/text/": previews.text,
            "add/preview/board/": previews.board,
            "<int:pk>/change/preview/": previews.page,
            "<int:pk>/change/preview/text/": previews.text,
            "<int:pk>/change/preview/board/": previews.board,
            "<int:pk>/history/<int:number>/": versions.version,
            "<int:pk>/history/shipped/": versions.shipped_text,
        }
        ours = [path(route, self._about_a_game(view)) for route, view in views.items()]
        return [*ours, *super().get_urls()]

    def _about_a_game(self, view: Any) -> Any:
        def guarded(request: HttpRequest, pk: int | None = None, **rest: Any) -> Any:
            return view(self, request, self._editable(request, pk), **rest)

        return self.admin_site.admin_view(update_wrapper(guarded, view))

    def _editable(self, request: HttpRequest, pk: int | None) -> Game:
        if not self.has_change_permission(request):
            raise PermissionDenied
        return Game() if pk is None else get_object_or_404(Game, pk=pk)
