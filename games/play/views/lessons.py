"""The lesson and the puzzles. Their whole state is in the address, so they store nothing."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.catalogue.finding import published_game
from games.catalogue.models import Game
from games.drawing.picture import Scene
from games.engines.protocol import Grade
from games.play import computer
from games.play.screen.board import board_view, next_draft
from games.rules import Prompt, Referee
from games.rules.record import follow
from games.sheets import codes
from games.titles.title import Exercise
from games.web import limits
from games.web.errors import problem
from games.web.waiting import waits


@require_safe
@gzip_page
def step(request: HttpRequest, slug: str, number: int = 1) -> HttpResponse:
    game = published_game(slug)
    lesson = game.title.play.lesson if game.title.play else ()
    if not 1 <= number <= len(lesson):
        raise Http404
    context = _context(request, game, lesson[number - 1])
    return render(request, "play/lesson.html", {**context, "number": number, "lesson": lesson})


@require_safe
@gzip_page
@never_cache
@limits.rate(limits.ANALYSIS)
@waits
async def puzzle(
    request: HttpRequest, slug: str, grade: str = Grade.EASY, seed: str = ""
) -> HttpResponse:
    game = published_game(slug)
    play = game.title.play
    if not (play and play.puzzles) or grade not in list(Grade):
        raise Http404
    if not seed:
        return redirect(reverse("puzzle", args=[slug, grade, codes.fresh_seed()]))
    try:
        made = await computer.puzzle(game.title_key, Grade(grade), seed)
    except computer.Unavailable as error:
        return problem(request, 503, "The puzzle is not ready", str(error))
    won = follow(play.start(made.options), f"{made.position} {made.solution}").referee.state
    exercise = Exercise(
        heading=f"A puzzle: {grade}",
        task=made.task,
        options=made.options,
        position=made.position,
        solved=lambda state: bool(state == won),
        solution=made.solution,
        explanation=made.explanation,
        hint="Exactly one move does it.",
    )
    context = _context(request, game, exercise)
    return render(request, "play/puzzle.html", {**context, "grade": grade, "grades": list(Grade)})


def _context(request: HttpRequest, game: Game, exercise: Exercise) -> dict[str, Any]:
    title, play = game.title, game.title.play
    assert play is not None
    start = follow(
        play.start(exercise.options, content=exercise.content), exercise.position
    ).referee
    referee, prompt = _attempt(request, exercise, start)
    scene = Scene(prompt, referee.to_act[0] if prompt else None, mark_last=referee is not start)
    lit = exercise.highlight if referee is start else ()
    played = referee.steps[len(start.steps) :]
    names = {seat: title.names[seat] for seat in range(1, start.setup.seats + 1)}
    return {
        "game": game,
        "exercise": exercise,
        "board": board_view(play, referee.view(None), scene, names, title.looks, lit),
        "moves": " ".join(step.text for step in played),
        "played": len(played),
        "latest": referee.log(None, names)[-1] if played else "",
        "mover": names[referee.to_act[0]] if prompt else "",
        "judged": prompt is None,
        "solved": prompt is None and exercise.solved(referee.state),
        "shown": "show" in request.GET,
    }


def _attempt(
    request: HttpRequest, exercise: Exercise, start: Referee
) -> tuple[Referee, Prompt | None]:
    """The position after the learner's moves, and a prompt unless it is time to judge them."""

    def is_over(referee: Referee) -> bool:
        return not referee.to_act or (referee is not start and not exercise.to_the_end)

    asked = request.GET
    referee = follow(
        start, exercise.solution if "show" in asked else asked.get("moves", "")
    ).referee
    if is_over(referee):
        return referee, None
    command = asked.get("do", "")
    draft = next_draft(asked.get("draft", ""), asked.get("press", ""), command)
    prompt = referee.prompt(referee.to_act[0], draft)
    if not prompt.move or (prompt.confirm and command != "confirm"):
        return referee, prompt
    referee = referee.play(prompt.move)
    return referee, None if is_over(referee) else referee.prompt(referee.to_act[0])
