"""How each team did on each question, for a room's leader."""

from games.rules import Referee, Seat
from games.titles.families.sealed.rounds import Phase, Rounds, RoundView
from games.titles.marking import Marked, Marking
from games.titles.team_trivia.cards import said
from games.titles.team_trivia.rules import is_tie_break


def marking(referee: Referee[Rounds, RoundView]) -> dict[Seat, Marking]:
    """Each question as it stood after the leader's last correction."""
    states: list[Rounds] = [step.state for step in referee.steps]
    revealed = {one.number: one for one in states if one.phase is Phase.REVEALED}
    asked = [one for one in revealed.values() if not is_tie_break(one.question.card)]
    return {
        seat: Marking(tuple(_marked(one, seat) for one in asked)) for seat in referee.state.players
    }


def _marked(state: Rounds, seat: Seat) -> Marked:
    card, wrote = state.question.card, state.sealed.opened().get(seat)
    is_right = bool(state.marks.get(seat))
    answer = said(card, state.question.answer)
    # Every question of a picture round has the same words.
    asked = f"{card.text} ({answer})" if card.picture else card.text
    if is_right or wrote is None:
        return Marked(asked, answer, is_right or None)
    return Marked(asked, answer, False, (card.lettered.get(wrote, wrote),) if wrote else ())
