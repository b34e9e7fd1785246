"""The JSON routes. Each one reads the request, asks a lower floor, and wraps the result."""

from flask import Blueprint, Response, current_app, request

from .._answers.analysis import answer
from .._answers.question import Options, known, read_question
from .._rules.errors import BadParameter, BadTable
from .._rules.game import CLASSIC
from .._rules.position import Position
from .._table.folders import built_games
from .._table.lookup import table_for
from .._version import __version__
from . import incoming, openapi
from .replies import json_reply

api = Blueprint("api", __name__)


@api.get("/move")
def get_move() -> Response:
    position, options = read_question(incoming.query(request))
    return json_reply(answer(position, options).to_dict(), cacheable=True)


@api.post("/move")
def post_move() -> Response:
    example = '{"board": "XX..O...."}'
    body = incoming.json_body(request, example)
    if not isinstance(body, dict):
        raise BadParameter(f"The body must be a JSON object, such as {example}.")
    question = read_question(incoming.merged([*incoming.query(request).items(), *body.items()]))
    return json_reply(answer(*question).to_dict(), cacheable=False)


@api.get("/games")
def games() -> Response:
    known(incoming.query(request), ())
    found = []
    for game in built_games():
        try:
            start = answer(Position.start(game), Options(game=game))
        except BadTable as error:  # one damaged table must not hide the others
            current_app.logger.warning("%s", error)
        else:
            found.append({"game": game.name, "outcome": start.outcome, "plies": start.plies})
    return json_reply({"games": found}, cacheable=False)


@api.get("/health")
def health() -> Response:
    table_for(CLASSIC)
    return json_reply({"status": "ok", "version": __version__}, cacheable=False)


@api.get("/openapi.json")
def openapi_document() -> Response:
    return json_reply(openapi.document(), cacheable=True)
