from games.packs.booklets import covers
from games.pictures import library
from games.rules.chance import Chance


def test_a_cover_and_its_pages_to_colour_have_the_themes_pictures_each_once():
    keys = covers.pictures_for("Maze · Space", (), 5, Chance("0"))
    assert len(set(keys)) == len(keys) >= 10
    assert all("space" in library.subject(key).themes for key in keys)
