"""The OpenAPI 3.1 description of the JSON routes.

It suits generated clients: they send every default (so `first` and `turn` have none), refuse keys
that are not listed (so responses allow more), and take a plain `integer` as 32 bits.
"""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints
from urllib.parse import quote

from msgspec import UnsetType

from tictactable._answers.answer import After, Answer, GradedMove, Move, MoveValue
from tictactable._answers.json_data import OPTIONAL_KEYS
from tictactable._answers.levels import DIAL, MAX_SEED, LevelName
from tictactable._answers.mistakes import MistakeKind
from tictactable._answers.reasons import Reason
from tictactable._answers.review import Review
from tictactable._answers.steps import Grade
from tictactable._errors import BoardProblem, MoveProblem
from tictactable._games import MAX_SMALL_CELLS, Player, Status
from tictactable._notation.moves import MAX_MOVES
from tictactable._table.entry import Outcome
from tictactable._version import __version__
from tictactable._web import incoming
from tictactable._web.responses import (
    JSON,
    STATUS,
    BatchResults,
    BuiltGame,
    ErrorBody,
    ErrorDetail,
    GameList,
    Health,
)

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_INTEGER: Schema = {"type": "integer"}
_OBJECT: Schema = {"type": "object"}
_ONE_MOVE = [_INTEGER, _OBJECT]

# The types that have a schema of their own, by its name.
_ENUMS = {
    "Player": Player,
    "Level": LevelName,
    "Grade": Grade,
    "Status": Status,
    "Outcome": Outcome,
}
_RECORDS: dict[str, type] = {
    "Answer": Answer,
    "Move": Move,
    "MoveValue": MoveValue,
    "After": After,
    "Review": Review,
    "GradedMove": GradedMove,
    "Results": BatchResults,
    "Games": GameList,
    "Game": BuiltGame,
    "Health": Health,
    "Failure": ErrorBody,
    "Problem": ErrorDetail,
}
_NAMES = {kind: name for name, kind in (_ENUMS | _RECORDS).items()}

_DESCRIPTIONS = {
    "Outcome": "Under perfect play, always for the side to move.",
    "Answer.canonical": "The rotation or reflection of the board that sorts first.",
    "line": "Every cell of every completed line.",
    "order": "In 3x3-vanishing: the marked cells, oldest first.",
    "action": "In games without end: the index, or for a slide 9 * (source + 1) + index.",
    "source": "In games without end: the cell that the move empties, if any.",
    "Answer.plies": "Moves to the end under perfect play; 0 for a draw without end.",
    "Answer.best_moves": "The moves that keep the outcome and the plies.",
    "Answer.safe_moves": "The moves that keep the outcome.",
    "Answer.continuation": "The table playing itself, to the end or to a repetition.",
    "Answer.played": "The move that play or play_square gave, as /review grades it.",
    "Move.index": "The cell, counted from 0.",
    "Move.square": "The cell, counted from 1.",
    "Move.reason": f"One of {', '.join(get_args(Reason))}. More may be added.",
    "GradedMove.chance": "Whether any legal move would have been a mistake.",
    "GradedMove.kind": f"For a mistake, one of {', '.join(get_args(MistakeKind))}. Otherwise null.",
    "Problem.code": f"One of {', '.join(STATUS)}. More may be added.",
    "Problem.problem": f"With bad_move, one of {', '.join(get_args(MoveProblem))}. "
    f"With impossible_board, one of {', '.join(get_args(BoardProblem))}. More may be added.",
    "Problem.index": "With bad_move: the cell that the move names, from 0, or null.",
}


def _ref(name: str) -> Schema:
    """Return a reference to a named schema."""
    return {"$ref": f"#/components/schemas/{name}"}


def _list(item: Schema) -> Schema:
    """Return the schema of a list of such items."""
    return {"type": "array", "items": item}


def _or_null(*schemas: Schema) -> Schema:
    """Return a schema that allows any of these, and null too."""
    return {"anyOf": [*schemas, {"type": "null"}]}


def _describe(schema: Schema, description: str, **more: object) -> Schema:
    """Return the schema with a description, and any further keywords, added."""
    return {**schema, "description": description, **more}


def _with_known_description(name: str, schema: Schema) -> Schema:
    """Add the description that `_DESCRIPTIONS` has for `Type.key`, or else for the key alone."""
    description = _DESCRIPTIONS.get(name) or _DESCRIPTIONS.get(name.partition(".")[2])
    return _describe(schema, description) if description else schema


