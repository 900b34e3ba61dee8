import pytest

from games.lists.class_list import read_class

LEVELLED = [("Ada", "easy", ""), ("Bo", "hard", ""), ("Cy", "", ""), ("Di", "medium", "")]
GROUPED = [("Ada", "", "Owls"), ("Bo", "", "Foxes"), ("Cy", "", "Owls"), ("Di", "", "Foxes")]
PLAIN = [(name, "", "") for name in ("Ada", "Bo", "Cy", "Di")]
FULL = [(name, "", "") for name in ("Ada Ash", "Bo Birch", "Cy Cedar")]


@pytest.mark.parametrize(
    ("pasted", "read"),
    [
        ("Ada\nBo\nCy\nDi", PLAIN),
        ("Ada, Bo, Cy and Di", PLAIN),
        ("Class 3:\r\n1. Ada\r\n2. Bo\r\n\r\n3. Cy\r\n4. Di\r\n", PLAIN),
        ("1\tAda\n2\tBo\n3\tCy\n4\tDi", PLAIN),
        ("Ada, easy\nBo, Hard\nCy\nDi, medium", LEVELLED),
        ("Ada\tLA\nBo\tHA\nCy\t\nDi\tMA", LEVELLED),
        ("1. Ada (easy)\n2. Bo (hard)\n3. Cy\n4. Di (medium)", LEVELLED),
        ("Ada - support\nBo – extension\nCy\nDi - core", LEVELLED),
        ("Level;Name\neasy;Ada\nhard;Bo\n;Cy\nmedium;Di", LEVELLED),
        ("Ada, Owls\nBo, Foxes\nCy, Owls\nDi, Foxes", GROUPED),
        ("Pupil\tDate of birth\tMaths group\nAda\t1/2/19\tOwls\nBo\t2/3/19\tFoxes", GROUPED[:2]),
        ("Owls:\nAda\nCy\n\nFoxes:\nBo\nDi", [GROUPED[at] for at in (0, 2, 1, 3)]),
        ("Ada, easy, Red\nBo, hard, Blue", [("Ada", "easy", "Red"), ("Bo", "hard", "Blue")]),
        (
            "Ada, easy\nBo, Owls\nCy, hard",
            [("Ada", "easy", ""), ("Bo", "", "Owls"), ("Cy", "hard", "")],
        ),
        ("Ada\tAsh\nBo\tBirch\nCy\tCedar", FULL),
        ("Surname,First name\nAsh,Ada\nBirch,Bo\nCedar,Cy", FULL),
        (
            "Ash, Ada\nBirch, Bo\nAsh, Cy",
            [(one, "", "") for one in ("Ash, Ada", "Birch, Bo", "Ash, Cy")],
        ),
        ("Anne-Marie\nD’Arcy", [("Anne-Marie", "", ""), ("D’Arcy", "", "")]),
        (" \n", []),
    ],
)
def test_a_list_is_read_as_the_teacher_meant_it(pasted, read):
    assert read_class(pasted) == read


@pytest.mark.parametrize(
    "above", ["Autumn report\n\n", "sep=,\n", "Printed,2026-09-01\nBy,Office\n"]
)
def test_what_stands_above_the_header_is_no_child(above):
    table = "Name,Level\nAda,easy\nBo,hard\nCy,easy"
    assert read_class(above + table) == read_class(table)


@pytest.mark.parametrize(
    ("pasted", "read"),
    [
        ("Ada Lee, easy\nDan Fox medium", [("Ada Lee", "easy"), ("Dan Fox", "medium")]),
        ("Ada LA\nBo HA\nCy", [("Ada", "easy"), ("Bo", "hard"), ("Cy", "")]),
        (
            "Jack MA\nAda Lee\nTom Hard\nBo\nCy",
            [("Jack MA", ""), ("Ada Lee", ""), ("Tom Hard", "")],
        ),
    ],
)
def test_a_level_after_only_a_space_is_read_unless_it_may_be_a_surname(pasted, read):
    assert [one[:2] for one in read_class(pasted)][:3] == read
