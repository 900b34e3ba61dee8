"""Every title in a pack: its sheets suit what is read aloud, and are enough for everyone."""

import pytest

from games.catalogue.models import ContentList, Game
from games.packs.batches import batches_of
from games.packs.models import Pack
from games.packs.run_sheet import Part
from games.sheets.imprint import Imprint
from games.titles.blocks import Beside, Boards, Stack, steps_in
from games.titles.registry import TITLES
from tests.pages import words

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

KEYS = [key for key, title in TITLES.items() if title.folder]


def blocks_in(blocks):
    for block in blocks:
        yield from blocks_in(block.blocks) if isinstance(block, Beside | Stack) else [block]


def packed(client, game, people, large, **picks):
    """Its slot, and its batches."""
    fields = {"people": people, "age": 12, "minutes": 60, "large": large, "games": game.slug}
    picks = {f"{game.slug}-{name}": value for name, value in picks.items()}
    response = client.post("/packs/", fields | picks)
    assert response.status_code == 302, words(response, ".problem")
    pack = Pack.objects.get(pk=response.url.split("/")[2])
    one = pack.games.get()
    return one.slot, batches_of(one, one.slot, pack.group, Imprint(), False)


def served_by(batch, game):
    """How many people its copies are enough for, going by what is on one."""
    sheet = batch.recipe.sheet("33333")
    pieces = [one for one in blocks_in(sheet.blocks) if isinstance(one, Boards) and one.cut_apart]
    if pieces and not batch.recipe.kind.is_whole(batch.recipe.options):
        return batch.copies * len(pieces[0].pictures)
    return batch.copies * game.players_a_sheet


@pytest.mark.parametrize("key", KEYS)
def test_there_are_sheets_for_everyone_in_their_own_size_of_print(client, key):
    game = Game.objects.get(title_key=key)
    people = 12 if game.has_room_for(12) else game.most_players
    for large in (0, min(people, 3), people):
        _, batches = packed(client, game, people, large, rounds=1)
        served = {
            size: sum(served_by(one, game) for one in batches if one.recipe.large == size)
            for size in (False, True)
        }
        assert served[True] >= large
        assert served[True] + served[False] >= people


@pytest.mark.parametrize("key", KEYS)
def test_its_sheets_suit_the_rules_that_are_read_aloud(client, key):
    game = Game.objects.get(title_key=key)
    title, people = game.title, 4 if game.has_room_for(4) else game.most_players
    lists = [{}]
    if title.needs and title.needs[0].kind == "words":
        lists.append({"words_list": ContentList.objects.get(name="Animals").pk})
    for picks in lists:
        slot, batches = packed(client, game, people, 1, **picks)
        read_aloud = Part(slot, batches).read_aloud
        assert title.puzzle or read_aloud == game.step_list
        for batch in batches:
            assert list(steps_in(batch.recipe.sheet("33333").blocks)) in ([], [read_aloud])
            if slot.in_pairs:
                assert game.players_a_sheet == 1 or batch.recipe.kind.name_lines == 2


@pytest.mark.parametrize(
    "key",
    [
        key
        for key in KEYS
        if TITLES[key].group_sheet.open_deal and TITLES[key].play.rules.simultaneous
    ],
)
def test_people_who_play_one_deal_at_once_all_get_that_deal(client, key):
    game = Game.objects.get(title_key=key)
    rounds = 1 if game.title.group_sheet.one_for_all else 2
    _, batches = packed(client, game, 8, 2, rounds=rounds)
    assert [batch.different for batch in batches] == [1] * 2 * rounds
    seeds = [batch.seed for batch in batches]
    assert seeds[::2] == seeds[1::2]
    assert len(set(seeds)) == rounds
    assert sum(batch.copies for batch in batches) * game.players_a_sheet >= 8 * rounds
