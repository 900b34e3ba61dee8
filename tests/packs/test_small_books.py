"""A book for a child of four."""

import pytest

from games.catalogue.models import Theme
from games.material import content
from games.packs.booklets import covers
from games.rules.chance import Chance
from tests.packs.books import Making
from tests.packs.test_booklets import folded

DINOSAURS = {"sauropod", "t-rex"}


def test_a_cover_leads_with_its_themes_most_telling_pictures():
    keys = covers.pictures_for("Dinosaurs", (), 4, Chance("0"))
    assert set(keys[:2]) == DINOSAURS
    assert not {"hammer", "tooth", "paintbrush"} & set(keys[:7])


@pytest.mark.slow
@pytest.mark.django_db
def test_it_is_full_of_its_theme_with_her_name_and_no_padding(client):
    words = content.key_of(Theme.objects.get(slug="dinosaurs").words)
    making = Making(client, age1=4, name1="Zoë", pages=24, words=words)
    leaves, pages = making.plan.books[0], folded(making.pdf())
    assert len(pages) == 24
    assert "Trace your name" in pages[1]
    assert not any("Answers" in page for page in pages)
    assert {leaf.recipe.grade for leaf in leaves} <= {"easy", ""}
    (grids,) = (leaf.recipe.boards for leaf in leaves if leaf.kind == "noughts-and-crosses")
    assert grids > 1
    assert making.kinds.count("dot-to-dot") >= 2
    pictured = [
        pictures_in(recipe.order(seed))
        for recipe, _, seed, *_ in leaves
        if (pictures_in := recipe.kind.makers[recipe.version].pictures)
    ]
    assert sum(bool(DINOSAURS & set(keys)) for keys in pictured) >= 0.7 * len(pictured)
