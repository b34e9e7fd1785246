"""The answers of one `POST /analyze`, worked out in turns with the worker's other requests."""

import time
from collections.abc import Iterator

from .._answers.analysis import answer
from .._answers.question import read_question
from .._rules.errors import BadBoard, Error
from .replies import to_json

MAX_DIAGNOSES = 200  # later bad boards get their code and a general message
_TURN_SECONDS = 0.005


def results(items: list[object], shared: dict[str, object]) -> Iterator[str]:
    """The JSON of each item's answer or error. An item is a board, or a whole question."""
    unreadable = 0
    turn_began = time.monotonic()
    for item in items:
        own = item if isinstance(item, dict) else {"board": item}
        try:
            question = read_question(shared | own, diagnose=unreadable < MAX_DIAGNOSES)
            yield to_json(answer(*question).to_dict())
        except Error as error:
            unreadable += isinstance(error, BadBoard)
            yield to_json(error.to_dict())
        if time.monotonic() - turn_began > _TURN_SECONDS:
            time.sleep(0.0001)  # gevent's sleep(0) would not look for new requests
            turn_began = time.monotonic()
