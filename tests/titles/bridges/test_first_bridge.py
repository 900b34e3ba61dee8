from games.puzzles.progress import hint_for
from games.titles.bridges.puzzle import Bridges


def test_one_bridge_where_two_belong_is_no_mistake_and_the_hint_adds_the_second():
    puzzle = Bridges({"rows": ["2.3", "...", "..1"]})
    answer = puzzle.solved().answer
    assert puzzle.solution(answer) == ["A3-C3", "A3-C3", "C1-C3"]
    assert hint_for(puzzle, (1, 1), answer).entries == ((0, 2),)
    assert hint_for(puzzle, (2, 2), answer).entries == ((1, None),)
