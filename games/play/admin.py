"""Matches, for a host to look at or delete."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join

from games.catalogue.templatetags.pictures import blocks, picture
from games.drawing.picture import Scene
from games.play.models import Match
from games.play.screen import commentary
from games.play.state import store
from games.play.state.viewer import Viewer
from games.rules.wording import listed
from games.web.admin import LeavesNoTrace


@admin.register(Match)
class MatchAdmin(LeavesNoTrace, admin.ModelAdmin[Match]):
    search_fields = ("players__name",)
    list_display = ("game", "who", "board_name", "mode", "finished", "updated")
    list_filter = ("game", "finished")
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    fields = readonly_fields = (
        "game",
        "who",
        "board_name",
        "result",
        "position",
        "moves_played",
        "created",
        "updated",
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).select_related("game").prefetch_related("players")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Just the matches: a list of every move would mean nothing to a host."""
        return [f"{match}: {self.who(match)}" for match in objs], {}, set(), []

    def view_on_site(self, match: Match) -> str:
        return match.get_absolute_url()

    @admin.display(description="players")
    def who(self, match: Match) -> str:
        return listed(match.players.all())

    def result(self, match: Match) -> str:
        return commentary.headline(Viewer(store.load(match.pk)))

    def position(self, match: Match) -> str:
        state = store.load(match.pk)
        if not match.started:
            return "Not started"
        display = match.play.show(state.referee.view(None), Scene(), state.names)
        looks = state.looks
        drawn = (
            picture(display.picture, looks) if display.picture else blocks(display.blocks, looks)
        )
        return format_html('<div class="board-picture blocks">{}</div>', drawn)

    @admin.display(description="moves")
    def moves_played(self, match: Match) -> str:
        state = store.load(match.pk)
        log = state.referee.log(None, state.names)
        return format_html("<ol>{}</ol>", format_html_join("", "<li>{}</li>", zip(log)))
