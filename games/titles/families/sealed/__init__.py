"""Sealed rounds: everyone answers in secret, and then all the answers are shown at once.

A hosted game subclasses `rules.SealedRounds` and writes two methods:

- `questions(setup)` draws a `Question` for each round. Its `Card` is public once the round opens,
  its `answer` once it is revealed, and its `exhibit` only while it is on show and after the reveal.
- `mark(question, answers)` gives each player's points, which the leader may then correct.

A round goes READY or REVEALED -> SHOWING (only with an exhibit) -> ANSWERING -> REVEALED, each step
on the leader's move. `Card.seconds` and `Question.show_seconds` set the clock. Override `accept` to
refuse or tidy an answer, `decider` to break a tie, and `corrections` for other marking buttons.

`panel.panel` shows any such game, and its parts can be put together differently. `matching`
compares words leniently, `numbers` reads numbers as people type them, and `estimates` makes
rounds that the nearest guess wins.

Written moves: `2: SAY OTTER` and `2: PASS` for players; `1: NEXT`, `1: REVEAL`, `1: MARK 2 1` (seat
2 gets 1 for this round), `1: ADD 2 -1` (to seat 2's total), `1: SCORE 2 9` (the total itself) and
`1: END` for the leader. A player may answer again until the reveal, and the leader may change a
total at any time, even after the end.
"""
