"""The Five dice computer player. It plays for its own score, whatever the other card holds."""

from itertools import combinations

from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.five_dice import odds
from games.titles.five_dice.boxes import BOXES, Dice
from games.titles.five_dice.throws import DICE, ROLL, Throws, keeping


def _best(view: Throws) -> tuple[Dice, int, float]:
    """The dice to keep, the box to fill if that is all of them, and the average still to come."""
    card = sum(1 << place for place, points in enumerate(view.card) if points is None)
    dice = tuple(sorted(view.dice))
    now, place = odds.best_box(card, dice, odds.worth())
    if not view.rolls_left:
        return dice, place, now
    worth = odds.keeps(card, view.rolls_left, odds.worth())
    kept = max((one for n in range(DICE) for one in combinations(dice, n)), key=worth.__getitem__)
    return (kept, place, worth[kept]) if worth[kept] > now else (dice, place, now)


class FiveDiceEngine(Engine[Throws]):
    def choose(self, view: Throws, seat: Seat, level: Level, chance: Chance, budget: Budget) -> str:
        """Steady collects whatever it has most of. Gentle takes its first roll."""
        if level is Level.STRONGEST or not view.dice:
            return self.analyse(view, seat, budget).move
        dice = view.dice
        free = (box for box, points in zip(BOXES, view.card, strict=True) if points is None)
        box = max(free, key=lambda box: box.score(dice))
        face = max(dice, key=lambda face: (dice.count(face), face))
        is_content = level is Level.GENTLE or box.score(dice) >= 24 or dice.count(face) == DICE
        return box.key if is_content or not view.rolls_left else keeping((face,) * dice.count(face))

    def analyse(self, view: Throws, seat: Seat, budget: Budget) -> Analysis:
        if not view.dice:
            return Analysis(ROLL)
        kept, place, _ = _best(view)
        return Analysis(BOXES[place].key if len(kept) == DICE else keeping(kept))

    def hint(self, view: Throws, seat: Seat, names: Names, budget: Budget) -> Remark:
        if not view.dice:
            return Remark("Roll first. Once the dice are showing, ask again.")
        kept, place, to_come = _best(view)
        why = (
            f"From there, the best play ends with {view.totals[seat - 1] + to_come:.0f} on average."
        )
        if len(kept) == DICE:
            box = BOXES[place]
            return Remark(f"Score {box.score(kept)} in {box.name}. {why}", (box.key.lower(),))
        return Remark(f"{f'Keep {listed(kept)}, and roll' if kept else 'Roll all five'}. {why}")


ENGINE = FiveDiceEngine()
