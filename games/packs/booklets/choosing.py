"""Which puzzles suit a reader, on which boards, and in what order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, count, islice

from games.catalogue.models import Board, ContentList, Game
from games.engines.protocol import Grade
from games.material import content
from games.material.content import Asker
from games.material.models import VisitorList
from games.packs.booklets.plan import DAYS, Leaf, Reader, Way, Wish
from games.pictures import telling
from games.pictures.casting import THEME
from games.rules.chance import Chance
from games.sheets import codes, models
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.sheets.recipe import Recipe
from games.sheets.variety import Variety
from games.titles.blocks import CannotPrint
from games.titles.title import HOW_HARD

_LEARNING_TO_READ = 8
_ADULTS_WORDS = 14
_OWN_PAGE = 5
"""A game for children under this age is one big thing to do on a page."""

_YEARS_TO_THE_LARGEST = 6
_OUTGROWN_AFTER = 7
"""Years, for a game that stands on the shelf for small children."""

_FOR_THE_YOUNGEST, _SOON_OUTGROWN = 3, 5

_SUMS_BY_AGE = {
    0: {"topic": "add", "up_to": "10"},
    6: {"topic": "missing", "up_to": "20"},
    8: {"topic": "mixed", "up_to": "100", "tables": "2-3-4-5-10"},
    10: {"topic": "mixed", "up_to": "1000", "tables": "6-7-8-9-12"},
}
_YEARS_OF_A_TOPIC = 2

_APART = 3
"""A kind does not come back within this many pages."""

_SHARE_OF_PUZZLES = 0.82
"""Of a book's pages, about. The rest are answers."""

_A_GAME_EVERY = {Way.JOURNEY: 5, Way.CLUB: 7}
_WORDS_EVERY = 3
_SEEDS_COMPARED = 12


def puzzles() -> list[Game]:
    """Those for one person that come fresh, with answers unless they are only for paper."""
    alone = (game for game in Game.objects.published() if game.fewest_players == 1)
    return [
        game
        for game in alone
        for kind in game.title.sheets[:1]
        if kind.fresh and kind.name_lines == 1 and not kind.one_for_all
        if kind.has_key or not game.title.play
        if game.open_boards()
    ]


