import pytest

from games.rules import IllegalMove
from games.titles.fill_in_stories.grammar import article, bare
from games.titles.fill_in_stories.stories import stories
from tests.playing import after, start


def test_a_or_an_goes_by_the_sound():
    vowels = ["otter", "hour", "X-ray", "Éclair", "8-legged", "umbrella", "unimportant"]
    others = ["goat", "unicorn", "one-eyed", "ewe", "UFO", "Mr Toad", "useful"]
    assert [word for word in vowels + others if article(word) == "an"] == vowels


@pytest.mark.parametrize(
    ("typed", "kind", "used"),
    [("A GOAT!", "animal", "GOAT"), ("TO HOP", "verb", "HOP"), ("ANT", "animal", "ANT")],
)
def test_what_the_story_supplies_is_not_said_twice(typed, kind, used):
    assert bare(typed, kind) == used


def test_every_story_has_no_gap_left_once_its_blanks_are_filled():
    for story in stories().values():
        assert len(story.blanks) >= 6
        assert not {"{", "}"} & set(story.told(lambda place, a: "word"))


def test_the_words_are_in_the_story_and_an_empty_box_is_filled_for_them():
    game = after(start("fill-in-stories"), "2: SAY ZONK | | ZAP 1: NEXT 1: NEXT 1: END")
    told = " ".join(show.words for show in game.view(None).album)
    assert told.index("ZONK") < told.index("ZAP")
    assert "  " not in told


def test_too_many_words_are_refused_and_not_dropped():
    with pytest.raises(IllegalMove, match="too many words"):
        start("fill-in-stories").play("SAY " + " | ".join("ABCDEFGHIJKL"), 2)
