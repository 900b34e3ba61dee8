"""Lists as people have them, each through the admin, the command and the paste boxes."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.catalogue.models import ContentList, Game
from games.material.models import VisitorList
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from tests.lists.tables import PASTES, Editing

pytestmark = pytest.mark.django_db

LARGEST = "Which planet is largest?"
PHRASES = ["Sorry, I was muted", "1,000 emails", "Next slide", "Dog barks", "Echo", "Bad light"]
ANIMALS = ["otter", "badger", "heron"]

WORDS = {
    "numbered": ("1. otter\n2. badger\n3. heron", ANIMALS),
    "bracketed": ("1) otter\r\n2) badger\r\n\r\n3) heron\r\n", ANIMALS),
    "bare numbers": ("1 otter\n2 badger\n3 heron", ANIMALS),
    "numbered along a line": ("1. otter 2. badger 3. heron", ANIMALS),
    "bullets": ("• otter\n• badger\n• heron", ANIMALS),
    "a word processor's bullets": ("\uf0b7\totter\n\uf0b7\tbadger\n\uf0b7\theron", ANIMALS),
    "dashes under a title": ("Animals\n- otter\n- badger\n- heron", ANIMALS),
    "a sentence": ("otter, badger, heron.", ANIMALS),
    "a title and a sentence": ("This week: otter, badger, and heron", ANIMALS),
    "wrapped": ("otter, badger,\nheron", ANIMALS),
    "spaces": ("otter badger heron", ANIMALS),
    "spreadsheet rows": ("1\totter\t\n2\tbadger\t\n3\theron\t", ANIMALS),
    "with meanings": (
        "otter\tit swims in rivers\nbadger\tit digs a sett\nheron\tit wades about",
        ANIMALS,
    ),
    "direction marks": ("\u202aotter\u202c\n\u200ebadger\n\u2067heron\u2069", ANIMALS),
    "titled": ("Spelling words\nbecause\nfriend", ["because", "friend"]),
    "a grid": ("Word,,\notter,badger,heron\nstoat,vole,newt", [*ANIMALS, "stoat", "vole", "newt"]),
    "word among words": (
        "Letter\nWord\nSentence\nParagraph",
        ["Letter", "Word", "Sentence", "Paragraph"],
    ),
    "phrases": ("\n".join(PHRASES), PHRASES),
    "a long phrase": (
        "word\nSomebody says this could have been an email",
        ["Somebody says this could have been an email"],
    ),
    "full stops": ("St. Louis\notter\nU.S.A.", ["St. Louis", "otter", "U.S.A."]),
    "entities": (
        "Pok&eacute;mon\nTom &amp; Jerry\nthis&not",
        ["Pokémon", "Tom & Jerry", "this&not"],
    ),
    "numbers that belong": ("3 bears\n7 dwarfs\n-40", ["3 bears", "7 dwarfs", "-40"]),
}

QUIZZES = {
    "letters": f"Question,A,B,C,D,Correct\n{LARGEST},Mars,Jupiter,Venus,Earth,B",
    "text": f"Question;Option A;Option B;Answer\n{LARGEST};Mars;Jupiter;jupiter",
    "labelled": f"Question,A,B,Answer\n{LARGEST},a) Mars,b) Jupiter,b) Jupiter",
    "numbers": f"Question,Answer 1,Answer 2,Time limit,Correct answer\n{LARGEST},Mars,Jupiter,20,2",
    "Kahoot": (
        "Quiz template\n,Question - max 120 characters,Answer 1 - max 75 characters,"
        "Answer 2 - max 75 characters,Time limit (sec),Correct answer(s) - choose at least one\n"
        f"1,{LARGEST},Mars,Jupiter,20,2\n2,,,,20,"
    ),
    "Blooket": (
        '"Blooket\nImport Template",,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,'
        '"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",'
        f'"Correct Answer(s)\n(Only include Answer #)"\n1,{LARGEST},Mars,Jupiter,,20,2'
    ),
    "Quizizz": (
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Answer explanation\n"
        "Text of the question (required),Its type,One,Two,A number from 1 to 5,Why\n"
        f"{LARGEST},Multiple Choice,Mars,Jupiter,2,It is huge"
    ),
    "beside": f"category,question,right_answer,wrong_one\nSpace,{LARGEST},Jupiter,Mars",
    "packed": f"question,correct_answer,incorrect_answers\n{LARGEST},Jupiter,\"['Mars', 'Io']\"",
    "Open Trivia DB": json.dumps(
        {
            "results": [
                {"question": LARGEST, "correct_answer": "Jupiter", "incorrect_answers": ["Mars"]}
            ]
        }
    ),
}


def previewed(host, kind, text=None, data=None, **fields):
    source = {"text": text} if data is None else {"file": data}
    return Editing(host, name="Ours", kind=kind, **source, **fields)


def saved(table, **changes):
    table.save(**changes)
    one = ContentList.objects.get(name="Ours")
    one.delete()
    return one.rows


@pytest.fixture
def command(tmp_path):
    def run(kind, data, *flags):
        (path := tmp_path / "list").write_bytes(data)
        out, notes = io.StringIO(), io.StringIO()
        call_command(
            "importlist", path, "--kind", kind, "--dry-run", *flags, stdout=out, stderr=notes
        )
        run.notes = notes.getvalue()
        return [json.loads(line) for line in out.getvalue().splitlines()]

    return run


@pytest.fixture
def every_way(host, command):
    def rows(kind, text):
        by_command = command(kind, text.encode())
        assert saved(previewed(host, kind, text)) == by_command
        assert saved(previewed(host, kind, data=text.encode("utf-16"))) == by_command
        return by_command

    return rows


@pytest.mark.parametrize("name", WORDS)
def test_words_are_read_alike_everywhere(host, command, name):
    text, expected = WORDS[name]
    flags = ["--column", "A"] if name == "with meanings" else []
    typed = PrintForm(
        Game.objects.get(slug="guess-the-word"), {"sheet": "blanks", "words": text}, Habits()
    )
    assert typed.is_valid(), typed.faults
    for rows in (
        command("words", text.encode(), *flags),
        saved(previewed(host, "words", text)),
        saved(previewed(host, "words", data=text.encode())),
        typed.recipe().content["words"],
    ):
        assert [row["word"] for row in rows] == expected


@pytest.mark.parametrize("name", QUIZZES)
def test_the_right_choice_is_the_answer_and_the_choices_are_kept(every_way, name):
    (row,) = every_way("trivia", QUIZZES[name])
    assert (row["question"], row["answer"]) == (LARGEST, "Jupiter")
    assert {"Mars", "Jupiter"} <= set(row["choices"].splitlines())


def test_entities_and_a_quiz_with_no_header(every_way):
    text = "category,question,correct_answer\n"
    text += "Film &amp; TV,In &quot;Tom &amp; Jerry&quot;?,Pok&eacute;mon"
    assert every_way("trivia", text) == [
        {"question": 'In "Tom & Jerry"?', "answer": "Pokémon", "category": "Film & TV"}
    ]
    for text in (
        f"{LARGEST},Jupiter\nRed?,Mars",
        f"1. {LARGEST} Jupiter\n2. Red? - Mars",
        f"Frage;Antwort\n{LARGEST};Jupiter\nRed?;Mars",
    ):
        rows = every_way("trivia", text)
        assert [(row["question"], row["answer"]) for row in rows] == [
            (LARGEST, "Jupiter"),
            ("Red?", "Mars"),
        ]


def test_amounts_may_have_units_and_millions(every_way):
    text = 'question,answer,unit\nSun?,150 million km,km\nRound?,"40,000 kilometres",\nCost?,£2.50,'
    assert [(row["answer"], row["unit"]) for row in every_way("estimates", text)] == [
        ("150000000", "km"),
        ("40000", "kilometres"),
        ("2.5", "£"),
    ]


def test_a_number_that_is_both_a_choice_and_a_place_is_settled_by_the_file_or_by_asking(
    host, command
):
    text = "Question,Option 1,Option 2,Option 3,Answer\nOne and one?,2,3,4,2"
    with pytest.raises(CommandError, match="could mean “2” or “3”"):
        command("trivia", text.encode())
    table = previewed(host, "trivia", text)
    assert saved(table.send(**{"role-4": "answer-text"}))[0]["answer"] == "2"
    assert saved(previewed(host, "trivia", text).press("accept-2"))[0]["answer"] == "2"
    for other, answer in (("Red?,Io,Mars,Sun,2", "3"), ("Red?,Io,Mars,Sun,Mars", "2")):
        assert [row["answer"] for row in command("trivia", f"{text}\n{other}".encode())] == [
            answer,
            "Mars",
        ]


def test_the_table_offers_each_column_and_the_command_asks(host, command):
    data = b"French,English\nchien,dog\nchat,cat"
    table = previewed(host, "words", data=data)
    assert all(one in table.says(".column") for one in ("Column A: French", "Column B: English"))
    assert saved(table.send(**{"role-0": "", "role-1": "word"})) == [
        {"word": "dog"},
        {"word": "cat"},
    ]
    with pytest.raises(CommandError, match="--column"):
        command("words", data)
    for column in ("english", "B", "2"):
        assert command("words", data, "--column", column) == [{"word": "dog"}, {"word": "cat"}]
    quiz = f"{LARGEST},Mars,Jupiter,b".encode()
    flags = [f"--column={one}" for one in ("A", "D", "choice=B", "choice=C")]
    assert command("trivia", quiz, *flags)[0]["answer"] == "Jupiter"


def test_a_wrong_row_is_mended_or_left_out_in_the_table(host, command):
    data = b"question,answer\nA planet?,Mars\nA planet?,Venus\nLargest?,\nRed?,Mars"
    table = previewed(host, "trivia", data=data).send(save="")
    assert table.says(".fault") == (
        "It is asked twice, and the other answer is “Mars”. There is no answer."
    )
    rows = saved(table.press("remove-3"), **{"row-4-answer": "Jupiter", "row-5-answer": "Io"})
    assert [row["answer"] for row in rows] == ["Mars", "Jupiter", "Io"]
    assert len(command("trivia", data, "--skip-wrong")) == 2
    assert "Left out as wrong: “A planet?” and “Largest?”." in command.notes


def test_a_guessed_encoding_is_named_with_its_words_and_can_be_changed(host, command):
    turkish = ["ışık", "kuş", "dağ", "İzmir"]  # noqa: RUF001
    data = "\n".join(["word", *turkish]).encode("cp1254")
    assert [row["word"] for row in command("words", data)] == turkish
    page = previewed(host, "words", data=data)
    for said in (command.notes, page.says("#said")):
        assert "Turkish (Windows-1254), which gives “ışık”, “kuş”" in said  # noqa: RUF001
    assert command("words", data, "--encoding", "windows-1252")[1] == {"word": "kuþ"}
    assert saved(page.send(encoding="cp1252"))[1] == {"word": "kuþ"}
    with pytest.raises(CommandError, match="no encoding “klingon”"):
        command("words", data, "--encoding", "klingon")


def test_a_quiz_with_choices_survives_being_opened_saved_and_exported(host, command):
    text = 'Question,A,B,C,Correct\nOne and one?,2,3,=4,A\nEven?,1,2,4,"B,C"\nOpen?,,,,B'
    previewed(host, "trivia", text).save()
    one = ContentList.objects.get(name="Ours")
    assert [row["answer"] for row in one.rows] == ["2", "2 / 4", "B"]
    page = f"/admin/catalogue/contentlist/{one.pk}/change/"
    Editing(host, page).save()
    assert ContentList.objects.get(name="Ours").rows == one.rows
    assert command("trivia", host.get(f"{page}export.csv").content) == one.rows


PASTED = json.loads((PASTES / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in PASTED if PASTED[name]["kind"] != "sudoku"])
def test_a_paste_is_read_rightly_at_make_in_the_admin_and_by_the_command(
    client, host, command, name
):
    text, right = (PASTES / name).read_text("utf-8"), PASTED[name]
    # Nobody says what kind it is.
    ours, theirs = Editing(client, "/make/", text=text), Editing(host, name="Ours", text=text)
    if name == "gift.txt":
        table = Editing(client, "/make/", text=text, kind="trivia")
        assert all("GIFT" in one.says(".problem") for one in (ours, theirs, table))
        with pytest.raises(CommandError, match="GIFT"):
            command("trivia", text.encode())
        return
    flags = []
    if right.get("may_ask"):
        assert ours.says("#doubt")
        with pytest.raises(CommandError, match="--shape") as asked:
            command(right["kind"], text.encode())
        flags = ["--shape", str(asked.value).split("--shape ")[1].split()[0]]
    ours.save()
    rows = command(right["kind"], text.encode(), *flags)
    assert VisitorList.objects.get().rows == saved(theirs) == rows
    if right["kind"] == "words":
        assert [row["word"] for row in rows] == right["words"]
        assert {"clue" in row for row in rows} == {right.get("has_clues", False)}
    else:
        assert [row["answer"] for row in rows] == right["answers"]
        assert [row["category"] for row in rows] == right.get("rounds", [""] * len(rows))
