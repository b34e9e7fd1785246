"""Reads the games in a file's rows, once its layout is known."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tictactable._errors import BadMove, BadParameter, Error, TooLarge, pluralize
from tictactable._files.formats.json_walk import is_too_deep
from tictactable._files.layout.options import AGENT_HEADINGS, TURN_HEADINGS, GradeOptions
from tictactable._files.sheet import RowBlock, cell_at, cell_text, is_blank_row
from tictactable._memo import memoize
from tictactable._notation.actions import possible_bases
from tictactable._notation.moves import (
    MAX_MOVES,
    LoggedMove,
    ParsedMove,
    parse_logged_move,
    read_logged_moves,
    read_move,
    without_padding,
)
from tictactable._notation.symbols import is_blank_move, normalize_heading, read_side

_DataRow = tuple[int, list[str], str | None]  # its line, its cells, and why they cannot be trusted

_TOO_LONG = f"The game has over {MAX_MOVES:,} moves."


class GameRecord(NamedTuple):
    """One game, as the file has it."""

    line: int
    id: str | int
    x: str  # the agents, or blank
    o: str
    moves: Sequence[LoggedMove]
    agents: Sequence[str] = ()  # who made each move, where the file says it move by move
    fault: Error | None = None  # why there are no more moves


class GameLayout(NamedTuple):
    """Which columns of a file of games hold what. One of `cell`, `run` and `move` has the moves."""

    cell: int | None = None  # a game a row, with its moves in this column
    run: slice | None = None  # a game a row, with a move in each of these columns
    order: Sequence[int] = ()  # of the places in the run, if its headings are not in turn
    move: tuple[int, ...] = ()  # a move a row: its cell, or its row and column
    source: int | None = None  # and, for a slide, the cell that it comes from
    id: int | None = None
    x: int | None = None
    o: int | None = None
    turn: int | None = None
    agent: int | None = None
    width: int = 0  # of a sound row
    data_after: int = 0  # the last line of the title and header


def read_records(
    blocks: Iterable[RowBlock], layout: GameLayout, request: GradeOptions
) -> Iterator[GameRecord]:
    """Yield the games that the rows give under a layout."""
    rows = (
        (line, row, block.faults.get(line))
        for block in blocks
        for line, row in zip(block.lines, block.rows, strict=True)
        if line > layout.data_after and not is_blank_row(row)
    )
    if layout.move:
        return _records_from_move_rows(rows, layout)
    return _records_from_game_rows(rows, layout, request)


def _trimmed(row: list[str], place: int | None) -> str:
    """Return a cell without its outer spaces, or an empty string if there is no such column."""
    return row[place].strip() if place is not None and place < len(row) else ""


def _records_from_game_rows(
    rows: Iterable[_DataRow], layout: GameLayout, request: GradeOptions
) -> Iterator[GameRecord]:
    """Yield a record for each row."""
    for number, (line, row, fault) in enumerate(rows, 1):
        id_ = number if layout.id is None else _trimmed(row, layout.id)
        x, o = _trimmed(row, layout.x), _trimmed(row, layout.o)
        try:
            if fault:
                raise BadParameter(fault)
            yield GameRecord(line, id_, x, o, *_moves_in_row(row, layout, request))
        except (BadMove, BadParameter, TooLarge) as error:
            yield GameRecord(line, id_, x, o, (), fault=error)


def _moves_in_row(
    row: list[str], layout: GameLayout, request: GradeOptions
) -> tuple[Sequence[LoggedMove], Sequence[str]]:
    """Return the moves of a row that holds a whole game, and each move's agent if known."""
    if layout.cell is None:
        cells = row[layout.run or slice(0)]
        moves = without_padding([cell_at(cells, at) for at in layout.order] or cells)
        if len(moves) > MAX_MOVES:
            raise TooLarge(_TOO_LONG)
        return moves, ()
    width = layout.width
    if len(row) != width and (len(row) <= layout.cell or not is_blank_row(row[width:])):
        raise BadParameter(f"The row has {pluralize(len(row), 'cell')}, where others have {width}.")
    return _moves_in_cell(row[layout.cell].strip(), request)