class Chooser:
    def __init__(self, wish: Wish, words: ContentList | VisitorList | None) -> None:
        self.wish, self.words = wish, words
        self._recipes: dict[tuple[object, ...], tuple[Recipe, str] | None] = {}

    @cached_property
    def _puzzles(self) -> list[Game]:
        return [game for game in puzzles() if self.wish.only in ("", game.title_key)]

    @cached_property
    def _theme(self) -> str:
        """The pictures follow the words, where those are a theme's."""
        themes = self.words.themes.all() if isinstance(self.words, ContentList) else ()
        return next((one.shipped_as for one in themes if one.shipped_as in THEME.choices), "")

    @cached_property
    def _for_two(self) -> list[Game]:
        """With no secrets, since the players share the page."""
        games = (game for game in Game.objects.published() if game.open_boards())
        return [one for one in games if one.in_pairs and one.title.play and one.title.play.is_open]

    def run(self, readers: Sequence[int], chance: Chance) -> list[Leaf]:
        """More than the book will hold, the easiest first. Raises CannotPrint."""
        wish, leaves = self.wish, list[Leaf]()
        varieties = defaultdict[str, Variety](Variety)
        is_a_week = wish.way == Way.WEEK
        wanted = 3 * len(DAYS) if is_a_week else round(wish.pages * 1.3)
        last = max(1, round((wish.pages - 2) * _SHARE_OF_PUZZLES) - 1)
        for number in range(wanted):
            reader = readers[number % len(readers)]
            # Every level of a week has the same kind on the same day.
            order = chance.branch(number) if is_a_week else chance.branch(f"{readers}/{number}")
            kinds = self._in_order(self._wanted_at(number, reader, leaves), leaves, order)
            seed = codes.drawn(chance, f"{reader}/{number}", codes.SHEET_SEED)
            made = (self.leaf(game, reader, min(1, number / last), seed) for game in kinds)
            leaf = next(filter(None, made), None) or self._nothing()
            others = (codes.drawn(chance, f"{seed}/{n}", codes.SHEET_SEED) for n in count())
            seeds = self._telling_first(leaf.recipe, chain([seed], others))
            # A theme's best pictures are what was asked for, so each kind of puzzle may have them.
            variety = varieties[leaf.kind if self._theme else ""]
            leaves.append(leaf._replace(seed=variety.seed_for(leaf.recipe, seeds)))
        return leaves

    def _telling_first(self, recipe: Recipe, seeds: Iterator[str]) -> Iterator[str]:
        pictures_in = recipe.kind.makers[recipe.version].pictures
        if not (self._theme and pictures_in):
            return seeds

        def plainness(seed: str) -> tuple[int, int]:
            ranks = [telling.rank(key, self._theme) for key in pictures_in(recipe.order(seed))]
            return min(ranks, default=0), ranks.count(telling.FAR_FETCHED)

        return chain(sorted(islice(seeds, _SEEDS_COMPARED), key=plainness), seeds)

    def others(self, book: Sequence[Leaf], at: int, chance: Chance) -> Iterator[Leaf]:
        """To swap a page for: another kind, which is not near it, or else a fresh one like it."""
        old, near = book[at], {one.kind for one in book[max(0, at - 2) : at + _APART]}
        games = self._suiting(
            [*self._puzzles, *self._for_two * (self.wish.way in _A_GAME_EVERY)], old.reader
        )
        seed = codes.drawn(chance, "seed", codes.SHEET_SEED)
        for game in self._in_order(
            [one for one in games if one.title_key not in near], book, chance
        )[:4]:
            if leaf := self.leaf(game, old.reader, at / max(1, len(book) - 1), seed):
                yield leaf
        yield old._replace(seed=seed)

    def _nothing(self) -> Leaf:
        raise CannotPrint("No puzzle suits those choices. Try another age, or other words.")

    def _wanted_at(self, number: int, reader: int, before: Sequence[Leaf]) -> list[Game]:
        every = _A_GAME_EVERY.get(Way(self.wish.way))
        suiting = self._suiting(self._puzzles, reader)
        if self.wish.way == Way.WEEK:
            suiting = [game for game in suiting if self._has_three_levels(game, reader)]
        worded = [game for game in suiting if self.words and game.title.for_a_list]
        if worded and number % _WORDS_EVERY == 1:
            return worded
        if every and number % every == every - 1:
            # A game for two is the same page every time, so it comes only once.
            had = {leaf.kind for leaf in before}
            if pairs := self._suiting(
                [one for one in self._for_two if one.title_key not in had], reader
            ):
                return pairs
        return [game for game in suiting if game not in worded] or suiting

    def _has_three_levels(self, game: Game, reader: int) -> bool:
        options = game.title.settle(_board_for(game, self.wish.readers[reader].age).options)
        kind = game.title.puzzle
        return kind is not None and len(kind.grades(options)) == len(Grade)

    def _suiting(self, games: Sequence[Game], reader: int) -> list[Game]:
        age = self.wish.readers[reader].age

        def is_outgrown(game: Game) -> bool:
            if game.title.play and game.title.play.is_practice:
                return age >= max(_SUMS_BY_AGE) + _YEARS_OF_A_TOPIC
            is_for_the_small = "small" in game.shipped.get("shelves", ())
            years = _SOON_OUTGROWN if game.age <= _FOR_THE_YOUNGEST else _OUTGROWN_AFTER
            return is_for_the_small and age >= game.age + years and not _is_deep(game)

        return [one for one in games if self.wish.only or (one.age <= age and not is_outgrown(one))]

    def _in_order(
        self, games: Sequence[Game], before: Sequence[Leaf], chance: Chance
    ) -> list[Game]:
        """Those that were not just had come first, and of them the least had."""
        had = [leaf.kind for leaf in before]

        def staleness(game: Game) -> tuple[bool, bool, int]:
            key = game.title_key
            return key in had[-1:], key in had[-_APART:], had.count(key)

        return sorted(chance.shuffled(games, "kinds"), key=staleness)

    def leaf(self, game: Game, reader: int, along: float, seed: str) -> Leaf | None:
        """`along` runs from 0 to 1 through the book. None if the game cannot use the words."""
        who = self.wish.readers[reader]
        board, grade = _board_for(game, who.age), ""
        if kind := game.title.puzzle:
            offered = kind.grades(game.title.settle(board.options))
            grade = offered[min(len(offered) - 1, _grade_for(who, along))]
        elif game.title.has_levels:
            grade = list(Grade)[_grade_for(who, along)]
        key = (game.pk, board.pk, grade, who.age)
        if key not in self._recipes:
            self._recipes[key] = self._recipe(game, board, grade, who.age)
        return Leaf(*found, seed, reader) if (found := self._recipes[key]) else None

    def _recipe(self, game: Game, board: Board, grade: str, age: int) -> tuple[Recipe, str] | None:
        is_small = age < _LEARNING_TO_READ
        wish, words = self.wish, self.words if game.title.for_a_list else None
        counts = sorted(game.title.sheets[0].boards_a_page or (1,))
        most = (
            1
            + (not wish.folded)
            + (_size(board) <= 4 and bool(_size(board))) * (3 - wish.folded * 2)
        )
        is_for_a_child = game.age < _OWN_PAGE and is_small and game.fewest_players == 1
        fields = {
            "board": board.key,
            "grade": grade,
            "boards": max(
                (one for one in counts if one <= (1 if is_for_a_child else most)), default=counts[0]
            ),
            "small": int(is_small),
            "children": int(age < _ADULTS_WORDS),
            "large": int(wish.large),
            THEME.key: self._theme,
            HOW_HARD.key: grade,
            **_SUMS_BY_AGE[max(least for least in _SUMS_BY_AGE if least <= age)],
        }
        if isinstance(words, VisitorList):
            fields |= content.for_a_list(game, words)
        elif words:
            fields[content.field_for(words.kind)] = content.key_of(words)
        lent = words if isinstance(words, VisitorList) else None
        form = PrintForm(game, fields, Habits(wish.paper), Asker(lent=lent))
        return (form.recipe(), models.key_of(game, form.recipe())) if form.is_valid() else None


def _size(board: Board) -> int:
    return int(board.options.get("columns", board.options.get("size", 0)))


def _is_deep(game: Game) -> bool:
    """Whether it has a board that is big enough for anyone."""
    return any(_size(board) >= 9 for board in game.open_boards()) and game.most_players == 1


def _board_for(game: Game, age: int) -> Board:
    """Larger with each year. Only a game for the youngest goes past its usual board."""
    usual = game.open_boards()[0]
    boards = sorted(game.open_boards(), key=lambda one: (_size(one), one.options.get("highest", 0)))
    if not _size(usual):
        return usual
    if game.age > 5 or game.most_players > 1:
        boards = boards[: boards.index(usual) + 1]
    share = min(1, max(0, age - game.age) / _YEARS_TO_THE_LARGEST)
    return boards[int(share * (len(boards) - 1) + 0.4)]


def _grade_for(reader: Reader, along: float) -> int:
    if reader.level:
        return list(Grade).index(Grade(reader.level))
    if reader.is_under_five:
        return 0
    hardest = 1 if reader.age < 9 else 2
    return min(hardest, int(along * (hardest + 0.8)))