def _schema(annotation: Any) -> Schema:
    """Return the schema of a field's type. msgspec's own would leave the enums without names."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if name := _NAMES.get(annotation):
        return _ref(name)
    if annotation is bool:
        return {"type": "boolean"}
    if annotation is int:
        return _INTEGER
    if annotation is str or origin is Literal:  # a set of words with no name is free to grow
        return _TEXT
    if origin in (list, tuple):
        return _list(_schema(arguments[0]))
    if origin in (Union, UnionType):
        choices = [_schema(each) for each in arguments if each not in (NoneType, UnsetType)]
        schema = choices[0] if len(choices) == 1 else {"oneOf": choices}
        return _or_null(schema) if NoneType in arguments else schema
    raise TypeError(f"{annotation} has no schema. If it is a dataclass, add it to _RECORDS.")


def _enum(literal: object, name: str) -> Schema:
    """Return the schema of a `Literal` type."""
    return _with_known_description(name, {"type": "string", "enum": list(get_args(literal))})


def _record(record: type, name: str) -> Schema:
    """Return the schema of a dataclass in a response. More keys may come."""
    types = get_type_hints(record)
    if record is Review:
        del types["game"]
    # Where these would be null, they are left out.
    never_null = {"order": tuple[int, ...], "played": GradedMove}
    types |= {key: kind for key, kind in never_null.items() if key in types}
    optional = [*OPTIONAL_KEYS, "played", *[k for k in types if UnsetType in get_args(types[k])]]
    return {
        "type": "object",
        "properties": {
            key: _with_known_description(f"{name}.{key}", _schema(types[key])) for key in types
        },
        "required": [key for key in types if key not in optional],
        "additionalProperties": True,
    }


_OPTIONS = {
    "first": _describe(_ref("Player"), "Who started the game. X is assumed, unless turn is given."),
    "turn": _describe(_ref("Player"), "Who moves now. By default it follows from the counts."),
    "marks": _describe(_TEXT, "The symbols for X, O and empty, such as 1,2,0. Numbers need it."),
    "game": _describe(
        _TEXT,
        "ROWSxCOLS[-kK][-misere], or one that /games lists; 3x3 by default.",
        examples=["3x3"],
    ),
    "level": _describe(
        {"anyOf": [_ref("Level"), _INTEGER | {"minimum": 0, "maximum": max(DIAL)}]},
        "Who chooses the move, by name or from 0 (random) to 100 (perfect); perfect by default.",
    ),
    "seed": _describe(
        _INTEGER,
        "The same question and seed always give the same move.",
        format="int64",
        minimum=0,
        maximum=MAX_SEED,
    ),
    "order": _describe(_TEXT, "In 3x3-vanishing: the board's marked cells, oldest first, from 0."),
}
_JSON_OPTIONS = {name: _or_null(schema) for name, schema in _OPTIONS.items()}
_JSON_OPTIONS["marks"] = _or_null(_OPTIONS["marks"], _list({}))
_JSON_OPTIONS["order"] = _or_null(_OPTIONS["order"], _list({}), *_ONE_MOVE)
_BOARD = _describe(_TEXT, "The cells, row by row from the top left.", examples=["XX..O...."])
_MOVES = {
    "moves": _describe(
        _TEXT, "Moves counted from 0, such as 4,1,0 or b2,b1,a1. It may be repeated."
    ),
    "squares": _describe(_TEXT, "In place of moves: the same counted from 1, such as 5,2,1."),
}
_MOVE_LIST = _list({}) | {"maxItems": MAX_MOVES}
_JSON_MOVES = {name: _or_null(text, _MOVE_LIST, *_ONE_MOVE) for name, text in _MOVES.items()}
_JSON_MOVES["squares"]["anyOf"] += [_describe({"type": "boolean"}, "Whether moves count from 1.")]
_PLAYS = {
    "play": _describe(_TEXT, "Exactly one move to play after any others, counted from 0."),
    "play_square": _describe(_TEXT, "In place of play: the same counted from 1."),
}
_REVIEW_OPTIONS = ("first", "game")

_REQUESTS = {
    "Question": {
        "type": "object",
        "description": "A board, moves from the empty board, or a board and the moves after it.",
        "properties": {
            "board": _or_null(_BOARD, _list({}), _INTEGER),
            **_JSON_OPTIONS,
            **_JSON_MOVES,
            **{name: _or_null(text, _list({}), *_ONE_MOVE) for name, text in _PLAYS.items()},
        },
        "examples": [{"board": "XX..O...."}, {"moves": [4, 0, 8]}],
    },
    "ReviewQuestion": {
        "type": "object",
        "properties": _JSON_MOVES | {name: _JSON_OPTIONS[name] for name in _REVIEW_OPTIONS},
        "examples": [{"moves": [4, 1, 0]}],
    },
    "Boards": _describe(
        _list({}),
        "Each is a board, or a Question. A bad one gets its own error. "
        f"At most {incoming.MAX_LARGE_BOARDS} may have more than {MAX_SMALL_CELLS} cells.",
        maxItems=incoming.MAX_BOARDS,
        examples=[["XX..O....", {"board": "XX.OO....", "turn": "O"}]],
    ),
    "Batch": {
        "type": "object",
        "properties": {"boards": _ref("Boards"), **_JSON_OPTIONS},
        "required": ["boards"],
    },
}


def _operation(name: str, summary: str, gives: Schema, body: Schema | None = None) -> Schema:
    """Return an operation that responds with `gives` or an error. It may need a JSON body."""
    failure = {"description": "An error.", "content": {JSON: {"schema": _ref("Failure")}}}
    responses = {"200": {"description": summary, "content": {JSON: {"schema": gives}}}}
    responses |= {str(status): failure for status in (400, 404, 413, 503)}
    operation: Schema = {"operationId": name, "summary": summary, "responses": responses}
    if body:
        operation["requestBody"] = {"required": True, "content": {JSON: {"schema": body}}}
    return operation


def _cacheable_get(name: str, summary: str, gives: Schema, **query: Schema) -> Schema:
    """Return an operation with optional query parameters, an ETag and a 304 response."""
    operation = _operation(name, summary, gives)
    etag = {"headers": {"ETag": _describe({"schema": _TEXT}, "Absent if the answer may differ.")}}
    operation["responses"]["200"] |= etag
    operation["responses"]["304"] = _describe(etag, "The ETag in If-None-Match still holds.")
    parameters = [_parameter(key, "query", schema) for key, schema in query.items()]
    return operation | {"parameters": [*parameters, _parameter("If-None-Match", "header", _TEXT)]}


def _parameter(name: str, place: str, schema: Schema) -> Schema:
    """Return the description of an optional parameter in the query or in a header."""
    return {"name": name, "in": place, "required": False, "schema": schema}


def document(prefix: str) -> Schema:
    """Return the OpenAPI document. `prefix` is the path that the app is mounted under, if any."""
    move = "The answer for a board, or for the position that moves reach."
    review = "A grade for each move of a game. Send moves or squares."
    batch = "An answer or an error for each board, in order."
    batch_body = {"oneOf": [_ref("Batch"), _ref("Boards")]}
    move_query = {"board": _BOARD} | _OPTIONS | _MOVES | _PLAYS
    review_query = _MOVES | {name: _OPTIONS[name] for name in _REVIEW_OPTIONS}
    paths = {
        "/move": {
            "get": _cacheable_get("getMove", move, _ref("Answer"), **move_query),
            "post": _operation("postMove", move, _ref("Answer"), _ref("Question")),
        },
        "/analyze": {"post": _operation("postAnalyze", batch, _ref("Results"), batch_body)},
        "/review": {
            "get": _cacheable_get("getReview", review, _ref("Review"), **review_query),
            "post": _operation("postReview", review, _ref("Review"), _ref("ReviewQuestion")),
        },
        "/games": {"get": _operation("getGames", "The built games.", _ref("Games"))},
        "/health": {"get": _operation("getHealth", "Whether it can answer.", _ref("Health"))},
        "/openapi.json": {"get": _cacheable_get("getOpenapi", "This document.", _OBJECT)},
    }
    enums = {name: _enum(literal, name) for name, literal in _ENUMS.items()}
    records = {name: _record(record, name) for name, record in _RECORDS.items()}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "tictactable",
            "version": __version__,
            "description": "Perfect tic-tac-toe play, looked up in a precomputed table.",
        },
        "servers": [{"url": quote(prefix) or "/"}],
        "paths": paths,
        "components": {"schemas": enums | _REQUESTS | records},
    }
