"""Which of the reader's questions a host has to look at."""

import pytest

from seethrough.packs.reader import read

PAIRS = [("le poisson", "fish"), ("la fleur", "flower"), ("le chat", "cat"), ("un arbre", "tree")]


def doubts(text):
    return [question.code for question in read(text.encode()).questions if not question.sure]


@pytest.mark.parametrize("between", [" - ", "\t", ", ", " = ", ": ", ";"])
def test_a_plain_list_of_pairs_raises_no_doubt_but_can_be_read_another_way(between):
    text = "\n".join(map(between.join, PAIRS))
    assert doubts(text) == []
    turned = read(text.encode(), answers={"answer_column": "2"})
    assert turned.enigmas[0].answer == "fish"
    assert all(question.sure for question in turned.questions)


def test_a_row_that_is_left_out_or_unlike_the_rest_is_a_doubt():
    assert doubts("zebra\nquince, fig\nwalrus") == ["layout"]
    assert "header" in doubts("\n".join(map(",".join, [("French", "English"), *PAIRS])))


def test_a_column_that_would_win_turns_is_a_doubt():
    assert doubts("cat,Animal,kitty\ndog,Animal,hound\npig,Animal,hog") == ["also_column"]
