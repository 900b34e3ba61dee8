"""Drawing a round from the site's lists, or from the ready-made pictures."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from games.catalogue.models import ContentList
from games.lists.entries import EITHER
from games.lists.question_kinds import wording
from games.rules import Refusal
from games.rules.chance import Chance
from games.rules.variety import freshest
from games.titles.families.quiz.picture_rounds import PICTURE_ROUNDS, questions
from games.titles.families.quiz.pictures import CLOSE_UP, OUTLINE, SAYING, SHADOW
from games.titles.families.quiz.rounds import Round, Row

MIXED, NEAREST, TO_FINISH = "General knowledge", "Nearest wins", "Finish the saying"
DECADES = tuple(f"The {year}s" for year in range(1950, 1990, 10))
TOPICS = (
    *("Film", "Television", "Music", "Sport", "Food and drink", "Books", "Places", "Science"),
    *("History", "Words", "Nature", "Art and buildings", "Myths and legends", "Space"),
    *("The body", "Transport", "Games and toys"),
)
AUDIENCES = {
    "adults": "Adults",
    "family": "All ages",
    "children": "Children",
    "older": "Older adults",
}
LEVELS = {"mixed": "A mixture", "easy": "Easy", "medium": "Medium", "hard": "Hard"}
OFFERED = {
    "Topics": {one: one for one in (MIXED, *TOPICS)},
    "Pictures": {key: one.name for key, one in PICTURE_ROUNDS.items()},
    "More": {one: one for one in (NEAREST, TO_FINISH, *DECADES)},
}
NAMES = {key: name for group in OFFERED.values() for key, name in group.items()}
USUAL_SIZE, USUAL_SECONDS = 6, 30

_LISTS = {
    "adults": ("Trivia for adults", "Family trivia"),
    "older": ("Trivia for adults", "Family trivia"),
    "family": ("Family trivia", "Trivia for children"),
    "children": ("Trivia for children", "Family trivia"),
}
_ALSO_CALLED = {
    "Animals": "Nature",
    "Science and nature": "Science",
    "Geography": "Places",
    "Our world": "Places",
    "Books and plays": "Books",
}
_NOT_GENERAL = ("Sums and shapes", "Numbers")
_RISING = ("easy", "medium", "easy", "medium", "hard", "medium")


class Stock:
    """As the site's host has left it. `spent` is what this visitor has been asked lately."""

    def __init__(self, spent: Sequence[str], chance: Chance) -> None:
        self.spent, self.chance = spent, chance

    @cached_property
    def _lists(self) -> dict[str, list[Row]]:
        shipped = ContentList.objects.exclude(shipped_as="").exclude(kind="words")
        return dict(shipped.filter(hosts_only=False).values_list("shipped_as", "rows"))

    def _pool(self, topic: str, audience: str) -> list[Row]:
        if topic in PICTURE_ROUNDS:
            return list(questions(topic))
        if topic == NEAREST:
            name = "Estimates for adults" if audience in ("adults", "older") else "Family estimates"
            return [
                {"question": row["question"], "answer": f"~{row['answer']} {row['unit']}".strip()}
                for row in self._lists.get(name, ())
            ]
        if topic in (TO_FINISH, *DECADES):
            return self._lists.get(topic, [])
        own, others = (_about(topic, self._lists.get(name, ())) for name in _LISTS[audience])
        if audience == "children":
            others = [row for row in others if row.get("level") == "easy"]
        return own + others if len(own) < 3 * USUAL_SIZE else own

    def drawn(self, source: str, count: int, beside: Collection[Row]) -> list[Row]:
        """The easiest first, and none that shares an answer with another. Raises Refusal."""
        topic, audience, level = source.split("|")
        had, answers = set(map(wording, beside)), {_answer(row) for row in beside}
        pool = [row for row in self._pool(topic, audience) if wording(row) not in had]
        left = self.chance.shuffled(freshest(pool, self.spent, 2 * count, wording), source)
        spent = set(self.spent)
        is_gentle = audience == "older" or (audience == "children" and topic in PICTURE_ROUNDS)
        rising = ("easy", "easy", "medium") if is_gentle else _RISING
        wanted = [rising[at % len(rising)] if level == "mixed" else level for at in range(count)]
        chosen: list[Row] = []
        for one in sorted(wanted, key=list(LEVELS).index):
            had_already = [row.get("category") for row in chosen]
            left = [row for row in left if _answer(row) not in answers - {"true", "false"}]
            if not left:
                break
            best = min(
                left,
                key=lambda row: (
                    wording(row) in spent,
                    (row.get("level") or "medium") != one,
                    had_already.count(row.get("category")),
                ),
            )
            left.remove(best)
            chosen.append(best)
            answers.add(_answer(best))
        if not chosen:
            raise Refusal(f"There are no more questions on {NAMES[topic]}. Choose another topic.")
        return chosen

    def round(self, source: str, count: int, beside: Collection[Row]) -> Round:
        rows = tuple(self.drawn(source, count, beside))
        topic, audience, _ = source.split("|")
        is_leisurely = audience == "older"
        seconds = 0 if is_leisurely else USUAL_SECONDS
        return Round(NAMES[topic], rows, seconds, not is_leisurely, source=source)

    def quiz(self, audience: str, level: str, count: int, first: str = "") -> list[Round]:
        """Five rounds, with the pictures in the middle."""
        pick, chance = self.chance.pick, self.chance
        if audience == "older":
            decades = chance.shuffled([one for one in DECADES[:3] if one != first], "decades")
            topics = [first or decades[1], TO_FINISH, SHADOW, decades[0], pick(TOPICS[4:11], "one")]
        else:
            # Never flags, which a quiz on paper has only in words.
            for_all = (SHADOW, CLOSE_UP) if audience == "children" else (OUTLINE, SAYING, CLOSE_UP)
            topics = [
                first or MIXED,
                pick(TOPICS[:3], "screen"),
                pick(for_all, "pictures"),
                pick(TOPICS[6:11], "school"),
                pick((*TOPICS[3:6], *TOPICS[11:]), "more"),
            ]
        rounds: list[Round] = []
        for topic in dict.fromkeys(topics):
            beside = [row for one in rounds for row in one.rows]
            rounds.append(self.round(source_of(topic, audience, level), count, beside))
        return rounds


def source_of(topic: str, audience: str, level: str) -> str:
    return f"{topic}|{audience}|{level}"


def _about(topic: str, rows: Iterable[Mapping[str, str]]) -> list[Row]:
    def topic_of(row: Row) -> str:
        return _ALSO_CALLED.get(row.get("category", ""), row.get("category", ""))

    if topic == MIXED:
        return [row for row in rows if topic_of(row) not in _NOT_GENERAL]
    return [row for row in rows if topic_of(row) == topic]


def _answer(row: Row) -> str:
    return row["answer"].partition(EITHER)[0].casefold()
