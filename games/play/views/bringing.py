"""A crossword that someone brings in a file, to play or to print large."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.catalogue import sources
from games.catalogue.finding import published_game
from games.catalogue.models import Game
from games.material.content import Asker
from games.pacing import Report
from games.play.solving.starting import PuzzleForm
from games.play.terms import Terms, begin_alone
from games.puzzles import crossword_files, progress
from games.puzzles.crossword_files import LARGEST_IN_LARGE_PRINT, MOST_BYTES
from games.puzzles.progress import StoredPuzzle
from games.puzzles.puzzle import BadPuzzle, Puzzle
from games.rules import BadOptions
from games.sheets import habits, models
from games.sheets.forms import PrintForm
from games.sheets.imprint import Imprint
from games.sheets.responses import printed
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits, pool
from games.web.waiting import waits


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@limits.rate(limits.SHEETS, methods=("POST",))
@knows_the_visitor
@waits
async def crossword(request: HttpRequest, slug: str) -> HttpResponseBase:
    game = published_game(slug)
    kind = game.title.puzzle
    if kind is None or not kind.reads_files:
        raise Http404
    if request.method != "POST":
        return redirect("set-up", slug)
    try:
        if (file := request.FILES.get("file")) is None:
            raise BadPuzzle("Choose a .puz or .ipuz file first.")
        row = await pool.THINKERS.submit(_opened, (kind, file.read(MOST_BYTES + 1)))
        if "large" in request.POST:
            return await _in_large_print(request, game, kind.read(row["clues"]), row)
        terms = Terms(game.title.settle({}), "Your own", puzzle=row)
        return redirect(begin_alone(game, terms, visitor_of(request)))
    except BadOptions as error:
        fault, status = str(error), 400
    except pool.Interrupted:
        fault, status = "The site is busy. Try again in a moment.", 503
    context = {"game": game, "form": PuzzleForm(game, {}, Asker.of(request)), "file_fault": fault}
    return render(request, "play/puzzle_setup.html", context, status=status)


def _opened(asked: tuple[type[Puzzle], bytes], report: Report) -> StoredPuzzle:
    kind, source = asked
    brought = crossword_files.read(source)
    puzzle = kind(brought.data)
    values = {value.symbol: value.number for value in puzzle.values}
    return progress.as_row(puzzle, [values[letter] for letter in brought.letters], None)


async def _in_large_print(
    request: HttpRequest, game: Game, puzzle: Puzzle, row: StoredPuzzle
) -> HttpResponseBase:
    rows, visitor = puzzle.data["rows"], visitor_of(request)
    if max(len(rows), len(rows[0])) > LARGEST_IN_LARGE_PRINT:
        raise BadPuzzle(
            f"It is too large for large print, which has room for {LARGEST_IN_LARGE_PRINT} squares "
            "along a side. You can still play it here."
        )
    form = PrintForm(game, {"large": 1}, habits.habits_of(request))
    if not form.is_valid():
        raise BadOptions(" ".join(map(str, form.faults)))
    recipe = replace(
        form.recipe(),
        content=progress.as_content(row),
        board_name="",
        hook="",
        typed=sources.typed_by(visitor, row["clues"]),
    )
    batch = form.batch(models.store_if_room(game, recipe, visitor), Imprint.of(request))
    return await printed(request, replace(batch, recipe=recipe), f"{game.slug}-large.pdf")
