"""What every refereed title must do, on every shipped board and for every number of seats."""

import gc
import random
import re
from dataclasses import replace
from enum import Enum
from functools import cache
from types import FunctionType, ModuleType
from xml.etree import ElementTree

import pytest
from hypothesis import Phase as Stage
from hypothesis import given, settings
from hypothesis import strategies as st

from games.drawing import svg
from games.drawing.picture import Scene
from games.rules import LEADER, BadNotation, IllegalMove, Referee, Setup, Turn
from games.rules.chance import Chance
from games.rules.record import follow, write_record
from games.rules.wording import YOU
from games.titles.families.sealed.rounds import Phase
from games.titles.families.sealed.rules import SealedRounds
from games.titles.registry import TITLES
from tests.playing import boards_of, move_from_the_prompt, random_game, start

REFEREED = [key for key, title in TITLES.items() if title.play]
CASES = [
    (key, board, seats)
    for key in REFEREED
    for board in boards_of(TITLES[key])
    for seats in TITLES[key].play.rules.seats
    if seats <= 9 or seats == TITLES[key].play.rules.seats[-1]
]
USUAL_BOARDS = {(key, next(iter(boards_of(TITLES[key])))) for key in REFEREED}
every_case = pytest.mark.parametrize(
    "case",
    [
        pytest.param(one, marks=[pytest.mark.slow] * (one[:2] not in USUAL_BOARDS or one[2] > 4))
        for one in CASES
    ],
    ids=lambda case: "-".join(map(str, case)),
)
every_title = pytest.mark.parametrize("key", REFEREED)

JUNK = st.one_of(
    st.text(max_size=30),
    st.text("ABCDHIZ0123456789 -+:,.#", max_size=16),
    st.sampled_from(["A0", "Z99", "²", "١", "9" * 900, "-1", "1e9", "NaN", "\x00", "A1-A1"]),  # noqa: RUF001
)


@cache
def played(case):
    return random_game(start(*case))


