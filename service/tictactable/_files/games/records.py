"""A file's layout, and the games that its rows give under it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tictactable._errors import BadMove, BadParameter, Error, TooLarge, counted
from tictactable._files.games.cells import game_in, move_in
from tictactable._files.games.request import Request
from tictactable._files.rows.sheet import Block, cell_at, is_blank
from tictactable._reading.moves import MAX_MOVES, Logged, unpadded

Row = tuple[int, list[str], str | None]  # its line, its cells, and why they cannot be trusted

_TOO_LONG = f"The game has over {MAX_MOVES:,} moves."


class Record(NamedTuple):
    """One game, as the file has it."""

    line: int
    id: str | int
    x: str  # the agents, or blank
    o: str
    moves: Sequence[Logged]
    agents: Sequence[str] = ()  # who made each move, where the file says it move by move
    fault: Error | None = None  # why there are no more moves


class Layout(NamedTuple):
    """Where things are, as places from 0. One of `cell`, `run` and `move` has the moves."""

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


def records(blocks: Iterable[Block], layout: Layout, request: Request) -> Iterator[Record]:
    rows = (
        (line, row, block.faults.get(line))
        for block in blocks
        for line, row in zip(block.lines, block.rows, strict=True)
        if line > layout.data_after and not is_blank(row)
    )
    return _a_move_a_row(rows, layout) if layout.move else _a_game_a_row(rows, layout, request)


def _text(row: list[str], place: int | None) -> str:
    return row[place].strip() if place is not None and place < len(row) else ""


def _a_game_a_row(rows: Iterable[Row], layout: Layout, request: Request) -> Iterator[Record]:
    for number, (line, row, doubt) in enumerate(rows, 1):
        id_ = number if layout.id is None else _text(row, layout.id)
        x, o = _text(row, layout.x), _text(row, layout.o)
        try:
            if doubt:
                raise BadParameter(doubt)
            yield Record(line, id_, x, o, *_moves(row, layout, request))
        except (BadMove, BadParameter, TooLarge) as error:
            yield Record(line, id_, x, o, (), fault=error)


def _moves(
    row: list[str], layout: Layout, request: Request
) -> tuple[Sequence[Logged], Sequence[str]]:
    if layout.cell is None:
        cells = row[layout.run or slice(0)]
        moves = unpadded([cell_at(cells, at) for at in layout.order] if layout.order else cells)
        if len(moves) > MAX_MOVES:
            raise TooLarge(_TOO_LONG)
        return moves, ()
    if len(row) != layout.width and (len(row) <= layout.cell or not is_blank(row[layout.width :])):
        raise BadParameter(
            f"The row has {counted(len(row), 'cell')}, where others have {layout.width}."
        )
    return game_in(row[layout.cell].strip(), request)


def _a_move_a_row(rows: Iterable[Row], layout: Layout) -> Iterator[Record]:
    """A row with a blank id goes on with the game above it, as under a merged cell."""
    game: Record | None = None
    moves: list[Logged] = []
    agents: list[str] = []
    for line, row, doubt in rows:
        id_ = _text(row, layout.id)
        if game is None or (id_ and id_ != game.id):
            if game:
                yield game
            moves, agents = [], []
            game = Record(line, id_ or 1, _text(row, layout.x), _text(row, layout.o), moves, agents)
        if game.fault:
            continue
        try:
            if doubt:
                raise BadParameter(doubt)
            if len(moves) == MAX_MOVES:
                raise TooLarge(_TOO_LONG, " Check --id-column.")
            place = [cell_at(row, at) for at in layout.move]
            moves.append(move_in((_text(row, layout.turn), _text(row, layout.source), *place)))
        except (BadMove, BadParameter, TooLarge) as error:
            game = game._replace(fault=type(error)(f"Move {len(moves) + 1}: ", *error.parts))
        else:
            if layout.agent is not None:
                agents.append(_text(row, layout.agent))
    if game:
        yield game
