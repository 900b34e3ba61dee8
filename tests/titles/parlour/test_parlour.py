"""What the parlour games share, through Picture telephone."""

from dataclasses import replace

import pytest

from games.rules import BadNotation, IllegalMove
from games.rules.record import follow, write_record
from games.titles.families.parlour import strokes
from tests import pdfs
from tests.contract.test_rules import texts_in, views_of
from tests.pages import Table, soup
from tests.playing import start

CAT, DOG = strokes.stroke((1, 1), (50, 60)), strokes.stroke((9, 9), (80, 20), colour=2)
WRITTEN = "2: SAY ONE 3: SAY TWO 4: SAY THREE 1: NEXT"
DRAWN = f"{WRITTEN} 2: DRAW 2 {CAT} 3: DRAW 2 {DOG} 4: SAY A RUDE WORD 1: NEXT"
DESCRIBED = f"{DRAWN} 2: DRAW 3 {CAT} 3: SAY A CAT 4: SAY A DOG 1: NEXT"


def after(moves, players=3, **options):
    game = start("picture-telephone", seats=players + 1)
    reading = follow(game.start(game.rules, replace(game.setup, options=options)), moves)
    assert reading.error is None
    return reading.referee


def given(game, seat):
    (piece,) = game.view(seat).tasks[seat].given
    return piece.words or piece.drawing


def test_each_sees_only_the_step_before_and_the_projector_sees_nothing():
    game = after(DRAWN)
    assert [given(game, seat) for seat in (2, 3, 4)] == ["A RUDE WORD", (CAT,), (DOG,)]
    assert not {"ONE", "TWO", "THREE", "A RUDE WORD", CAT, DOG} & texts_in(game.view(1))
    assert not {"ONE", "TWO", "A RUDE WORD", DOG} & texts_in(game.view(3))


def test_whoever_passes_hands_on_what_they_were_given():
    assert given(after(f"{WRITTEN} 3: PASS 1: NEXT"), 4) == "ONE"


def test_whoever_cannot_see_a_drawing_gets_the_words_before_it():
    assert after(DRAWN).prompt(3, ("unseen",)).ask == "Say this in other words: THREE"


@pytest.mark.parametrize("players", [3, 4, 7, 40])
def test_every_paper_goes_through_different_hands(players):
    turn = " ".join(f"{seat}: SAY WORDS" for seat in range(2, players + 2))
    steps = min(players, 7)
    game = after(f"{turn} 1: NEXT " * steps + "1: END", players, steps=7)
    hands = [[piece.by for piece in show.pieces] for show in game.view(None).album]
    assert [len(set(one)) for one in hands] == [steps] * players
    assert all(len(set(step)) == players for step in zip(*hands, strict=True))


def test_what_the_leader_hides_is_in_no_view_log_or_record_and_can_be_shown_again():
    hidden = after(f"{DESCRIBED} 1: NEXT 1: HIDE 2")
    ended = hidden.play("END", 1)
    for game in (hidden, ended):
        assert not [text for text in texts_in(views_of(game)) if "RUDE" in text]
    assert "RUDE" not in write_record({}, ended, 4) + " ".join(
        ended.log(1, dict.fromkeys(range(5), ""))
    )
    assert "A RUDE WORD" in texts_in(hidden.play("SHOW 2", 1).view(None))


def test_a_favourite_is_never_ones_own():
    game = after(f"{DESCRIBED} 1: NEXT 1: NEXT 1: NEXT", favourite=True)
    with pytest.raises(IllegalMove, match="not one of your choices"):
        game.play("CHOOSE 1", 2)
    counted = follow(game, "2: CHOOSE 3 3: CHOOSE 3 4: CHOOSE 1 1: NEXT").referee.view(None).show
    assert (counted.above, counted.about) == ("The favourite, with 2 votes, begun by {0}", (4,))


@pytest.mark.parametrize("drawing", ["<SVG/>", "9AAA", "0AA", "0ZZZ", "0AAA..0AAA"])
def test_a_drawing_is_strokes_on_the_pad_and_nothing_else(drawing):
    with pytest.raises(BadNotation, match="damaged"):
        after(WRITTEN).play(f"DRAW 2 {drawing}", 2)


def test_the_ink_runs_out_and_a_late_stroke_lands_on_no_other_drawing():
    game = after(WRITTEN).play(f"DRAW 2 0{'AAA' * 19_900}", 2)
    with pytest.raises(IllegalMove, match="no ink"):
        game.play(f"DRAW 2 1+0{'AAA' * 200}", 2)
    with pytest.raises(IllegalMove, match="time for that drawing is over"):
        game.play(f"DRAW 1 {CAT}", 3)


@pytest.fixture
def seated(db):
    host = Table.start("picture-telephone", mode="invite")
    guests = [host.invite(name=name) for name in ("Ada", "Bo", "Cy")]
    assert host.post(do="start").status_code == 302
    return host, *guests


def test_what_is_typed_and_not_sent_is_passed_on(seated):
    host, ada, bo, _ = seated
    assert (
        ada.post(**ada.form(".entry") | {"move": "a flying pig", "do": "keep"}).status_code == 204
    )
    host.play("NEXT")
    assert "A FLYING PIG" in bo.says("#panel")


def test_a_form_from_the_step_before_writes_nothing_on_the_next_paper(seated):
    host, ada, bo, _ = seated
    late = ada.form(".entry") | {"move": "too late"}
    host.play("NEXT")
    assert ada.post(**late).status_code == 409
    host.play("NEXT")
    assert "TOO LATE" not in bo.says("#panel")


def test_the_keepsake_is_offered_at_the_end_and_leaves_out_what_is_hidden(seated):
    host, ada, bo, _ = seated
    ada.post(move="SAY a <b>cat</b> & 🐈")
    bo.post(move="SAY something rude")
    assert ada.get("keepsake.pdf").status_code == 404
    host.play("END").post(move="HIDE 2")
    (page,) = pdfs.texts(ada.client.get(soup(ada.get()).select_one("#keepsake")["href"]).content)
    assert "A <B>CAT</B> &" in page
    assert "RUDE" not in page
