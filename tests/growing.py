"""The same thing done early and done late: in a match, on the daily page and in a room.

Each scene gives pairs of deeds, an early one and a late one, to be measured one after the other.
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import groupby

from django.test import Client
from django.utils import timezone

from games.catalogue.models import Game
from games.play.models import Device, Match, Player, Solving
from games.play.solving import daily
from games.play.state import store
from games.play.state.match_state import Kind, StoredMove
from games.puzzles import tasks
from games.puzzles.moves import Written, write_move
from games.puzzles.rules import PuzzleRules
from games.rooms.classes import pieces
from games.rooms.models import Piece
from games.rules import LEADER, Refusal
from games.rules.chance import Chance
from games.rules.seats import CROWD
from games.titles.families.parlour import strokes
from games.titles.marking import Marking
from games.titles.registry import TITLES
from tests.playing import boards_of, content_for, move_from_the_prompt
from tests.rooms.leading import Led
from tests.rooms.teaching import Taught

PARTY = 12
_GOES_IN_A_TURN = 8
_LONGEST_GAME = 3000
_BY_A_SCRIPT = {"X-Swap": "1"}


def calls(deed):
    """How many functions it calls, which is the same on any machine however busy."""
    events = Counter()

    def count(frame, event, argument):
        events[event] += 1

    sys.setprofile(count)
    try:
        deed()
    finally:
        sys.setprofile(None)
    return events["call"] + events["c_call"]


def browser():
    """With the visitor that its cookie names."""
    client = Client()
    path = client.post("/games/noughts-and-crosses/play/").url
    device = Device.objects.filter(player__match=path.split("/")[2]).first()
    return client, device.visitor_id


def _said(rng):
    return "".join(rng.choice("bcdfgklmnprst") + rng.choice("aeiou") for _ in range(4))


def _guests_move(referee, seat, rng):
    """As someone who joins in: they neither pass nor say what was said before."""
    prompt = referee.prompt(seat)
    choices = [one.press for one in prompt.buttons if one.enabled and not one.quiet]
    for entry in prompt.entries[:1]:
        if entry.kind == "drawing":
            points = [(rng.randrange(strokes.ACROSS), rng.randrange(strokes.DOWN)) for _ in "1234"]
            return referee.play(f"{entry.prefix} ~/{strokes.stroke(*points)}", seat)
        if entry.kind in ("text", "lines"):
            try:
                return referee.play(f"{entry.prefix} {_said(rng)}", seat)
            except Refusal:
                break
    if choices and (move := referee.prompt(seat, (rng.choice(choices),)).move):
        return referee.play(move, seat)
    return move_from_the_prompt(referee, seat, rng) or referee


def _party(referee, rng):
    """The leader moves on only when everyone has had their goes."""
    while referee.to_act and len(referee.steps) < _LONGEST_GAME:
        for _ in range(_GOES_IN_A_TURN):
            for seat in referee.to_act[1:]:
                if seat in referee.to_act:
                    referee = _guests_move(referee, seat, rng)
        onward = next(one.press for one in referee.prompt(LEADER).buttons if one.main)
        referee = referee.play(referee.prompt(LEADER, (onward,)).move, LEADER)
    return referee


def _at_random(referee, rng):
    for _ in range(_LONGEST_GAME):
        if referee.to_act:
            referee = move_from_the_prompt(referee, rng.choice(referee.to_act), rng) or referee
    return referee


def _solved(referee):
    """From the first place to the last, or along a trail's line."""
    puzzle, answer = referee.state.puzzle, referee.state.answer
    symbols = {value.number: value.symbol for value in puzzle.values}
    for at in puzzle.line(answer) if puzzle.entered_by == "trail" else range(len(answer)):
        place, given, value = puzzle.places[at], puzzle.givens[at], answer[at]
        if given is None and value in symbols and referee.to_act:
            referee = referee.play(write_move((Written(place.name, symbols[value]),)))
    return referee


