"""The JSON routes. Each reads the request, calls the library, and wraps the result."""

import time
from collections.abc import Iterator
from functools import cache

import msgspec
from flask import Blueprint, Response, current_app, request

from tictactable._answers.analysis import build_answer
from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import (
    Options,
    Question,
    check_names,
    read_options,
    read_question,
)
from tictactable._answers.review import review_question
from tictactable._errors import BadBoard, BadParameter, BadTable, Error, Parameter, TooLarge
from tictactable._table.folders import built_games
from tictactable._table.lookup import check_tables, table_for
from tictactable._version import __version__
from tictactable._web import incoming, openapi
from tictactable._web.incoming import MAX_BOARDS
from tictactable._web.responses import (
    BuiltGame,
    ErrorBody,
    GameList,
    Health,
    error_body,
    json_reply,
)

api = Blueprint("api", __name__)

MAX_DIAGNOSES = 200  # later bad boards get their code and a general message
_HEALTH_SECONDS = 0.25  # for checking the blocks of large tables, in one request
_SLICE_SECONDS = 0.005
_PAUSE_SECONDS = 0.0001  # gevent's sleep(0) would not look for new requests

_Result = msgspec.Raw | ErrorBody


@api.get("/move")
def get_move() -> Response:
    """Answer for the position in the query."""
    question = read_question(incoming.query_parameters(request))
    cacheable = is_repeatable(question.options.level, question.options.seed)
    return json_reply(build_answer(*question).to_dict(), cacheable=cacheable)


@api.post("/move")
def post_move() -> Response:
    """Answer for the position in the body."""
    question = read_question(incoming.posted_parameters(request, example='{"board": "XX..O...."}'))
    return json_reply(build_answer(*question).to_dict(), cacheable=False)


@api.post("/analyze")
def analyze() -> Response:
    """Answer for each board of a batch."""
    example = '{"boards": ["XX..O....", "....X...."]}'
    body = incoming.json_body(request, example)
    given = body if isinstance(body, dict) else {"boards": body}
    pairs = [*incoming.query_parameters(request).items(), *given.items()]
    shared = check_names(incoming.merge_parameters(pairs), ("boards", *Options._fields))
    boards = shared.pop("boards", None)
    if not isinstance(boards, list):
        raise BadParameter(Parameter("boards"), f" must be a list, as in {example}.")
    if len(boards) > MAX_BOARDS:
        raise TooLarge(f"{len(boards):,} boards came. Send at most {MAX_BOARDS:,} at a time.")
    return json_reply({"results": _answer_batch(boards, shared)}, cacheable=False)


@api.get("/review")
def get_review() -> Response:
    """Review the game in the query."""
    review = review_question(incoming.query_parameters(request))
    return json_reply(review.to_dict(), cacheable=True)


@api.post("/review")
def post_review() -> Response:
    """Review the game in the body."""
    parameters = incoming.posted_parameters(request, example='{"moves": [4, 1, 0]}')
    return json_reply(review_question(parameters).to_dict(), cacheable=False)


@api.get("/games")
def games() -> Response:
    """List the games that have a sound table."""
    check_names(incoming.query_parameters(request), ())
    found = []
    for game in built_games():
        try:
            start = build_answer(game.start(), Options(game=game))
        except BadTable as error:  # one damaged table must not hide the others
            current_app.logger.warning("%s", error)
        else:
            assert start.outcome  # no game is over before its first move
            found.append(BuiltGame(game.name, start.outcome, start.plies, game.rule))
    return json_reply(GameList(found), cacheable=False)


@api.get("/health")
def health() -> Response:
    """Report that the service can answer, which needs every built table to be sound."""
    check_tables(_HEALTH_SECONDS)
    return json_reply(Health("ok", __version__), cacheable=False)


@api.get("/openapi.json")
def openapi_document() -> Response:
    """Describe the JSON routes."""
    return json_reply(openapi.document(request.script_root), cacheable=True)


def _answer_batch(items: list[object], shared: dict[str, object]) -> list[_Result]:
    """Return each item's answer or error. An item is a board, or a whole question."""
    options = read_options(**shared)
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
    for item in _with_pauses(items):
        if texts_are_repeatable and isinstance(item, str):
            if item not in results_by_text:
                results_by_text[item] = result(item)
            found.append(results_by_text[item])
        else:
            found.append(result(item))
    return found


def _encoded_answer(question: Question) -> msgspec.Raw:
    """Return an answer as JSON text, which takes far less room in a batch than its dicts would."""
    return msgspec.Raw(msgspec.json.encode(build_answer(*question).to_dict()))


def _with_pauses(items: list[object]) -> Iterator[object]:
    """Yield the items, pausing every few milliseconds so that other requests get served."""
    slice_began = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - slice_began > _SLICE_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            slice_began = time.monotonic()
