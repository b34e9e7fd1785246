"""The JSON routes. Each one reads the request, asks a lower floor, and wraps the result."""

from flask import Blueprint, Response, current_app, request

from tictactable._answers.analysis import answer
from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import Options, known, read_question
from tictactable._answers.review import review_question
from tictactable._errors import BadParameter, BadTable, Setting, TooLarge
from tictactable._games import CLASSIC
from tictactable._table.folders import built_games
from tictactable._table.lookup import table_for
from tictactable._version import __version__
from tictactable._web import bulk, incoming, openapi
from tictactable._web.bodies import BuiltGame, Games, Health
from tictactable._web.incoming import MAX_BOARDS
from tictactable._web.replies import json_reply

api = Blueprint("api", __name__)


@api.get("/move")
def get_move() -> Response:
    position, options = read_question(incoming.query(request))
    cacheable = is_repeatable(options.level, options.seed)
    return json_reply(answer(position, options), cacheable=cacheable)


@api.post("/move")
def post_move() -> Response:
    question = read_question(incoming.posted(request, example='{"board": "XX..O...."}'))
    return json_reply(answer(*question), cacheable=False)


@api.post("/analyze")
def analyze() -> Response:
    example = '{"boards": ["XX..O....", "....X...."]}'
    body = incoming.json_body(request, example)
    given = body if isinstance(body, dict) else {"boards": body}
    pairs = [*incoming.query(request).items(), *given.items()]
    shared = known(incoming.merged(pairs), ("boards", *Options._fields))
    boards = shared.pop("boards", None)
    if not isinstance(boards, list):
        raise BadParameter(Setting("boards"), f" must be a list, as in {example}.")
    if len(boards) > MAX_BOARDS:
        raise TooLarge(f"{len(boards):,} boards came. Send at most {MAX_BOARDS:,} at a time.")
    return json_reply(bulk.results(boards, shared), cacheable=False)


@api.get("/review")
def get_review() -> Response:
    return json_reply(review_question(incoming.query(request)), cacheable=True)


@api.post("/review")
def post_review() -> Response:
    parameters = incoming.posted(request, example='{"moves": [4, 1, 0]}')
    return json_reply(review_question(parameters), cacheable=False)


@api.get("/games")
def games() -> Response:
    known(incoming.query(request), ())
    found = []
    for game in built_games():
        try:
            start = answer(game.start(), Options(game=game))
        except BadTable as error:  # one damaged table must not hide the others
            current_app.logger.warning("%s", error)
        else:
            assert start.outcome  # no game is over before its first move
            found.append(BuiltGame(game.name, start.outcome, start.plies, game.rule))
    return json_reply(Games(found), cacheable=False)


@api.get("/health")
def health() -> Response:
    table_for(CLASSIC)
    return json_reply(Health("ok", __version__), cacheable=False)


@api.get("/openapi.json")
def openapi_document() -> Response:
    return json_reply(openapi.document(request.script_root), cacheable=True)