def _records_from_move_rows(rows: Iterable[_DataRow], layout: GameLayout) -> Iterator[GameRecord]:
    """Yield a record for each run of rows that share an id.

    A row with a blank id continues the game above it, as under a merged cell.
    """
    game: GameRecord | None = None
    moves: list[LoggedMove] = []
    agents: list[str] = []
    for line, row, fault in rows:
        id_ = _trimmed(row, layout.id)
        if game is None or (id_ and id_ != game.id):
            if game:
                yield game
            moves, agents = [], []
            x, o = _trimmed(row, layout.x), _trimmed(row, layout.o)
            game = GameRecord(line, id_ or 1, x, o, moves, agents)
        if game.fault:
            continue
        try:
            if fault:
                raise BadParameter(fault)
            if len(moves) == MAX_MOVES:
                raise TooLarge(_TOO_LONG, " Check --id-column.")
            place = [cell_at(row, at) for at in layout.move]
            turn, source = _trimmed(row, layout.turn), _trimmed(row, layout.source)
            moves.append(_row_move((turn, source, *place)))
        except (BadMove, BadParameter, TooLarge) as error:
            game = game._replace(fault=type(error)(f"Move {len(moves) + 1}: ", error))
        else:
            if layout.agent is not None:
                agents.append(_trimmed(row, layout.agent))
    if game:
        yield game


@memoize(4_096)
def _row_move(cells: tuple[str, ...]) -> ParsedMove:
    """Parse the move of one row, from its side, its source, and its cell or row and column.

    The side and the source may be blank.
    """
    turn, source, *place = cells
    is_bare_pair = len(place) == 1 and place[0].count(",") == 1 and place[0].strip()[0].isdigit()
    if is_bare_pair:
        place = place[0].split(",")
    move = read_move(place[0] if len(place) == 1 else place)
    if not is_blank_move(source):
        move = read_move({"source": source, "index": move.text})
    if not turn.strip():
        return move
    if side := read_side(turn):
        return move._replace(player=side)
    raise BadMove(f"The player must be X or O, 1 or 2, or 1 or -1, not {turn[:20]!r}.")


def _moves_in_cell(cell: str, request: GradeOptions) -> tuple[Sequence[LoggedMove], Sequence[str]]:
    """Return the moves in a cell that holds a game, and each move's agent if the moves say."""
    items = _json_list(cell) if cell.startswith("[") else None
    if items is None:
        return read_logged_moves(cell, request.game, "cells"), ()
    if not (items and all(isinstance(item, dict) for item in items)):
        return read_logged_moves(items, request.game), ()
    moves, agents = zip(*(_move_object(item, request) for item in items), strict=True)
    return read_logged_moves(moves, request.game), agents


def _json_list(text: str) -> list[Any] | None:
    """Return the text parsed as a JSON list, or None if it is not one."""
    with suppress(ValueError):
        return None if is_too_deep(text) else list(json.loads(text))
    return None


def _move_object(item: dict[str, Any], request: GradeOptions) -> tuple[dict[str, Any], str]:
    """Return a move's object with its keys renamed for the move parser, and the move's agent."""
    fields = {normalize_heading(key): value for key, value in item.items()}

    def texts(option: str | None, usual: Sequence[str]) -> list[str]:
        keys = [normalize_heading(option)] if option else usual
        return [cell_text(fields[key]) for key in keys if key in fields]

    # `turn` is often the move's number, so there only a letter is a side.
    turn_keys = [key for key in TURN_HEADINGS if key != "turn"]
    sides = filter(None, map(read_side, texts(request.turn_column, turn_keys)))
    names = texts(request.agent_column, AGENT_HEADINGS)
    agent = next((name for name in names if request.agent_column or not read_side(name)), "")
    move = {"position": fields.get("pos")} | fields | {"player": next(sides, None)}
    if request.row_column and request.col_column:
        move["row"] = fields.get(normalize_heading(request.row_column))
        move["col"] = fields.get(normalize_heading(request.col_column))
    if request.source_column:
        move["source"] = fields.get(normalize_heading(request.source_column))
    return move, agent


def readable_moves(moves: Sequence[LoggedMove]) -> list[ParsedMove]:
    """Return the moves parsed, up to the first that cannot be."""
    found: list[ParsedMove] = []
    with suppress(BadMove):
        found.extend(map(parse_logged_move, moves))
    return found


def count_on_board(moves: Sequence[LoggedMove], request: GradeOptions) -> int:
    """Return how many of the readable moves are on the board, counted from 0 or from 1."""
    return sum(1 for move in readable_moves(moves) if possible_bases(request.game, move))


def count_moves_in(cell: str, request: GradeOptions) -> int:
    """Return how many moves on the board a cell holds, if it is read as a game."""
    try:
        return count_on_board(_moves_in_cell(cell, request)[0], request)
    except Error:
        return 0


def is_one_move(cell: str, request: GradeOptions) -> bool:
    """Return whether a cell holds exactly one move that is on the board."""
    return count_on_board([cell], request) == 1
