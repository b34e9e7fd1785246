"""Answers the items of one request to `/analyze`."""

from contextlib import suppress
from functools import cache

import msgspec

from tictactable._answers.analysis import build_answer
from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import Options, Question, is_absent, read_options, read_question
from tictactable._errors import BadBoard, BadParameter, Error, TooLarge
from tictactable._games import MAX_SMALL_CELLS
from tictactable._table.lookup import table_for
from tictactable._web.incoming import MAX_BOARDS, MAX_LARGE_BOARDS
from tictactable._web.responses import ErrorBody, error_body

MAX_DIAGNOSES = 200  # later bad boards get their code and a general message

_Result = msgspec.Raw | ErrorBody


def answer_batch(items: list[object], shared: dict[str, object]) -> list[_Result]:
    """Return each item's answer or error. An item is a board, or a whole question."""
    options = read_options(**shared)
    _check_count(items, options)
    table_for(options.game)  # a fault that all items share is the request's
    # A full batch has more boards than 3x3 has positions, so texts and positions come again.
    results_by_text: dict[str, _Result] = {}
    cached_answer = cache(_encoded_answer)
    unreadable = 0

    def result(item: object) -> _Result:
        nonlocal unreadable
        parameters = item if isinstance(item, dict) else {"board": item}
        try:
            question = read_question(parameters, options, unreadable < MAX_DIAGNOSES)
            own = question.options
            answer = cached_answer if is_repeatable(own.level, own.seed) else _encoded_answer
            return answer(question)
        except Error as error:
            if isinstance(error, BadBoard):
                unreadable += 1
            return error_body(error)

    found = []
    texts_are_repeatable = is_repeatable(options.level, options.seed)
    for item in items:
        if texts_are_repeatable and isinstance(item, str):
            if item not in results_by_text:
                results_by_text[item] = result(item)
            found.append(results_by_text[item])
        else:
            found.append(result(item))
    return found


def _check_count(items: list[object], options: Options) -> None:
    """Raise an error if there are too many items, or too many of large games."""
    if len(items) > MAX_BOARDS:
        raise TooLarge(f"{len(items):,} boards came. Send at most {MAX_BOARDS:,} at a time.")
    names = [item.get("game") for item in items if isinstance(item, dict)]
    own_games = [name for name in names if not is_absent(name)]
    large = len(items) - len(own_games) if options.game.is_large else 0
    for name in own_games:
        with suppress(BadParameter):  # which will be that item's result
            large += read_options(game=name).game.is_large
    if large > MAX_LARGE_BOARDS:
        raise TooLarge(
            f"{large:,} boards of more than {MAX_SMALL_CELLS} cells came. "
            f"Send at most {MAX_LARGE_BOARDS} of those at a time."
        )


def _encoded_answer(question: Question) -> msgspec.Raw:
    """Return an answer as JSON text, which takes far less room in a batch than its dicts would."""
    return msgspec.Raw(msgspec.json.encode(build_answer(*question).to_dict()))
