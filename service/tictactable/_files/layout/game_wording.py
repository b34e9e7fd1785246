"""Puts a layout of a file of games into options, and its first game into a sentence."""

from tictactable._errors import quote
from tictactable._files.games.records import GameLayout, GameRecord
from tictactable._files.layout.options import NO_COLUMN, OptionValues
from tictactable._files.sample import Sample
from tictactable._games import CLASSIC
from tictactable._notation.symbols import Marks

_MOVES_SHOWN = 20
_RESULTS = {"drawn": "drawn", "playing": "unfinished"}
_PLAIN_FIELDS = ("board_after", "mixed", "newest_first", "first", "turn")
_OPTIONAL_ROLES = ("board", "id", "ply", "turn", "first", "valid")


def options_for(layout: GameLayout, sample: Sample, marks: Marks | None) -> list[OptionValues]:
    """Return some ways to ask for a layout, the shortest first. `marks` are the user's own.

    The longer ways also rule out the columns that the layout does not use.
    """
    name = sample.name
    values: dict[str, object] = {"moves_column": name(layout.moves)}
    if layout.shape == "move" and len(layout.moves) == 2:
        values = {"row_column": name(layout.moves[:1]), "col_column": name(layout.moves[1:])}
    if layout.moves_as != "cells":
        values["moves_as"] = layout.moves_as
    if layout.board:
        values["board_column"] = name(layout.board)
    for field, value in layout._asdict().items():
        if field.endswith("_column") and value is not None:
            values[field] = name([value])
        elif field in _PLAIN_FIELDS and value:
            values[field] = value
    if layout.marks and layout.marks.x != "x":
        marks = layout.marks
    if marks:
        values["marks"] = marks
    if layout.base is not None:
        values["squares" if layout.base else "indexes"] = True
    if layout.game is not CLASSIC:
        values["game"] = layout.game

    ways: list[OptionValues] = [values]
    if layout.zero_is_x:
        ways.append(values | {"marks": Marks("0", "1", "-1")})
    stated = {option.removesuffix("_column") for option in values}  # `--turn` states the turn too
    unused = [f"{role}_column" for role in _OPTIONAL_ROLES if role not in stated]
    ways += [values | {option: NO_COLUMN} for option in unused]
    return [*ways, values | dict.fromkeys(unused, NO_COLUMN) | {"moves_as": layout.moves_as}]


def describe_first_game(records: list[GameRecord], layout: GameLayout) -> str:
    """Return a sentence that gives the first game that has any moves, or the first lone move."""
    record = next((each for each in records if each.played.steps), records[0])
    steps, end, error = record.played
    moves = []
    for step in steps[:_MOVES_SHOWN]:
        cell = (
            "?" if step.action is None else layout.game.format_move(step.action, layout.base or 0)
        )
        moves.append(step.before.turn + cell + ("" if step.is_legal else " (illegal)"))
    text = " ".join(moves) + (" ..." if len(steps) > _MOVES_SHOWN else "")
    if record.stands_alone and steps:
        return f"The first move is {text} on {quote(steps[0].before.board)}."
    status, winner, _ = end.ending
    result = f"won by {winner}" if winner else _RESULTS[status]
    board = quote(end.position.board)
    return (
        f"The first game is {text}, which gives {board} ({'then an error' if error else result})."
    )
