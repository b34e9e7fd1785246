"""The JSON routes. Each reads the request, calls the library, and wraps the result."""

from flask import Blueprint, Response, current_app, request

from tictactable._answers.analysis import build_answer
from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import (
    Options,
    check_names,
    read_question,
)
from tictactable._answers.review import review_question
from tictactable._errors import BadParameter, BadTable, Parameter
from tictactable._table.folders import built_games
from tictactable._table.lookup import check_tables
from tictactable._version import __version__
from tictactable._web import incoming, openapi
from tictactable._web.batch import answer_batch
from tictactable._web.responses import (
    BuiltGame,
    GameList,
    Health,
    json_reply,
)

api = Blueprint("api", __name__)

_HEALTH_SECONDS = 0.25  # for checking the blocks of large tables, in one request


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
    return json_reply({"results": answer_batch(boards, shared)}, cacheable=False)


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
    is_covered = check_tables(_HEALTH_SECONDS)
    return json_reply(Health("ok" if is_covered else "checking", __version__), cacheable=False)


@api.get("/openapi.json")
def openapi_document() -> Response:
    """Describe the JSON routes."""
    return json_reply(openapi.document(request.script_root), cacheable=True)
