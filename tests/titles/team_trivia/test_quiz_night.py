"""Kinds of question, held answers, jokers, teams on paper, and the stock."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

from games.drawing import svg
from games.drawing.picture import Scene
from games.lists.entries import fault_in
from games.lists.kinds import KINDS
from games.lists.question_kinds import Asks, kind_of, wording
from games.lists.supplied import supplied
from games.pictures import countries
from games.rules import IllegalMove
from games.rules.record import follow, write_record
from games.titles.blocks import Figure
from games.titles.code_breaker.making import messages
from games.titles.families.quiz import pictures
from games.titles.families.quiz.picture_rounds import PICTURE_ROUNDS, questions
from games.titles.families.quiz.rounds import Round, as_rows
from games.titles.families.spelling.fitness import is_fit
from games.titles.registry import TITLES
from games.titles.team_trivia.answers import accepted
from tests.playing import after, random_game

PLAY = TITLES["team-trivia"].play
NAMES = {1: "Host", 2: "Owls", 3: "Foxes", 4: "Hares"}


def rows(*answers):
    return tuple(
        {"question": f"Which is {at}{len(one)}?", "answer": one} for at, one in enumerate(answers)
    )


def quiz(*rounds, edition=PLAY.rules.edition):
    return PLAY.start({}, 4, content={"trivia": as_rows(rounds)}, edition=edition)


def totals(game):
    return list(game.state.totals.values())


def shown(game, viewer=None):
    return repr(PLAY.show(game.view(viewer), Scene(live=True), NAMES))


def test_each_kind_of_question_is_marked_in_its_own_way():
    game = quiz(
        Round("Kinds", rows("True", "~88 keys", "Ant > Cat > Horse", "(Sir) (Isaac) Newton"))
    )
    game = after(game, "1: NEXT 1: NEXT 2: SAY TRUE 3: SAY B 1: REVEAL 1: NEXT")
    game = after(game, "2: SAY 100 3: SAY 80 KEYS 4: SAY 96 1: REVEAL 1: NEXT")
    assert totals(game) == [1, 1, 1]
    choices, draft = game.state.question.card.choices, ()
    assert choices != ("Ant", "Cat", "Horse")
    for item in ("Cat", "again", "Ant", "Cat", "Horse"):
        prompt = game.prompt(2, (*draft, "ABC"[choices.index(item)] if item in choices else item))
        draft = prompt.draft
    with pytest.raises(IllegalMove, match="each once"):
        game.play("SAY A A B", 3)
    game = after(game.play(prompt.move, 2), "3: SAY ABC 1: REVEAL 1: NEXT")
    game = after(game, "2: SAY ISAAC NEWTON 3: SAY SIR NEWTON 4: SAY ISAAC 1: REVEAL")
    assert totals(game) == [3, 2, 1]


def test_a_stored_match_reads_such_answers_as_it_did():
    game = PLAY.start({"in_order": True}, 4, content={"trivia": rows("True", "~88")}, edition=3)
    game = after(game, "1: NEXT 2: SAY TRUE 3: SAY A 1: REVEAL 1: NEXT 2: SAY 5 1: REVEAL")
    assert totals(game) == [1, 0, 0]


def test_held_answers_are_told_and_scored_only_at_the_end_of_their_round():
    game = quiz(Round("Held", rows("Otter", "Heron"), is_held=True))
    game = after(game, "1: NEXT 1: NEXT 2: SAY OTTER 3: SAY STOAT")
    moved = game.play("REVEAL", 1)
    assert moved.round > game.round
    assert not re.search(
        "Otter|OTTER|STOAT", shown(moved) + shown(moved, 4) + " ".join(moved.log(4, NAMES))
    )
    assert totals(moved) == [0, 0, 0]
    assert totals(moved.play("END", 1)) == [1, 0, 0]
    game = after(moved, "3: SAY HERON 1: REVEAL")
    assert "Otter" in shown(game)
    assert totals(game) == [1, 0, 0]
    assert totals(after(game, "1: MARK 3 1 1: NEXT")) == [1, 2, 0]


def test_a_joker_doubles_one_round_with_its_corrections_and_a_paper_teams_number():
    game = quiz(
        *(Round(name, rows(f"{name}s", "Heron"), has_joker=True) for name in ("Ant", "Bee"))
    )
    game = after(game, "1: PAPER 4 1: NEXT 2: JOKER 2 3: PASS 1: JOKER 4 1: NEXT")
    assert game.to_act == (1, 2, 3)
    game = after(game, "2: SAY ANTS 3: SAY ANTS 1: REVEAL 1: NEXT 2: SAY CRANE 1: REVEAL")
    assert totals(game) == [2, 1, 0]
    game = after(game, "1: MARK 2 1 1: NEXT 1: ROUND 4 1 1: ROUND 4 2")
    assert totals(game) == [4, 1, 4]
    with pytest.raises(IllegalMove, match="out of 2"):
        game.play("ROUND 4 3", 1)
    game = game.play("NEXT", 1)
    assert game.to_act == (1, 3)
    with pytest.raises(IllegalMove, match="once"):
        game.play("JOKER 2", 1)
    with pytest.raises(IllegalMove, match="Play your joker"):
        game.play("JOKER 2", 3)
    game = after(game, "1: NEXT 2: SAY BEES 1: REVEAL")
    assert totals(game) == [5, 1, 4]


def test_a_guest_is_told_at_once_and_the_room_sees_how_it_answered():
    row = {"question": "Which barks?", "answer": "Dog", "choices": "Cat\nDog"}
    game = after(
        quiz(Round("Pets", (row,))), "1: NEXT 1: NEXT 2: SAY B 3: SAY B 4: SAY A 1: REVEAL"
    )
    assert "Right!" in shown(game, 2)
    assert "Not this time" in shown(game, 4)
    table = PLAY.show(game.view(None), Scene(live=True), NAMES).blocks[-1]
    assert table.rows == (("B: Dog", "Owls and Foxes", "+1"), ("A: Cat", "Hares", "0"))
    assert table.bars == (2 / 3, 1 / 3)


@pytest.mark.parametrize("seed", range(6))
def test_any_built_quiz_can_be_played_to_its_end_shown_and_replayed(seed):
    rng = random.Random(seed)
    stock = [*supplied("trivia")["Trivia for adults"][164:], *questions("close"), *rows("~5")]
    rounds = [
        Round(f"R{at}", tuple(rng.sample(stock, 3)), 30, rng.random() < 0.6, rng.random() < 0.5)
        for at in range(3)
    ]
    game = random_game(quiz(*rounds), seed)
    assert all(game.log(2, NAMES))
    assert all(shown(step.before, viewer) for step in game.steps for viewer in (None, 2))
    assert follow(quiz(*rounds), write_record({}, game, None)).referee.outcome == game.outcome


@pytest.mark.parametrize("kind", PICTURE_ROUNDS)
def test_a_ready_made_picture_has_a_form_in_words_and_nothing_that_names_it(kind):
    assert len(questions(kind)) >= 40
    for row in questions(kind):
        block = pictures.on_screen(row["picture"], row["described"], 0)
        if isinstance(block, Figure):
            sent = svg.render(block.picture, {})
        else:
            sent = f"{block.name} {(Path('static') / block.name).read_text()} {block.description}"
            assert block.name == countries.flag_file(row["picture"].split()[1])
            assert "flag-icons" not in sent
        assert row["described"]
        for answer in accepted(row["answer"]) if kind != pictures.SAYING else ():
            assert not re.search(rf"(?<![\w#-]){re.escape(answer)}\b", sent), answer
            assert not re.search(rf"\b{re.escape(answer)}\b", row["described"], re.I), answer


def test_a_close_up_pulls_back_at_the_leaders_word():
    game = after(quiz(Round("Close", questions("close")[:1])), "1: NEXT 1: NEXT")
    sizes = []
    for _ in range(3):
        figure = PLAY.show(game.view(None), Scene(), NAMES).blocks[2]
        sizes.append(figure.picture.shapes[0].box.width)
        game = game.play("NEXT", 1) if len(sizes) < 3 else game
    assert sizes[0] > sizes[1] > sizes[2]
    with pytest.raises(IllegalMove, match="Reveal"):
        game.play("NEXT", 1)


def test_there_is_stock_for_many_evenings_and_all_of_it_is_sound():
    lists = supplied("trivia")
    every = [row for name, some in lists.items() if name != "Finish the saying" for row in some]
    adults = lists["Trivia for adults"]
    assert len(every) >= 2000
    assert len(adults) >= 1200
    assert sum(count >= 40 for count in Counter(row["category"] for row in adults).values()) >= 16
    assert {row.get("level") for row in adults} >= {"easy", "medium", "hard"}
    assert all(len(lists[f"The 19{tens}0s"]) >= 60 for tens in "5678")
    assert len(lists["Finish the saying"]) >= 200
    assert sum(map(len, supplied("estimates").values())) >= 250
    assert len(set(messages("quips"))) >= 200
    new = [row for some in lists.values() for row in some if "level" in row]
    assert len(set(map(wording, new))) == len(new)
    for row in new:
        assert not fault_in(row, KINDS["trivia"])
        assert is_fit(" ".join(row.values()))
        assert (" > " in row["answer"]) == (kind_of(row) is Asks.ORDER)
