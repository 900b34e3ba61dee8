import pytest

from games.titles.consequences.frames import frames
from tests.contract.test_rules import texts_in, views_of
from tests.playing import after, start


def written(kind, steps):
    rounds = (
        " ".join(f"{seat}: SAY W{step}X{seat}" for seat in (2, 3, 4)) + " 1: NEXT"
        for step in range(steps)
    )
    return after(start("consequences", seats=4, kind=kind), " ".join(rounds))


def test_nobody_sees_an_earlier_line_before_the_unfolding():
    assert not [text for text in texts_in(views_of(written("classic", 2))) if "W0X" in text]


@pytest.mark.parametrize("kind", ["classic", "adventure", "news"])
def test_every_line_is_in_exactly_one_story_in_its_place(kind):
    steps = len(frames()[kind])
    stories = [show.words for show in after(written(kind, steps), "1: END").view(None).album]
    for story in stories:
        places = [story.index(f"W{step}X") for step in range(steps)]
        assert places == sorted(places)
    lines = [f"W{step}X{seat}" for step in range(steps) for seat in (2, 3, 4)]
    assert [" ".join(stories).count(line) for line in lines] == [1] * len(lines)


def test_a_missing_line_is_filled_in_so_that_the_story_still_reads():
    steps = len(frames()["classic"])
    game = after(written("classic", 1), "1: NEXT " * (steps - 1))
    story = game.view(None).show.words
    assert "W0X" in story
    assert "  " not in story
    assert " ." not in story
