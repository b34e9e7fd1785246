"""The OpenAPI 3.1 description of the service.

It suits generated clients: they send every default (so `first` and `turn` have none), refuse keys
that are not listed (so responses allow more), and take a plain `integer` as 32 bits.
"""

from typing import Any, get_args

from tictactable._answers.grades import Grade
from tictactable._answers.levels import MAX_SEED, Level
from tictactable._answers.reasons import Reason
from tictactable._games import Player, Status
from tictactable._table.entry import Outcome
from tictactable._version import __version__
from tictactable._web.incoming import MAX_BOARDS
from tictactable._web.pages import FILES
from tictactable._web.replies import JSON, STATUS

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_INTEGER: Schema = {"type": "integer"}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _words(literal: object) -> Schema:
    return {"type": "string", "enum": list(get_args(literal))}


def _about(schema: Schema, description: str) -> Schema:
    return {**schema, "description": description}


def _record(**fields: Schema) -> Schema:
    """An object in a response: it has all of these keys, and may gain others."""
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": True,
    }


_OPTIONS = {
    "first": _about(_ref("Player"), "Who started the game. X is assumed, unless turn is given."),
    "turn": _about(_ref("Player"), "Who moves now. By default it follows from the counts."),
    "marks": _about(_TEXT, "The symbols for X, O and empty, such as 1,2,0. Numbers need it."),
    "game": _about(_TEXT, "ROWSxCOLS[-kK][-misere]; 3x3 by default.") | {"examples": ["3x3"]},
    "level": _about(_ref("Level"), "Who chooses the move; perfect by default."),
    "seed": _about(_INTEGER, "The same question and seed always give the same move.")
    | {"format": "int64", "minimum": 0, "maximum": MAX_SEED},
}
_JSON_OPTIONS = {name: _or_null(schema) for name, schema in _OPTIONS.items()}
_JSON_OPTIONS["marks"] = {"anyOf": [_OPTIONS["marks"], _list({}), {"type": "null"}]}
_BOARD = _about(_TEXT, "The cells, row by row from the top left.") | {"examples": ["XX..O...."]}
_STATE = {
    "board": _TEXT,
    "turn": _or_null(_ref("Player")),
    "status": _ref("Status"),
    "winner": _or_null(_ref("Player")),
    "line": _about(_list(_INTEGER), "Every cell of every completed line."),
}
_VALUE = {"outcome": _ref("Outcome"), "plies": _INTEGER, "traps": _INTEGER}

