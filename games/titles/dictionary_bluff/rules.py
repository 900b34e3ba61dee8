"""Dictionary bluff. A word has three stages: everyone invents, then votes, and then is told."""

import re
from collections import Counter
from dataclasses import replace

from games.rules import Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Number
from games.rules.variety import freshest
from games.titles.dictionary_bluff.words import meanings
from games.titles.families.parlour import voting
from games.titles.families.parlour.party import Key, Party, Piece, Show, Task
from games.titles.families.parlour.rules import Parlour

WORDS = Number("words", "Words", 5, 1, 10)

INVENTING, VOTING, TOLD = range(3)


def levelled(meaning: str) -> str:
    """With no case or punctuation to tell the true one by."""
    return " ".join(re.sub(r"[^\w\s]", " ", re.sub("['’]", "", meaning)).upper().split())


def _ballot(state: Party, number: int) -> list[voting.Candidate]:
    """From what was written, so that hiding one later does not change the numbers."""
    written = state.work.of(3 * number + 1).values()
    pieces = (*written, Piece(meanings()[state.deal[number]]))
    level = (replace(one, words=levelled(one.words)) for one in pieces)
    return voting.ballot((one for one in level if one.words), state.chance.branch(number))


class DictionaryBluff(Parlour):
    seats = range(3, 14)
    options = (WORDS,)
    admits_latecomers = True
    longest_answer = 80

    def deal(self, setup: Setup) -> tuple[str, ...]:
        fresh = freshest(list(meanings()), setup.spent, WORDS.of(setup.options))
        return tuple(Chance(setup.seed).shuffled(fresh, "words")[: WORDS.of(setup.options)])

    def used(self, state: Party) -> tuple[str, ...]:
        return tuple(state.deal[: (state.stage + 2) // 3])

    def stages(self, state: Party) -> int:
        return 3 * len(state.deal)

    def task(self, state: Party, seat: Seat) -> Task | None:
        number, part = divmod(state.stage - 1, 3)
        word = state.deal[number].upper()
        if part == INVENTING:
            return Task(f"Invent a meaning for {word}.", label="It means")
        if part == VOTING:
            return voting.task(state, _ballot(state, number), seat, f"What does {word} mean?")
        return None

    def show(self, state: Party, viewer: Seat | None) -> Show:
        number, part = divmod(state.stage - 1, 3)
        show = Show(state.deal[number].upper(), f"Word {number + 1} of {len(state.deal)}")
        if part == INVENTING:
            return replace(show, words="Invent a meaning for it.", onward="Show the meanings")
        if part == VOTING:
            pieces = tuple(voting.shown(state, one) for one in _ballot(state, number))
            return replace(show, pieces=pieces, onward="Show the truth")
        onward = "Next word" if number + 1 < len(state.deal) else "Final scores"
        return replace(self._told(state, number), above=show.above, onward=onward)

    def _told(self, state: Party, number: int) -> Show:
        pieces = []
        for one in sorted(_ballot(state, number), key=lambda one: None not in one.owners):
            voters, piece = voting.voters(state, 3 * number + 2, one), voting.shown(state, one)
            if None in one.owners:
                about = (*filter(None, one.owners), *voters)
                pieces.append(replace(piece, note="True!" + " Found by" * bool(about), about=about))
            else:
                pieces += [
                    replace(piece, by=owner, note="fooled" if voters else "", about=voters)
                    for owner in one.owners
                ]
        return Show(state.deal[number].upper(), pieces=tuple(pieces))

    def points(self, state: Party) -> Counter[Seat]:
        return Counter(state.banked)

    def settled(self, state: Party) -> Counter[Seat]:
        """Whoever writes the true meaning has found it too."""
        points: Counter[Seat] = Counter()
        number, part = divmod(state.stage - 1, 3)
        if part == VOTING:
            for one in _ballot(state, number):
                voters = voting.voters(state, 3 * number + 2, one)
                owners = [seat for seat in one.owners if seat]
                points.update(
                    (*owners, *voters) * 2 if None in one.owners else owners * len(voters)
                )
        return points

    def stand_in(self, state: Party, key: Key) -> str:
        """Meanings that were one on the ballot stay one."""
        for one in _ballot(state, key.stage // 3):
            if key in one.piece.keys:
                is_known = None in one.owners or not state.hidden.issuperset(one.piece.keys)
                return one.piece.words if is_known else f"HIDDEN {one.number}"
        return "?"

    def album(self, state: Party) -> list[Show]:
        return [self._told(state, number) for number in range(state.stage // 3)]


RULES = DictionaryBluff()
