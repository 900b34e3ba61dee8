import pytest

from games.lists.files import read_file
from games.lists.kinds import KINDS
from games.lists.reading import read_text
from games.lists.writing import as_csv_file

WORDS = KINDS["words"]
CLUED = [
    {"word": "otter", "clue": "A river animal, with whiskers"},
    {"word": "polar bear", "clue": "It hunts on the ice"},
    {"word": "yo-yo", "clue": "A toy - it goes up and down"},
]


@pytest.mark.parametrize("marker", ["", "{n}. ", "{n}) ", "• "])
@pytest.mark.parametrize("title", ["", "Week 3 words\n\n"])
@pytest.mark.parametrize(
    "line",
    [
        *(
            "{word} - {clue}",
            "{word} – {clue}",
            "{word}—{clue}",
            "{word}: {clue}",
            "{word} = {clue}",
        ),
        *("{word}\t{clue}", "{word}|{clue}", "{word} ({clue})", '{word},"{clue}"'),
    ],
)
def test_a_clue_is_read_however_it_is_set_off(marker, title, line):
    lines = ((marker + line).format(n=n, **row) for n, row in enumerate(CLUED, 1))
    assert read_text(title + "\r\n".join(lines), WORDS).rows == CLUED


@pytest.mark.parametrize("head", ["", "Clue\tAnswer\n", "Definition\tWord\n"])
def test_the_clue_may_come_first(head):
    text = head + "\n".join("{clue}\t{word}".format(**row) for row in CLUED)
    assert read_text(text, WORDS).rows == CLUED


def test_only_some_words_need_one_and_it_is_written_back_as_it_was():
    rows = read_text("cat\ndog - It barks at you\nhen\npig", WORDS).rows
    assert [row.get("clue") for row in rows] == [None, "It barks at you", None, None]
    assert read_file(as_csv_file(rows, WORDS), WORDS).rows == rows


def test_a_comma_sets_off_a_clue_if_every_line_has_one():
    rows = read_text("otter, a river animal\nheron, a tall grey bird", WORDS).rows
    assert rows[1] == {"word": "heron", "clue": "a tall grey bird"}


@pytest.mark.parametrize(
    "text",
    ["Spellings: week four\ncat\ndog\nhen", "well-known\nT-shirt\nice cream", "3 - 1\n9 - 4"],
)
def test_a_title_a_hyphen_or_a_sum_is_no_clue(text):
    assert not [row for row in read_text(text, WORDS).rows if "clue" in row]
