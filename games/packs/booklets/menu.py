"""The kinds of page that a book can have, and which of them to offer each reader."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from games.catalogue.models import Board, ContentList, Game
from games.material import content
from games.material.content import Asker
from games.material.models import VisitorList
from games.packs import suiting
from games.packs.booklets import topics
from games.packs.booklets.offers import Menu, Offer, Stock
from games.packs.booklets.plan import Way, Wish
from games.pictures.casting import THEME
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.sheets.recipe import Recipe

QUIZ, PROVERBS = "quiz", "proverbs"

_SAYINGS = "Finish the saying"
_DECADES = ("The 1950s", "The 1960s", "The 1970s")
_CHILDRENS_TOPICS = (
    *("Animals", "Food", "Nature", "School", "Dinosaurs", "Space", "The seaside", "On the farm"),
    *("Wild animals", "In the garden", "Getting about", "Spring", "Summer", "Autumn", "Winter"),
)
_NO_FUN = ("Sums and shapes", "Numbers")
_BEFORE_SCHOOL, _ADULT, _FOND_OF_SAYINGS = 4, 18, 55


@dataclass(frozen=True)
class Kind:
    """Most are a game, and have its key. Some are one sheet or board of a game."""

    key: str
    name: str
    game: Game

    fields: Mapping[str, str] = field(default_factory=dict)
    ages: range = range(200)
    task: str = ""
    """In place of the game's quick steps."""

    @property
    def is_for_two(self) -> bool:
        return self.game.fewest_players > 1 and not self.fields

    def suits(self, age: int) -> bool:
        return age in self.ages and self.game.suits(age)


def puzzles(games: list[Game] | None = None) -> list[Game]:
    """Those for one person that come fresh, with answers unless they are only for paper."""
    return [
        game
        for game in games or Game.objects.published()
        if game.fewest_players == 1 and game.open_boards()
        for kind in game.title.sheets[:1]
        if kind.fresh and kind.name_lines == 1 and not kind.one_for_all
        if kind.has_key or not game.title.play
    ]


def kinds() -> list[Kind]:
    """The best known first. A game for two must have no secrets, since they share the page."""
    games = [game for game in Game.objects.published() if game.open_boards()]
    pairs = [one for one in games if one.in_pairs and one.title.play and one.title.play.is_open]
    found = [Kind(game.key, game.name, game) for game in dict.fromkeys((*puzzles(games), *pairs))]
    for game in games:
        found += _parts_of(game)
    return sorted(found, key=lambda one: (-one.game.known, one.is_for_two))


def _parts_of(game: Game) -> Iterator[Kind]:
    boards = {board.shipped_as: board.key for board in game.open_boards()}
    if game.title_key == "team-trivia":
        solo = {"sheet": "solo"}
        yield Kind(QUIZ, "Quiz", game, solo, task="Write each answer on its line.")
        yield Kind(
            PROVERBS, _SAYINGS, game, solo, range(_FOND_OF_SAYINGS, 200), "Write the missing words."
        )
    if game.title_key == "colour-by-number" and "free" in boards:
        yield Kind("colouring", "Colouring", game, {"board": boards["free"]})
    if game.title_key == "scavenger-hunt" and "journey" in boards:
        yield Kind("i-spy", "I spy", game, {"board": boards["journey"]})


