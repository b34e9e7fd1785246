"""Grades a language model's reply to one position."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tictactable._answers.json_data import as_json
from tictactable._answers.question import read_options
from tictactable._answers.review import graded_move
from tictactable._answers.steps import Grade, Problem, problem_of
from tictactable._errors import BadMove, BadParameter, quote
from tictactable._notation.actions import IllegalTry, legal_action
from tictactable._notation.replies import find_move, read_pattern


@dataclass(frozen=True)
class GradedReply:
    """A reply's move and its grade. `index` and `action` are None if it names no cell."""

    grade: Grade | Literal["illegal"]
    index: int | None
    action: int | None
    problem: Problem | None  # why it is illegal
    explanation: str

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as JSON data."""
        return as_json(self)


def grade_reply(
    board: object,
    reply: object,
    *,
    base: int,
    pattern: str | re.Pattern[str] | None = None,
    turn: str | None = None,
    first: str | None = None,
    order: object = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
) -> GradedReply:
    r"""Grade the move in a reply, which is all of it, its last marked answer or else its ending.

    An answer is marked as in `\boxed{5}`, `<answer>5</answer>` or `Answer: 5`. With a `pattern`,
    the move is instead the first group of that regular expression's last match. `base` says
    whether the reply counts cells from 0 or from 1. No reply raises an error: one with no legal
    move is graded `illegal`, and its `problem` is `no_move`, `off_board` or `not_allowed`.

    >>> graded = grade_reply("X........", "A corner loses.\nAnswer: 5", base=1)
    >>> graded.grade, graded.index
    ('best', 4)
    """
    if base not in (0, 1):
        raise BadParameter(f"base must be 0 or 1, as your prompt counts cells, not {quote(base)}.")
    position = read_options(first, turn, marks, game, order=order).position(board)
    rule = None if pattern is None else read_pattern(pattern)
    try:
        move = graded_move(position, legal_action(position, find_move(reply, rule), int(base)))
    except BadMove as error:
        action = error.action if isinstance(error, IllegalTry) else None
        index = None if action is None else position.game.target(action)
        return GradedReply("illegal", index, action, problem_of(error), error.for_player())
    return GradedReply(move.grade, move.index, move.action, None, move.explanation)
