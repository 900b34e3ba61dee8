"""Model-written pastes, whose writers had not seen the reader. None may be misread in silence."""

import json

import pytest

from games.lists.kinds import KINDS
from games.lists.reading import preview
from tests.lists.tables import PASTES

CASES = [json.loads(line) for line in (PASTES / "blind.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_it_is_read_rightly_or_someone_is_asked(case):
    reading = preview(case["text"], KINDS[case["kind"]])
    if reading.doubt or any(one.fault and not one.out for one in reading.judged):
        assert case["may_ask"]
    elif case["kind"] == "words":
        assert [row["word"] for row in reading.rows] == case["rows"]
        assert {"clue" in row for row in reading.rows} == {case["has_clues"]}
    else:
        read = [(row["question"], row["answer"].lower()) for row in reading.rows]
        assert read == [(question, answer.lower()) for question, answer in case["rows"]]
