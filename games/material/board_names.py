"""What to call a board, since a list can overrule the one that was chosen."""

from games.rules import Content, Options
from games.rules.wording import counted
from games.titles.families.quiz.rounds import as_built, is_built
from games.titles.title import Title


def board_name(title: Title, chosen: str, options: Options, lists: Content) -> str:
    """`chosen` is the board's own name, which stays for as long as it is true."""
    if chosen and title.subject and (subject := title.subject(options)):
        return subject
    need = next(iter(title.needs), None)
    if not (chosen and need and lists.get(need.kind)):
        return chosen
    if title.puzzle:
        return title.puzzle.named_for(options, lists) or chosen
    if is_built(lists[need.kind]):
        return counted(len(as_built(lists[need.kind])), "round")
    if title.unasked:
        held = len(lists[need.kind])
        wanted = int(options.get("rounds", 1)) * int(options.get("questions", 0))
        return counted(held, "question") if options.get("in_order") or held < wanted else chosen
    return chosen if need.when(options) else "Words from a list"