def whole_game(opening):
    """Its steps. Of games at random, some are given up at once, so this is the longest of a few."""
    if opening.rules.hosted:
        return list(_party(opening, random.Random(0)).steps)
    if isinstance(opening.rules, PuzzleRules):
        return list(_solved(opening).steps)
    return max((list(_at_random(opening, random.Random(n)).steps) for n in range(3)), key=len)


def _first_and_last(steps, samples):
    """The numbers of moves that are alike, from the first turn and from the last."""
    numbers = range(len(steps))
    turns = []
    if steps[0].before.rules.hosted:
        runs = groupby(numbers, lambda number: steps[number].seat == LEADER)
        turns = [list(run) for is_the_leaders, run in runs if not is_the_leaders]

    def sort_of(turn):
        return steps[turn[0]].text.startswith("CHOOSE"), steps[turn[0]].text.startswith("DRAW")

    if turns:
        longest = sort_of(max(turns, key=len))
        first, *later = (turn for turn in turns if sort_of(turn) == longest)
        if later:
            return list(zip(first[-samples:], later[-1][-samples:], strict=False))
    # The opening page has no log, and the closing one has no prompt.
    between = numbers[2:-1]
    samples = min(samples, len(between) // 2)
    return list(zip(between[:samples], between[len(between) - samples :], strict=True))


class _Playing:
    """A match by invitation, with a browser in each seat."""

    def __init__(self, key, browsers):
        title = TITLES[key]
        options = next(iter(boards_of(title).values()))
        content, made = content_for(title, options), None
        if title.puzzle:
            grade = title.puzzle.grades(options)[0]
            made = tasks.made(title.puzzle, options, grade, Chance("seed"), content)
            content = {}
        self.match = Match.objects.create(
            game=Game.objects.get(title_key=key),
            title_key=key,
            mode=Match.Mode.INVITE if browsers[1:] else Match.Mode.HOTSEAT,
            options=options,
            content={kind: [dict(row) for row in rows] for kind, rows in content.items()},
            puzzle=made,
            seed="seed",
            edition=title.play.rules.edition,
            take_backs=title.play.is_open,
        )
        if title.puzzle:
            Solving.objects.create(match=self.match, grade=made["grade"])
        self.clients = {}
        for seat, (client, visitor) in enumerate(browsers, 1):
            look = title.look((seat - 1) % 6 + 1)
            player = Player.objects.create(
                match=self.match, seat=seat, name=f"Player {seat}", mark=look.mark, pen=look.pen
            )
            Device.objects.create(player=player, visitor_id=visitor)
            self.clients[seat] = client

    def ready_for(self, steps, number):
        """The deed of making that move, once all before it are made and everyone has seen them."""

        def catch_up(state):
            for step in steps[len(state.rows) : number]:
                row = StoredMove(
                    len(state.rows) + 1, step.seat, Kind.MOVE, step.text, timezone.now()
                )
                state = state.after(row)
            return state

        if len((state := store.load(self.match.pk)).rows) < number:
            store.change(state, catch_up)
            self._show(self.clients)
        return lambda: self._move(steps[number])

    def _move(self, step):
        fields = {"move": step.text, "seat": step.seat}
        client = self.clients[step.seat]
        response = client.post(self.match.get_absolute_url(), fields, headers=_BY_A_SCRIPT)
        assert response.status_code == 200, (step.text, response.status_code)
        self._show(seat for seat in self.clients if seat != step.seat)

    def _show(self, seats):
        for seat in seats:
            path = f"{self.match.get_absolute_url()}changes?after=-1"
            assert self.clients[seat].get(path, headers=_BY_A_SCRIPT).status_code == 200


def in_a_match(key, samples, players=PARTY):
    """A move, and every player's page after it."""
    rules = TITLES[key].play.rules
    seats = max(one for one in rules.seats if one <= players + rules.hosted)
    browsers = [browser() for _ in range(seats)]
    early, late = _Playing(key, browsers), _Playing(key, browsers)
    steps = whole_game(store.load(early.match.pk).referee)
    for first, last in _first_and_last(steps, samples):
        yield early.ready_for(steps, first), late.ready_for(steps, last)


def solver_of(count, a_day=6):
    """A browser that has solved so many of the days' puzzles, on every day until yesterday."""
    client, visitor = browser()
    games = {game.title_key: game for game in Game.objects.all()}
    today, solvings = timezone.localdate(), []
    for number in range(count):
        day = today - timedelta(1 + number // a_day)
        rota = daily._ROTAS[number % len(daily._ROTAS)]
        game = games[rota[day.toordinal() % len(rota)]]
        grade = ("easy", "medium", "hard")[day.toordinal() // 7 % 3] if game.title.puzzle else ""
        match = Match(game=game, title_key=game.title_key, options={}, finished=True)
        solvings.append(Solving(match=match, day=day, solved_on=day, grade=grade, seconds=number))
    matches = Match.objects.bulk_create(one.match for one in solvings)
    Solving.objects.bulk_create(solvings)
    players = Player.objects.bulk_create(Player(match=one, seat=1, pen=1) for one in matches)
    Device.objects.bulk_create(Device(player=one, visitor_id=visitor) for one in players)
    return client


def on_the_daily_page(samples, solved=1000):
    """For a newcomer, and for someone who has been coming for months."""

    def visit(client):
        assert client.get("/daily/").status_code == 200

    newcomer, regular = solver_of(0), solver_of(solved)
    visit(newcomer)
    visit(regular)
    return [(lambda: visit(newcomer), lambda: visit(regular))] * samples


def room_in_round(number, members):
    """Swiss rounds of noughts and crosses, where every round but this one was a draw."""
    led = Led(*(f"Child {one}" for one in range(members)))
    led.start("pairs", "noughts-and-crosses", format="swiss")
    led.room.activities.update(rounds=number + 1)
    for _ in range(number - 1):
        led.move_on()
    assert led.room.current().round == number
    return led


def in_a_room(samples, renames, rounds=40, members=PARTY):
    """The leader saves a member, with a new level or a new name, and is shown the board."""

    def saving(led, sample):
        fields = {
            "do": f"edit {led.room.members.first().pk}",
            "name": f"Robin {sample}" if renames else "Child 0",
            "level": ("easy", "hard")[sample % 2],
        }

        def save():
            assert led.leader.post(led.path, fields, follow=True).status_code == 200

        return save

    rooms = room_in_round(1, members), room_in_round(rounds, members)
    for led in rooms:
        saving(led, -1)()
    return [tuple(saving(led, sample) for led in rooms) for sample in range(samples)]


_AS_LETTERS = str.maketrans("0123456789", "abcdefghij")


def class_after(weeks, children=CROWD):
    """Each week has spellings and sums, which every child has finished with a few misses."""
    room = Taught("\n".join(f"Child {one:02}".translate(_AS_LETTERS) for one in range(children)))
    members, child = list(room.room.members.all()), room.scan(room.room.members.first().name)
    models = [room.set_spellings(), room.set_work("sums")]
    for work in models * weeks:
        work.pk = None
        work.save()
        items = pieces.blank_for(work, members[0], None).items
        marking = Marking(tuple(replace(one, is_right=at > 1) for at, one in enumerate(items)))
        marks = Piece.columns_for(marking)
        Piece.objects.bulk_create(
            Piece(work=work, member=one, is_finished=True, **marks) for one in members
        )
    return room, child, work


def in_a_class(samples, weeks=40):
    """The teacher opens the class and its latest results, and a child opens their work."""

    def opening(room, child, work):
        def open_it():
            for page in (room.path, work.get_absolute_url()):
                assert room.leader.get(page).status_code == 200
            assert child.get(f"{room.path}work/").status_code == 200

        open_it()
        return open_it

    return [(opening(*class_after(1)), opening(*class_after(weeks)))] * samples
