"""Writes the table that the Five dice computer plays from."""

from games.titles.five_dice import odds
from games.titles.five_dice.boxes import BOXES

if __name__ == "__main__":
    worth = []
    for card in range(1 << len(BOXES)):
        worth.append(odds.worth_of(card, worth))
    odds.TABLE.write_text("".join(f"{one:.4f}\n" for one in worth), encoding="utf-8")