def some_positions(game, most=12):
    step = max(1, len(game.steps) // most)
    return [*(game.after(n) for n in range(0, len(game.steps), step)), game]


def names_for(game):
    return {seat: f"<Name {seat}>" for seat in range(1, game.setup.seats + 1)}


@every_case
def test_random_play_through_the_prompt_ends_with_a_rank_for_each_seat(case):
    game = played(case)
    assert len(game.outcome.ranks) == game.setup.seats
    assert game.outcome.reason
    assert (game.outcome.ranks[0] == 0) == game.rules.hosted
    assert all(step.before.outcome is None for step in game.steps)
    with pytest.raises(IllegalMove, match="over"):
        game.play(game.steps[-1].text)


@every_case
def test_notation_round_trips_and_replay_gives_an_equal_state(case):
    game = played(case)
    rules = game.rules
    assert all(rules.format(rules.parse(step.text)) == step.text for step in game.steps)
    turns = [Turn(step.text.lower(), step.seat) for step in game.steps]
    assert start(*case).play_all(turns).state == game.state


@every_case
def test_the_record_of_a_finished_game_replays_to_the_same_result(case):
    game = played(case)
    reading = follow(start(*case), write_record({"game": case[0]}, game, None))
    assert reading.error is None
    assert reading.referee.outcome == game.outcome


@pytest.mark.parametrize(
    "case", [one for one in CASES if one[:2] in USUAL_BOARDS and one[2] == 1], ids=lambda c: c[0]
)
def test_someone_who_plays_alone_is_spoken_to_in_good_grammar(case):
    game, names = played(case), {1: YOU}
    show = TITLES[case[0]].play.show
    shown = [repr(show(one.view(1), Scene(), names)) for one in some_positions(game, 3)]
    said = " ".join([*game.log(1, names), *shown])
    assert not re.findall(r"You’s|You (?:[^.]*, and )?(?:has|is|was|goes|scores|wins)\b", said)


@every_case
def test_every_view_can_be_shown_and_narrated(case):
    game, title = played(case), TITLES[case[0]]
    names = names_for(game)
    for viewer in (None, 1, game.setup.seats):
        assert all(line.strip() for line in game.log(viewer, names))
        for position in some_positions(game, 6):
            prompt = position.prompt(viewer) if viewer in position.to_act else None
            for scene in (Scene(prompt, viewer if prompt else None), Scene(numbered=True)):
                display = title.play.show(position.view(viewer), scene, names)
                assert display.picture or display.blocks
                spots = display.picture.spots if display.picture else ()
                assert len({spot.name for spot in spots}) == len(spots)
                if scene.prompt:
                    assert scene.prompt.pickable <= {spot.press for spot in spots}
                if display.picture:
                    ElementTree.fromstring(svg.render(display.picture, title.looks))


@every_case
def test_a_shared_device_can_prompt_from_the_public_view_unless_the_move_is_private(case):
    rules = played(case).rules
    for position in some_positions(played(case)):
        public = position.view(None)
        for seat in position.to_act:
            if not (rules.hosted and seat == LEADER) and not rules.is_private(public, seat):
                assert rules.prompt(public, seat, ()) == position.prompt(seat)


@every_case
def test_a_private_move_looks_the_same_to_others_whichever_it_was(case):
    game, rng = played(case), random.Random(1)
    names = names_for(game)
    for position in some_positions(game):
        for seat in position.to_act:
            if not game.rules.is_private(position.view(None), seat):
                continue
            tries = (move_from_the_prompt(position, seat, rng) for _ in range(4))
            # A move that closes its round may reveal it.
            others = set(position.to_act) - {seat, LEADER if game.rules.hosted else seat}
            sealed = [one for one in tries if one and others and others <= set(one.to_act)]
            for viewer in {None, *range(1, game.setup.seats + 1)} - {seat}:
                # The logs can differ only in their last line, so the rest is not worked out.
                seen = [
                    (view, game.rules.narrate(view, seat, names), one.record(viewer))
                    for one in sealed
                    for view in [one.view(viewer)]
                ]
                assert all(one == seen[0] for one in seen)


def reachable_from(root):
    """Every object that it holds, however deeply, and whether or not its repr shows it."""
    found, waiting = {}, [root]
    while waiting:
        one = waiting.pop()
        if id(one) not in found and not isinstance(one, type | ModuleType | Enum):
            found[id(one)] = one
            is_code = isinstance(one, FunctionType)
            waiting += (one.__closure__ or ()) if is_code else gc.get_referents(one)
    return found.values()


def texts_in(root):
    return {one for one in reachable_from(root) if isinstance(one, str)}


def views_of(position):
    return [position.view(viewer) for viewer in (None, *range(1, position.setup.seats + 1))]


@every_title
def test_no_view_holds_the_seed_or_anything_that_could_deal_again(key):
    game = random_game(start(key, seed="the-secret-seed"))
    whole_state = () if TITLES[key].play.is_open else (type(game.state),)
    for position in some_positions(game):
        held = reachable_from(views_of(position))
        assert not [one for one in held if isinstance(one, (Setup, Referee, *whole_state))]
        assert not [one for one in held if isinstance(one, str) and "the-secret-seed" in one]
        # A seat may have a sealed chance of its own, such as for placing its fleet.
        public, *own = (
            {one for one in reachable_from(view) if isinstance(one, Chance)}
            for view in views_of(position)
        )
        assert not public
        assert sum(map(len, own)) == len(set().union(*own))


@pytest.mark.parametrize(
    "key", [key for key in REFEREED if isinstance(TITLES[key].play.rules, SealedRounds)]
)
def test_no_view_holds_a_question_still_to_come_or_an_answer_not_yet_revealed(key):
    game = played((key, None, None))
    for position in [step.before for step in game.steps]:
        state = position.state
        hidden = {one.card.text for one in (*state.questions[state.number :], *state.spares)}
        hidden -= {one.card.text for one in state.questions[: state.number]}
        if state.phase is Phase.ANSWERING:
            said = texts_in((state.moves, state.sealed, state.question.card))
            hidden |= {state.question.answer, *state.question.exhibit} - said
        assert not (hidden - {""}) & texts_in(views_of(position))


@every_title
def test_a_game_with_more_than_one_actor_names_seats_and_a_host_always_acts(key):
    game = played((key, None, min(9, TITLES[key].play.rules.seats[-1])))
    for step in game.steps:
        assert game.rules.simultaneous or len(step.before.to_act) == 1
        assert not game.rules.hosted or LEADER in step.before.to_act


@pytest.mark.parametrize("key", [key for key in REFEREED if TITLES[key].play.rules.passing])
def test_the_game_ends_when_every_player_only_passes(key):
    game, rng = start(key, seats=min(9, TITLES[key].play.rules.seats[-1])), random.Random(2)
    for _ in range(2000):
        players = [seat for seat in game.to_act if not (game.rules.hosted and seat == LEADER)]
        if players:
            game = game.play(game.rules.passing, players[0])
        elif game.to_act:
            game = move_from_the_prompt(game, LEADER, rng) or game
    assert game.outcome


@every_title
@settings(max_examples=60, derandomize=True, deadline=None, database=None, phases=[Stage.generate])
@given(junk=JUNK, draft=st.lists(JUNK, max_size=3), at=st.integers(0, 200))
@pytest.mark.slow
def test_junk_raises_only_the_two_errors(key, junk, draft, at):
    game = played((key, None, None))
    position = game.after(at % len(game.steps))
    for seat in position.to_act:
        for text in (junk, f"{game.steps[at % len(game.steps)].text.split()[0]} {junk}"):
            try:
                after = position.play(text, seat)
            except (BadNotation, IllegalMove) as refusal:
                message = str(refusal)
            else:
                message = after.log(None, names_for(game))[-1]
            assert message
        assert position.prompt(seat, tuple(draft)).ask
    assert isinstance(follow(position, junk).referee, Referee)


@every_title
def test_a_match_stored_before_an_option_existed_still_starts(key):
    game = start(key)
    assert Referee.start(game.rules, replace(game.setup, options={})).to_act