class Cook:
    """Writes the menu for a wish."""

    def __init__(self, wish: Wish, words: ContentList | VisitorList | None) -> None:
        self.wish, self.words = wish, words

    def menu(self) -> Menu:
        every = [one for one in kinds() if self.wish.only in ("", one.key)]
        by_age = {
            age: tuple(offer for kind in every for offer in self._offers(kind, age))
            for age in {reader.age for reader in self.wish.readers}
        }
        return tuple(by_age[reader.age] for reader in self.wish.readers)

    @cached_property
    def _theme(self) -> str:
        """The pictures follow the words, where those are a theme's."""
        themes = self.words.themes.all() if isinstance(self.words, ContentList) else ()
        return next((one.shipped_as for one in themes if one.shipped_as in THEME.choices), "")

    def _is_usual(self, kind: Kind, age: int) -> bool:
        way = self.wish.way
        if kind.is_for_two or kind.key == "i-spy":
            is_company = way == Way.CLUB and kind.is_for_two
            if not (is_company or (way == Way.JOURNEY and (age < _ADULT or self.wish.together))):
                return False
        return bool(self.wish.only) or kind.suits(age)

    def _offers(self, kind: Kind, age: int) -> Iterator[Offer]:
        wish, game = self.wish, kind.game
        is_usual = self._is_usual(kind, age)
        if kind.key in wish.barred or not (is_usual or kind.key in wish.added):
            return
        offer = Offer(kind.key, game.known, (), is_for_two=kind.is_for_two, is_usual=is_usual)
        offer = replace(offer, least_level=_least_level(game, age))
        boards = suiting.boards_for(game, age)
        if recipes := tuple(filter(None, (self._recipe(kind, one, age) for one in boards))):
            stocks = tuple(self._stocks(kind, recipes, age))
            is_seasonal = bool(wish.month) and kind.key == "word-search"
            yield replace(offer, recipes=recipes, stocks=stocks, is_in_order=is_seasonal)
        takes_words = game.title.for_a_list and game.title.needs[0].kind == "words"
        if self.words and takes_words and (themed := self._recipe(kind, boards[0], age, True)):
            stock = Stock("", themed.content["words"])
            yield replace(offer, recipes=(themed,), stocks=(stock,), is_themed=True)

    def _recipe(self, kind: Kind, board: Board, age: int, themed: bool = False) -> Recipe | None:
        game, words = kind.game, self.words if themed else None
        fields = {"board": board.key, THEME.key: self._theme, **suiting.fields_for(age)}
        fields |= {"pictures": int(age < suiting.LEARNING_TO_READ - 2), **kind.fields}
        if isinstance(words, VisitorList):
            fields |= content.for_a_list(game, words)
        elif words:
            fields[content.field_for(words.kind)] = content.key_of(words)
        lent = words if isinstance(words, VisitorList) else None
        form = PrintForm(game, fields, Habits(self.wish.paper), Asker(lent=lent))
        if not form.is_valid() or (themed and "words" not in form.recipe().content):
            return None
        recipe = replace(form.recipe(), game_name=kind.name)
        if kind.task:
            questions = {"trivia": recipe.content["trivia"]}
            return replace(recipe, steps=(kind.task,), hook="", board_name="", content=questions)
        return recipe

    @cached_property
    def _lists(self) -> dict[str, list[dict[str, str]]]:
        """As the host has left them."""
        names = (_SAYINGS, *_DECADES, *_CHILDRENS_TOPICS)
        shipped = ContentList.objects.filter(shipped_as__in=names, hosts_only=False)
        return {f"{one.kind} {one.shipped_as}": one.rows for one in shipped.defer("shipped")}

    def _stocks(self, kind: Kind, recipes: tuple[Recipe, ...], age: int) -> Iterator[Stock]:
        lists = next((one.content for one in recipes if one.content), {})
        if kind.key == PROVERBS:
            yield from _by_category(self._lists.get(f"trivia {_SAYINGS}", []), named=False)
        elif kind.key == QUIZ:
            decades = _DECADES if age >= suiting.OLDER else ()
            rows = [row for name in decades for row in self._lists.get(f"trivia {name}", ())]
            rows += lists["trivia"]
            yield from _by_category([r for r in rows if r.get("category") not in _NO_FUN])
        elif kind.key == "word-search":
            yield from self._topics(age)
        if "words" in lists:
            yield Stock("", lists["words"])

    def _topics(self, age: int) -> Iterator[Stock]:
        wish = self.wish
        if age < suiting.ADULTS_WORDS:
            yield from (
                Stock(one, self._lists.get(f"words {one}", ())) for one in _CHILDRENS_TOPICS
            )
            return
        chosen = topics.for_any_time()
        if wish.month:
            chosen = topics.in_season(wish.first_of_the_month.month, wish.south)
        for topic in chosen:
            yield Stock(topic.name, [{"word": word} for word in topic.words.split()])


def _least_level(game: Game, age: int) -> int:
    if game.title_key == "crossword":
        # An easy one lists its answers.
        return int(age > suiting.LEARNING_TO_READ)
    return min(2, max(0, (age - game.age) // 3)) if game.age <= _BEFORE_SCHOOL else 0


def _by_category(rows: list[dict[str, str]], named: bool = True) -> Iterator[Stock]:
    def category(row: dict[str, str]) -> str:
        return row.get("category", "")

    for name, some in groupby(sorted(rows, key=category), category):
        yield Stock(name if named else "", list(some))
    yield Stock("", rows)
