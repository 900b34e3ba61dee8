"""What every party shows at its end."""

from collections.abc import Mapping

from games.rules import Names, Seat
from games.titles.blocks import Block, Heading, Table


def final_scores(totals: Mapping[Seat, int], names: Names) -> tuple[Block, ...]:
    rows = tuple(
        (str(1 + sum(other > total for other in totals.values())), names[seat], str(total))
        for seat, total in sorted(totals.items(), key=lambda pair: -pair[1])
    )
    return (Heading("Final scores"), Table(("Place", "Who", "Points"), rows, podium=True))
