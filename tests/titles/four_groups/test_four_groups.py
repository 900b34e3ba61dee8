"""The bank, the rules, and what the page and the sheets give away."""

from dataclasses import replace
from itertools import permutations

import pytest

from games.catalogue.models import Game
from games.drawing import svg
from games.drawing.picture import Label, Scene
from games.rules import Refusal
from games.titles.families.spelling.fitness import is_fit
from games.titles.four_groups import bank
from games.titles.four_groups.title import FOUR_GROUPS
from games.typesetting import lettering
from tests import pdfs
from tests.packs.books import dealt
from tests.pages import Table

PLAY = FOUR_GROUPS.play
PLANETS, METALS, DOGS, WORMS = ("+".join(group.words) for group in bank.EXAMPLE)
NEAR = [f"VENUS SATURN NEPTUNE {word}" for word in ("MERCURY", "EARTH", "PLUTO", "ZINC")]


def example(*moves):
    return PLAY.start({}).play_all(moves)


def said(game):
    return game.log(1, {1: "You"})[-1]


def test_the_bank_has_two_hundred_puzzles_of_sixteen_fit_words_and_no_group_twice():
    puzzles = (*bank.puzzles(), bank.EXAMPLE)
    assert len(bank.puzzles()) >= 200
    for puzzle in puzzles:
        words = bank.words_of(puzzle)
        assert [len(group.words) for group in puzzle] == [4] * 4
        assert len(set(words)) == 16
        assert all(word.isascii() and word.isalpha() and word.isupper() for word in words)
        assert is_fit(" ".join([*words, *(group.link for group in puzzle)]))
    groups = {frozenset(group.words) for puzzle in puzzles for group in puzzle}
    assert len(groups) == 4 * len(puzzles)


def test_no_puzzle_comes_again_while_others_remain_and_every_word_fits_its_tile():
    spent = ()
    for _ in bank.puzzles():
        game = PLAY.start({}, seed="seed", spent=spent)
        spent += tuple(game.rules.used(game.state))
        picture = FOUR_GROUPS.draw(game, Scene()).picture
        for label in (one for one in picture.shapes if isinstance(one, Label) and one.strong):
            assert lettering.ems(label.text, True) * label.size < 1.9, label.text
            assert label.size * 336 / picture.width >= 11, label.text
    assert len(set(spent)) == len(bank.puzzles())


def test_groups_can_be_found_in_any_order():
    for order in permutations((PLANETS, METALS, DOGS, WORMS)):
        assert example(*order).outcome.reason == "You found all four, with no mistakes."


def test_three_of_a_group_is_one_away_and_the_fourth_mistake_ends_it():
    assert said(example(NEAR[0])).startswith("One away!")
    assert said(example("venus, saturn, zinc, copper")).startswith("Not a group.")
    assert example(*NEAR[:3], PLANETS, METALS, DOGS, WORMS).outcome.winners == (1,)
    lost = example(WORMS, NEAR[0], NEAR[2], NEAR[3], "VENUS SATURN ZINC COPPER")
    assert lost.outcome.winners == ()
    assert [group.link for group in lost.view(1).missed] == ["Planets", "Metals", "Cartoon dogs"]


@pytest.mark.parametrize(
    "move", ["MERCURY NEPTUNE SATURN VENUS", WORMS, "ZINC ZINC ODIE VENUS", "ZINC", "A B C D"]
)
def test_a_repeated_or_impossible_guess_is_refused(move):
    with pytest.raises(Refusal):
        example(WORMS, NEAR[0], move)


def test_taps_pick_and_unpick_up_to_four():
    game = example(NEAR[0])
    assert game.prompt(1, ("ZINC", "ODIE", "ZINC")).picked == ("ODIE",)
    assert game.prompt(1, (*DOGS.split("+"), "ZINC")).refusal
    assert game.prompt(1, tuple(DOGS.split("+"))).move == "GOOFY+ODIE+PLUTO+SNOOPY"
    again = game.prompt(1, tuple(NEAR[0].split()))
    assert (again.move, "one away" in again.ask) == (None, True)


def test_hints_name_a_link_then_two_words_then_four_and_move_on_once_it_is_found():
    assert [example(*["ASK-HINT"] * steps).prompt(1).ask for steps in (1, 2, 3)] == [
        "One group is “Planets”.",
        "“Planets” has Venus and Saturn.",
        "“Planets” has Venus, Saturn, Neptune and Uranus.",
    ]
    with pytest.raises(Refusal, match="all four"):
        example(*["ASK-HINT"] * 4)
    assert example("ASK-HINT", DOGS).prompt(1).ask == "One group is “Planets”."
    assert example("ASK-HINT", PLANETS, "ASK-HINT").prompt(1).ask == "One group is “Metals”."


def test_a_shuffle_moves_the_words_and_costs_nothing():
    views = [example(*["SHUFFLE"] * times).view(1) for times in range(3)]
    assert len({view.loose for view in views}) == 3
    assert {(frozenset(view.loose), view.mistakes) for view in views} == {
        (frozenset(bank.words_of(bank.EXAMPLE)), 0)
    }


def test_a_boast_has_a_shape_for_each_word_and_no_words():
    assert PLAY.boast(example(PLANETS).view(None)) == ""
    game = example("ASK-HINT", NEAR[1], PLANETS, METALS, DOGS, WORMS)
    rows = ["1 mistake and 1 hint", "🟧🟧🟧💜", "🟧🟧🟧🟧", "🟢🟢🟢🟢", "🔷🔷🔷🔷", "💜💜💜💜"]
    assert PLAY.boast(game.view(None)).splitlines() == rows
    assert PLAY.boast(example("GIVE UP").view(None)) == "Found 0 of 4"


def test_the_page_holds_no_link_and_no_order_until_a_group_is_found(db):
    table = Table.start("four-groups")
    page = table.get().text
    (puzzle,) = (
        one for one in bank.puzzles() if all(f'"at-{word}"' in page for word in bank.words_of(one))
    )
    assert sorted(bank.words_of(puzzle), key=page.index) != bank.words_of(puzzle)
    view = repr(example(METALS, NEAR[1]).view(1))
    assert [group.link in view for group in bank.EXAMPLE] == [False, True, False, False]


def test_the_card_is_light():
    assert len(svg.render(FOUR_GROUPS.cover(), FOUR_GROUPS.looks)) < 2000


@pytest.mark.slow
@pytest.mark.parametrize("boards", [1, 2])
def test_a_batch_uses_the_whole_bank_before_any_puzzle_comes_twice(db, boards):
    copies = len(bank.puzzles()) // boards
    batch = pdfs.batch_for(Game.objects.get(title_key="four-groups"), boards=boards)
    names = [name for _, sheet in batch._sheets(batch.seed, copies) for name in sheet.once]
    assert len(set(names)) == copies * boards


@pytest.mark.slow
@pytest.mark.parametrize(("age", "has_them"), [(40, True), (8, False)])
def test_adults_books_have_them_with_none_twice(db, age, has_them):
    leaves = dealt(age1=age, pages=48, folded=0).plan.books[0]
    ours = [one for one in leaves if one.kind == "four-groups"]
    names = [name for one in ours for name in one.recipe.sheet(one.seed).once]
    assert bool(names) == has_them
    assert len(set(names)) == len(names)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_puzzle_fits_one_page_in_large_print(db, paper):
    game, total = Game.objects.get(title_key="four-groups"), len(bank.puzzles())
    batch = replace(pdfs.batch_for(game, large=1, boards=1, paper=paper), copies=total)
    assert [len(pages) for pages in batch.parts()[0]] == [1] * total
