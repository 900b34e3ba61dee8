"""Lists that look like something else. Each is read rightly, or the host is asked."""

from pathlib import Path

import pytest

from games.lists.errors import BadList
from games.lists.files import read_file
from games.lists.kinds import KINDS
from games.lists.reading import read_text, typed_names, typed_words

TRIVIA = KINDS["trivia"]
LETTERED = "Question,A,B,C,D,Correct\nLargest?,Mars,Jupiter,Venus,Earth,"


def pairs(reading):
    return [(row["question"], row["answer"]) for row in reading.rows]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Coldest? -273\nTwo and two? - 4", [("Coldest?", "-273"), ("Two and two?", "4")]),
        ("Q,Answer\n12 - 5 = ?,7\n9 - x = 5?,4", [("12 - 5 = ?", "7"), ("9 - x = 5?", "4")]),
        ("Q,Answer\n1 - Red?,Mars\n2 - Big?,Sun", [("Red?", "Mars"), ("Big?", "Sun")]),
        ("Q,Correct Answer,Answer 2,Answer 3\n1+1?,2,3,4", [("1+1?", "2")]),
        (LETTERED + "B - Jupiter", [("Largest?", "Jupiter")]),
        (LETTERED + "2.0", [("Largest?", "Jupiter")]),
        ('Q,Options,Answer\nLargest?,"Mars, Jupiter, Venus",B', [("Largest?", "Jupiter")]),
        ("Q,A,B,C,Correct\nGas?,CO,Co,Cb,CO", [("Gas?", "CO")]),
        ("Q,Opt A,Opt B,Answer\nBig?,Mars,Sun,B", [("Big?", "Sun")]),
        ("Q,1,2,Answer\nBig?,Mars,Sun,2", [("Big?", "Sun")]),
    ],
)
def test_questions_are_read_as_meant(text, wanted):
    assert pairs(read_text(text, TRIVIA)) == wanted


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LETTERED + "Jupitor", "none of the choices"),
        (LETTERED + "E", "none of the choices"),
        (LETTERED + "BC", "none of the choices"),
        ("Q,Correct,Option 1,Option 2,Option 3\n1+1?,2,3,4,5", "could mean"),
        ("Q,Eins,Zwei,Answer\nBig?,Mars,Sun,B", "may point to choices"),
    ],
)
def test_an_answer_in_doubt_is_asked_about(text, cause):
    with pytest.raises(BadList, match=cause):
        read_text(text, TRIVIA)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("12 - 5\n20 - 4\n3 + 4", "12 - 5|20 - 4|3 + 4"),
        ("E. coli\nT. rex", "E. coli|T. rex"),
        ("a) cat\nb) dog", "cat|dog"),
        ("1. cat  2. sea lion\n3. cow  4. pig", "cat|sea lion|cow|pig"),
        ("cat  dog  fish\ncow  pig  hen", "cat|dog|fish|cow|pig|hen"),
        ("red, tan, pink,\ngreen\nblue\ngrey", "red|tan|pink|green|blue|grey"),
        ("don't\ncan't\nword\nwork", "don't|can't|word|work"),
        ("work, word, world\nworm, worth, worse", "work|word|world|worm|worth|worse"),
    ],
)
def test_words_are_read_as_meant(text, wanted):
    assert [row["word"] for row in typed_words(text).rows] == wanted.split("|")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("A. Smith\nB. Jones", "A. Smith|B. Jones"),
        ("Ann\n\nBob\nCy", "Ann|Bob|Cy"),
        ("Ann, Bob, Cy\nDee, Ed", "Ann|Bob|Cy|Dee|Ed"),
    ],
)
def test_no_name_is_lost(text, wanted):
    assert typed_names(text) == wanted.split("|")


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_raised_and_lowered_figures_stay_so(ending):
    saved = (Path(__file__).parent / "saved" / f"powers.{ending}").read_bytes()
    assert pairs(read_file(saved, TRIVIA)) == [("How many?", "10⁸"), ("Water?", "H₂O")]
