"""Parlour games: a leader takes everyone through stages, in which they write, draw or vote.

A game subclasses `rules.Parlour`, and says what it deals, how many stages it has, each player's
`Task` in a stage, and the `Show` that is on the screens. `passing.PassedRound` is for games in
which things go from hand to hand, and `voting` is for a choice among what people wrote.
`panel` shows any of them, and `strokes` is how a drawing is stored.

Written moves: `2: SAY OTTER`, `2: DRAW 3 ...` (a drawing or a change to it, in stage 3),
`2: CHOOSE 4` and `2: PASS` for players; `1: NEXT`, `1: HIDE 2` and `1: SHOW 2` (the second piece on
show, or after the end all that the second player made), `1: AWARD 2`, `1: SCORE 2 9` and `1: END`
for the leader.
"""
