"""A quiz as slides, for a group that calls out its answers. Nothing is scored or stored."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.make.keeping import if_allowed, kept_list
from games.make.quiz import building
from games.material import content


@require_safe
@never_cache
@if_allowed
def page(request: HttpRequest, list_id: str, slide: int = 0) -> HttpResponse:
    """Each question has two: one without its answer, and one with it."""
    quiz, game = kept_list(request, list_id), content.quiz_game()
    show = game.title.play.slide if game and game.title.play else None
    if quiz.kind != "trivia" or show is None:
        raise Http404
    asked = [
        (f"{one.category} · Question {place} of {len(one.rows)}", row)
        for one in building.rounds_of(quiz)
        for place, row in enumerate(one.rows, 1)
    ]
    slide = min(slide, 2 * len(asked))
    context: dict[str, Any] = {"list": quiz, "slide": slide}
    if slide < 2 * len(asked):
        (heading, row), is_told = asked[slide // 2], bool(slide % 2)
        context |= {"heading": heading, "shown": show(row, is_told), "is_told": is_told}
    return render(request, "make/quiz/slide.html", context)
