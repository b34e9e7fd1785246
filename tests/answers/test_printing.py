"""`print()` of an answer or a review, and its drawing in a notebook."""

import html
import re

import pytest

from support import invoke
from tictactable import analyze, review


def test_an_answer_is_a_board_with_each_moves_outcome():
    assert str(analyze("XX.OO.X..")).splitlines() == [
        "   X    |   X    |  draw  ",
        "--------+--------+--------",
        "   O    |   O    |[win 1] ",
        "--------+--------+--------",
        "   X    | loss 2 | loss 2 ",
        "",
        "O to move wins in 1 ply with perfect play.",
        "Play square 6 (index 5). Completes the middle row.",
    ]


@pytest.mark.parametrize(
    "question",
    [
        {"moves": ""},
        {"moves": "4", "play": "1"},
        {"moves": "0,3,1,4", "play": "2"},
        {"moves": "4", "first": "O", "level": "random", "seed": 1},
        {"moves": "", "game": "3x3-vanishing"},
        {"moves": "0,1,2,4,3,5,7", "game": "3x3-vanishing"},
        {"moves": "0,1,2,4,5,6", "game": "3x3-sliding"},
    ],
    ids=str,
)
def test_print_gives_what_the_commands_print(question):
    options = [f"--{name}={value}" for name, value in question.items()]
    assert f"{analyze(**question)}\n" == invoke("move", *options).stdout
    shared = {name: question[name] for name in ("first", "game") if name in question}
    command = ["review", question["moves"], *[f"--{name}={each}" for name, each in shared.items()]]
    assert f"{review(question['moves'], **shared)}\n" == invoke(*command).stdout


def test_repr_still_lists_the_fields():
    assert repr(analyze("X........")).startswith("Answer(game='3x3', board='X........'")
    assert repr(review([4])).startswith("Review(moves=(GradedMove(player='X'")


@pytest.mark.parametrize(
    ("make", "cells", "marked"),
    [
        (lambda: analyze("XX.OO.X.."), "X,X,draw,O,O,win 1,X,loss 2,loss 2", [5]),
        (lambda: review([0, 3, 1, 4, 2]), "X,X,X,O,O,6,7,8,9", [0, 1, 2]),
    ],
)
def test_a_notebook_gets_a_table_and_the_same_sentences(make, cells, marked):
    page = make()._repr_html_()
    found = re.findall(r"<td(.*?)>(.*?)</td>", page)
    assert page.count("<tr>") == 3
    assert ",".join(re.sub("<.*?>", "", text) for _, text in found) == cells
    assert [index for index, (style, _) in enumerate(found) if "bold" in style] == marked
    [sentences] = re.findall("<pre>(.*)</pre>", page, re.S)
    assert html.unescape(sentences) == str(make()).partition("\n\n")[2]
