"""Books, through their page and straight from a form."""

from games.material.content import ANYONE
from games.pacing import unreported
from games.packs.booklets import changing, keeping, making
from games.packs.booklets.form import WishForm
from games.packs.models import Booklet
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from tests.pages import form_data, words


def dealt(seed="seed", **fields):
    """A `Change` whose plan is filled, in this process."""
    form = WishForm(fields, Habits(), ANYONE)
    assert form.is_valid(), form.faults
    change = making.empty(form, seed, Imprint())
    return change.to(changing.dealt(change, unreported))


class Making:
    """The page, with its form filled in as the last answer left it."""

    def __init__(self, client, **fields):
        self.client, self.form = client, {}
        self.press(**fields)

    def press(self, status=200, **fields):
        self.page = self.client.post("/booklets/", {**self.form, **fields})
        assert self.page.status_code == status, words(self.page, "#outcome")
        self.form = form_data(self.page, "#printer")
        return self

    @property
    def plan(self):
        return keeping.plan_of(Booklet.objects.get(pk=self.form["booklet"]))

    @property
    def kinds(self):
        return [leaf.kind for leaf in self.plan.books[0]]

    def pdf(self):
        return self.client.post("/booklets/?pdf", self.form).content
