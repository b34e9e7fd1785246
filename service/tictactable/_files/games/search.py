"""Decides, once for a file, which reading of it has the games, and what its cells count from."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

from tictactable._answers.referee import Referee, needs_base
from tictactable._errors import BadMove, listed
from tictactable._files.bytes import BadFile
from tictactable._files.games.cells import count_on_board, readable
from tictactable._files.games.columns import Columns, Unclear
from tictactable._files.games.documents import game_sheets
from tictactable._files.games.records import Layout, Record, records
from tictactable._files.games.request import ID_HEADINGS, Request
from tictactable._files.rows.delimited import WHOLE_LINES
from tictactable._files.rows.formats import rival_sheets
from tictactable._files.rows.sheet import Sheet
from tictactable._reading.moves import Written
from tictactable._reading.replay import fitting_bases, replay

_SAMPLED_GAMES = 100  # by which a layout is judged
_OPENING = 6  # moves
_FEWEST_FOR_A_PATTERN = 3  # games
_OPTIONS = (
    "Name the moves with --moves-column (one column, or a run such as 1-9), or with --row-column "
    "and --col-column. If a row is one move, pass --id-column too."
)


class Found(NamedTuple):
    columns: Columns
    layout: Layout
    is_named: bool  # by an option or a heading
    sample: list[Record]

    def weight(self) -> tuple[bool, int]:
        request = self.columns.request
        return self.is_named, sum(count_on_board(game.moves, request) for game in self.sample)

    def is_playable(self) -> bool:
        """Whether at least half of the games open as play does: on several cells, most of them new.

        A log may hold illegal tries, but the cells of a board repeat more than that.
        """
        openings = [readable(game.moves)[:_OPENING] for game in self.sample]
        varied = [
            moves
            for moves in openings
            if len({move.cell for move in moves}) > max(len(moves) / 2, 1)
        ]
        legal = [moves for moves in varied if _is_legal(moves[:1], self.columns.request)]
        return len(legal) >= len(openings) / 2


class Games(NamedTuple):
    records: Iterator[Record]
    base: int | None  # None if every move that was sampled says it itself, as `b2` does
    unit: str  # what `Record.line` counts
    found: str  # all this, for a person


def find_games(chunks: Iterator[bytes], request: Request) -> Games:
    refusals = []
    for sheets in rival_sheets(chunks, request.sheet, partial(game_sheets, request)):
        try:
            found = find_layout(sheets, request)
        except Unclear:
            raise
        except BadFile as refusal:
            refusals.append(refusal)
            continue
        sheet, layout = found.columns.sheet, found.layout
        base = _base(found, request) if request.base is None else request.base
        if layout.move and layout.id is None:
            _check_one_game(found, base, request)
        counting = [] if base is None else [f"cells count from {base}"]
        about = "; ".join(
            [
                sheet.about.replace(WHOLE_LINES, "whole lines"),
                *_about(found.columns, layout),
                *counting,
            ]
        )
        return Games(records(sheet.blocks, layout, request), base, sheet.unit, about)
    raise refusals[0] if refusals else BadFile("The file is empty.")


def find_layout(sheets: list[Sheet], request: Request) -> Found:
    """The best of a file's rival readings. Only their heads are read, so any caller may ask."""
    choices, refusals = [], []
    rivals = [Columns(sheet, request) for sheet in sheets]
    for columns in _worth_trying(rivals):
        try:
            layout, is_named = columns.layout()
        except BadFile as refusal:
            refusals.append(refusal)
            continue
        if layout:
            sample = list(islice(records(columns.sheet.head, layout, request), _SAMPLED_GAMES))
            if sample and (is_named or _look_like_games(sample, request)):
                choices.append(Found(columns, layout, is_named, sample))
    best = max(choices, key=Found.weight, default=None)
    unclear = [refusal for refusal in refusals if isinstance(refusal, Unclear)]
    if unclear and not (best and best.columns.width == 1):  # or the separators were in the moves
        raise unclear[0]
    if not any(columns.rows for columns in rivals):
        raise BadFile("The file holds no games.")
    if best is None or not any(game.moves for game in best.sample):
        nothing = BadFile(f"Cannot tell where the moves of {request.game.name} are. {_OPTIONS}")
        raise refusals[0] if refusals and not best else nothing
    return best


