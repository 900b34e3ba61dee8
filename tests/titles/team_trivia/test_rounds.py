from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.registry import TITLES


def test_a_short_round_keeps_its_name_and_an_older_deal_has_none():
    title, names = TITLES["team-trivia"], ["Space"] * 4 + ["Animals"] * 2 + ["Tie-break"]
    rows = [{"question": f"{n}?", "answer": "A", "category": one} for n, one in enumerate(names)]
    order = Order(title.settle({"in_order": True}), Chance("a"), content={"trivia": rows})
    rounds = {
        version: [name for name, _ in maker.deal(order)[0]]
        for version, maker in title.sheets[0].makers.items()
    }
    named = ["Space", "Animals", "Tie-break"]
    assert rounds == {1: ["Mixed bag"], 2: named, 3: named}
