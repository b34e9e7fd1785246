"""The answers of one `POST /analyze`, worked out in turns with the worker's other requests."""

import time
from collections.abc import Iterator

from tictactable._answers.analysis import answer
from tictactable._answers.answer import Answer
from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import read_options, read_question
from tictactable._errors import BadBoard, Error
from tictactable._table.lookup import table_for
from tictactable._web.bodies import Failure, Results, failure

MAX_DIAGNOSES = 200  # later bad boards get their code and a general message
_TURN_SECONDS = 0.005
_PAUSE_SECONDS = 0.0001  # gevent's sleep(0) would not look for new requests


def results(items: list[object], shared: dict[str, object]) -> Results:
    """Each item's answer or error. An item is a board, or a whole question."""
    options = read_options(**shared)
    table_for(options.game)  # a fault that all items share is the request's
    repeatable = is_repeatable(options.level, options.seed)
    seen: dict[str, Answer | Failure] = {}  # a full batch has more boards than 3x3 has positions
    unreadable = 0

    def result(item: object) -> Answer | Failure:
        nonlocal unreadable
        own = item if isinstance(item, dict) else {"board": item}
        try:
            return answer(*read_question(shared | own, diagnose=unreadable < MAX_DIAGNOSES))
        except Error as error:
            if isinstance(error, BadBoard):
                unreadable += 1
            return failure(error)

    found = []
    for item in _in_turns(items):
        if repeatable and isinstance(item, str):
            if item not in seen:
                seen[item] = result(item)
            found.append(seen[item])
        else:
            found.append(result(item))
    return Results(found)


def _in_turns(items: list[object]) -> Iterator[object]:
    """The items, with a pause for other requests whenever the work on them has taken a turn."""
    turn_began = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - turn_began > _TURN_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            turn_began = time.monotonic()