_SCHEMAS = {
    "Player": _words(Player),
    "Level": _words(Level),
    "Grade": _words(Grade),
    "Status": _words(Status),
    "Outcome": _about(_words(Outcome), "Under perfect play, always for the side to move."),
    "Question": {
        "type": "object",
        "properties": {"board": {"anyOf": [_BOARD, _list({}), _INTEGER]}, **_JSON_OPTIONS},
        "required": ["board"],
    },
    "Boards": _about(_list({}), "Each is a board, or a Question. A bad one gets its own error.")
    | {"maxItems": MAX_BOARDS, "examples": [["XX..O....", {"board": "XX.OO....", "turn": "O"}]]},
    "Batch": {
        "type": "object",
        "properties": {"boards": _ref("Boards"), **_JSON_OPTIONS},
        "required": ["boards"],
    },
    "Results": _record(results=_list({"oneOf": [_ref("Answer"), _ref("Failure")]})),
    "MoveValue": _record(index=_INTEGER, **_VALUE),
    "Move": _record(
        index=_about(_INTEGER, "The cell, counted from 0."),
        square=_about(_INTEGER, "The cell, counted from 1."),
        row=_INTEGER,
        col=_INTEGER,
        **_VALUE,
        reason=_about(_TEXT, f"One of {', '.join(get_args(Reason))}. More may be added."),
        explanation=_TEXT,
    ),
    "After": _record(**_STATE),
    "Answer": _record(
        game=_TEXT,
        canonical=_about(_TEXT, "The rotation or reflection of the board that sorts first."),
        **_STATE,
        outcome=_or_null(_ref("Outcome")),
        plies=_about(_INTEGER, "Marks still to be placed under perfect play."),
        move=_or_null(_ref("Move")),
        after=_or_null(_ref("After")),
        best_moves=_about(_list(_INTEGER), "The moves that keep the outcome and the plies."),
        safe_moves=_about(_list(_INTEGER), "The moves that keep the outcome."),
        moves=_list(_ref("MoveValue")),
        continuation=_about(_list(_INTEGER), "The table playing itself to the end."),
    ),
    "GradedMove": _record(
        player=_ref("Player"),
        index=_INTEGER,
        grade=_ref("Grade"),
        best_moves=_list(_INTEGER),
        explanation=_TEXT,
    ),
    "Review": _record(
        moves=_list(_ref("GradedMove")), status=_ref("Status"), winner=_or_null(_ref("Player"))
    ),
    "Game": _record(game=_TEXT, outcome=_ref("Outcome"), plies=_INTEGER),
    "Games": _record(games=_list(_ref("Game"))),
    "Health": _record(status=_TEXT, version=_TEXT),
    "Problem": _record(
        code=_about(_TEXT, f"One of {', '.join(STATUS)}. More may be added."), message=_TEXT
    ),
    "Failure": _record(error=_ref("Problem")),
}


def _operation(name: str, summary: str, gives: Schema, media: str = JSON, **more: object) -> Schema:
    failure = {"description": "An error.", "content": {JSON: {"schema": _ref("Failure")}}}
    responses = {"200": {"description": summary, "content": {media: {"schema": gives}}}}
    responses |= {str(status): failure for status in (400, 404, 413, 503)}
    return {"operationId": name, "summary": summary, "responses": responses, **more}


def _query(required: str = "", **parameters: Schema) -> list[Schema]:
    return [
        {"name": name, "in": "query", "required": name == required, "schema": schema}
        for name, schema in parameters.items()
    ]


def _body(schema: Schema) -> Schema:
    return {"required": True, "content": {JSON: {"schema": schema}}}


def document() -> Schema:
    move = "The answer for a board."
    paths = {
        "/move": {
            "get": _operation(
                "getMove",
                move,
                _ref("Answer"),
                parameters=_query("board", board=_BOARD, **_OPTIONS),
            ),
            "post": _operation(
                "postMove", move, _ref("Answer"), requestBody=_body(_ref("Question"))
            ),
        },
        "/analyze": {
            "post": _operation(
                "postAnalyze",
                "An answer or an error for each board, in order.",
                _ref("Results"),
                requestBody=_body({"oneOf": [_ref("Batch"), _ref("Boards")]}),
            )
        },
        "/review": {
            "get": _operation(
                "getReview",
                "A grade for each move of a game. Send moves or squares.",
                _ref("Review"),
                parameters=_query(
                    moves=_about(_TEXT, "Indexes, from 0.") | {"examples": ["4,1,0"]},
                    squares=_about(_TEXT, "Squares, from 1, such as 5,2,1."),
                    first=_OPTIONS["first"],
                    game=_OPTIONS["game"],
                ),
            )
        },
        "/games": {"get": _operation("getGames", "The built games.", _ref("Games"))},
        "/health": {"get": _operation("getHealth", "Whether it can answer.", _ref("Health"))},
        "/openapi.json": {"get": _operation("getOpenapi", "This document.", {"type": "object"})},
    }
    for path, file in FILES.items():
        paths[path] = {"get": _operation(file.operation, file.about, _TEXT, file.media)}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "tictactable",
            "version": __version__,
            "description": "Perfect tic-tac-toe play, looked up in a precomputed table.",
        },
        "paths": paths,
        "components": {"schemas": _SCHEMAS},
    }