def _worth_trying(rivals: list[Columns]) -> list[Columns]:
    """A header shows the separator. Spaces part moves, so they part columns only at need."""
    separated = [each for each in rivals if each.head.width > 1]
    if any(not each.sheet.is_split_at_spaces for each in separated):
        rivals = [each for each in rivals if not each.sheet.is_split_at_spaces]
    headed = [
        each
        for each in rivals
        if len(each.names) == each.head.width > 1
        and (not each.sheet.is_split_at_spaces or set(each.names) & set(ID_HEADINGS))
    ]
    return headed or rivals


def _look_like_games(sample: list[Record], request: Request) -> bool:
    """Any numbers can be read as tries, so cells that nothing names must look like play."""
    games = [readable(game.moves) for game in sample]
    opened = [moves for moves in games if count_on_board(moves[:1], request)]
    if len(opened) < len(games) / 2:
        return False
    if len(games) < _FEWEST_FOR_A_PATTERN:
        return True
    firsts = [moves[0].cell.numbers[0] for moves in games if moves]
    if all(later == earlier + 1 for earlier, later in pairwise(firsts)) and len(firsts) > 3:
        return False  # the rows are numbered
    whole = [
        moves for moves, game in zip(games, sample, strict=True) if len(moves) == len(game.moves)
    ]
    legal = [moves for moves in whole if _is_legal(moves, request)]
    is_ragged = len(set(map(len, whole))) > 1 and len(whole) >= len(games) / 2
    return is_ragged or len(legal) >= len(games) / 2


def _is_legal(moves: list[Written], request: Request) -> bool:
    start = request.game.start(request.first or (moves and moves[0].player) or "X")
    for base in (0, 1):
        with suppress(BadMove):
            replay(start, moves, base)
            return True
    return False


def _check_one_game(found: Found, base: int | None, request: Request) -> None:
    """Rows of moves with no id are one game, if they can be followed to their end."""
    stand_alone = {*ID_HEADINGS, "board", "state"} & set(found.columns.names)
    followed = Referee(request.game, request.first, base, 0).follow(found.sample[0].moves)
    if followed.error or (stand_alone and found.layout.turn is None):
        raise Unclear(
            "Each row is a move, but nothing says of which game. Pass --id-column. If each row has "
            "a board of its own, use analyze with --played-column."
        )


def _base(found: Found, request: Request) -> int | None:
    """A 0 shows that cells count from 0, and the highest square, row or column that from 1."""
    head = records(found.columns.sheet.head, found.layout, request)
    logged = {move for game in head for move in game.moves}
    moves = [move for each in logged for move in readable([each]) if needs_base(move)]
    fits = [fitting_bases(request.game, move) for move in moves]
    shown = {bases[0] for bases in fits if len(bases) == 1}
    if len(shown) == 1 or not moves:
        return min(shown, default=None)
    holds = "both a 0 and" if shown else "neither a 0 nor"
    raise Unclear(
        f"The first games hold {holds} the highest square, row or column. Pass --indexes if cells "
        "count from 0, or --squares if they count from 1."
    )


def _about(columns: Columns, layout: Layout) -> Iterator[str]:
    sheet = columns.sheet
    if not sheet.names:
        above = [line for line in columns.head.lines if line.number <= layout.data_after]
        if titles := [line.number for line in above if line != columns.header]:
            yield f"a title on {sheet.unit} {listed(titles)}"
        header = columns.header
        yield f"the header on {sheet.unit} {header.number}" if header else "no header"
    if layout.move:
        yield f"a move a row, in column {listed(map(columns.about, layout.move))}"
    elif layout.run:
        yield f"a game a row, its moves in columns {columns.about(layout.run)}"
    else:
        yield f"a game a row, its moves in column {columns.about(layout.cell or 0)}"
    roles = {
        "a slide's source": layout.source,
        "the id": layout.id,
        "X's agent": layout.x,
        "O's agent": layout.o,
        "the player": layout.turn,
        "the agent": layout.agent,
    }
    for role, place in roles.items():
        if place is not None:
            yield f"{role} in column {columns.about(place)}"
    if not columns.header and columns.width > 1 and layout.cell is not None and layout.x is None:
        yield "no agents, unless --x-column and --o-column name them"
