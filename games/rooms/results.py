"""A room's results, as a spreadsheet, and as a page with certificates."""

from dataclasses import dataclass
from datetime import date

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.lists.writing import as_spreadsheet
from games.pacing import Report, unreported
from games.rooms import scoring
from games.rooms.overview import Overview
from games.rules.chance import Chance
from games.rules.wording import counted
from games.sheets.plan import PrintPlan
from games.titles.blocks import Sheet, Table, Text
from games.titles.colouring import rosette
from games.typesetting import Document, Headings, Paper, lettering, paginate, whole_page

_PLACES = {1: "First place", 2: "Second place", 3: "Third place"}
_WIDTH = 20


def spreadsheet(overview: Overview) -> bytes:
    activities = list(overview.room.activities.select_related("game").prefetch_related("bouts"))
    earned = [scoring.earned(one.bouts.all()) for one in activities]
    corrected = scoring.corrections(overview.room)
    head = [
        "Place",
        "Name",
        *(f"{one.number}. {one}" for one in activities),
        "Corrections",
        "Total",
    ]
    rows = (
        [place, member.name, *(one[member.pk] for one in earned), corrected[member.pk], points]
        for place, member, points in overview.standings
    )
    return as_spreadsheet([head, *rows])


@dataclass(frozen=True)
class Results(PrintPlan):
    name: str
    day: date
    paper: Paper

    rows: tuple[tuple[int, str, int], ...]
    """A place, a name and points."""

    with_places: bool

    def document(self, report: Report = unreported) -> Document:
        """A name that the fonts lack is left as a line to write on."""
        name = "" if lettering.unprintable(self.name) else self.name
        when = f"{self.day.day} {self.day:%B %Y}"
        headings = Headings(self.paper, False, name or "Results", when, read_as="key")
        rows = [
            (place, "_" * 14 if lettering.unprintable(who) else who, n)
            for place, who, n in self.rows
        ]
        table = Table(
            ("Place", "Name", "Points"), tuple(tuple(map(str, row)) for row in rows), (1, 4, 1)
        )
        pages = paginate(Sheet((table, Text(scoring.RULE, small=True))), headings)
        for place, who, points in rows:
            award = _PLACES.get(place, "Well played") if self.with_places else "Well played"
            lines = (award, who, counted(points, "point"), " · ".join(filter(None, (name, when))))
            pages.append(whole_page(self._certificate(lines), headings))
        return Document(name or "Results", self.paper, {}, pages)

    def _certificate(self, lines: tuple[str, ...]) -> Picture:
        height = _WIDTH * self.paper.inside.height / self.paper.inside.width
        edge = Box(0, 0, _WIDTH, height)
        shapes: list[Shape] = [
            Path(
                Role.FRAME, paths.rounded(edge.inset(0.1), 1) + paths.rounded(edge.inset(0.5), 0.7)
            ),
            rosette((_WIDTH / 2, height - 7.5), 5.5, Chance(lines[1])),
        ]
        for words, down, largest in zip(
            lines, (3.4, 7.2, 10.4, 12.4), (2.1, 2.6, 1.3, 0.8), strict=True
        ):
            size = min(largest, (_WIDTH - 3) / lettering.ems(words, True))
            shapes.append(Label(words, (_WIDTH / 2, down), size, strong=True))
        return Picture(_WIDTH, height, tuple(shapes), f"A certificate. {'. '.join(lines)}.")
