"""Chooses the layout of a file of games, and whether its cells count from 0 or from 1."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from tictactable._errors import join_words
from tictactable._files.formats import read_sheets
from tictactable._files.formats.delimited import WHOLE_LINES
from tictactable._files.layout.game_columns import AmbiguousLayout, GameColumns
from tictactable._files.layout.game_records import (
    GameLayout,
    GameRecord,
    count_on_board,
    read_records,
    readable_moves,
)
from tictactable._files.layout.json_rules import GameJsonRules
from tictactable._files.layout.options import ID_HEADINGS, GradeOptions
from tictactable._files.sheet import Sheet
from tictactable._files.source import BadFile, Source
from tictactable._notation.actions import possible_bases
from tictactable._notation.moves import ParsedMove

_SAMPLED_GAMES = 100  # by which a layout is judged
_OPENING = 6  # moves
_FEWEST_FOR_A_PATTERN = 3  # games
_OPTIONS = (
    "Name the moves with --moves-column (one column, or a run such as 1-9), or with --row-column "
    "and --col-column. If a row is one move, pass --id-column too."
)


class GameCandidate(NamedTuple):
    """A possible layout, with the games that it gives in the first rows."""

    columns: GameColumns
    layout: GameLayout
    is_named: bool  # by an option or a heading
    sample: list[GameRecord]

    def weight(self) -> tuple[bool, int]:
        """Return a sort key that prefers a named layout, and then the one with the most moves."""
        request = self.columns.request
        return self.is_named, sum(count_on_board(game.moves, request) for game in self.sample)

    def is_playable(self) -> bool:
        """Return whether half of the games open like real play, mostly on different cells.

        A log may hold illegal tries, but the cells of a board repeat more than that.
        """
        openings = [readable_moves(game.moves)[:_OPENING] for game in self.sample]
        varied = [each for each in openings if len({m.cell for m in each}) > max(len(each) / 2, 1)]
        legal = [moves for moves in varied if _is_legal(moves[:1], self.columns.request)]
        return len(legal) >= len(openings) / 2


class GameFile(NamedTuple):
    """The games of one file, and how they were found."""

    records: Iterator[GameRecord]
    base: int | None  # None if every move that was sampled says it itself, as `b2` does
    unit: str  # what `GameRecord.line` counts
    found: str  # the layout in words, for the `Found` line


def find_games(source: Source, request: GradeOptions) -> GameFile:
    """Return the games in a file, or raise an error if its layout is unclear."""
    errors = []
    for sheets in read_sheets(source, request.sheet, GameJsonRules(request)):
        try:
            found = choose_game_layout(sheets, request)
        except AmbiguousLayout:
            raise
        except BadFile as error:
            errors.append(error)
            continue
        sheet, layout = found.columns.sheet, found.layout
        base = _detect_base(found, request) if request.base is None else request.base
        if layout.move and layout.id is None:
            _check_one_game(found, base, request)
        found_as = [sheet.about.replace(WHOLE_LINES, "whole lines")]
        found_as += _describe_layout(found.columns, layout)
        found_as += [] if base is None else [f"cells count from {base}"]
        records = read_records(sheet.blocks, layout, request)
        return GameFile(records, base, sheet.unit, "; ".join(found_as))
    raise errors[0] if errors else BadFile("The file is empty.")


def choose_game_layout(sheets: list[Sheet], request: GradeOptions) -> GameCandidate:
    """Return the best layout among alternative sheets. Only their first rows are read."""
    choices, errors = [], []
    examined = [GameColumns(sheet, request) for sheet in sheets]
    for columns in _sheets_worth_trying(examined):
        try:
            layout, is_named = columns.layout()
        except BadFile as error:
            errors.append(error)
            continue
        if layout:
            sample = list(islice(read_records(columns.sheet.head, layout, request), _SAMPLED_GAMES))
            if sample and (is_named or _look_like_games(sample, request)):
                choices.append(GameCandidate(columns, layout, is_named, sample))
    best = max(choices, key=GameCandidate.weight, default=None)
    unclear = [error for error in errors if isinstance(error, AmbiguousLayout)]
    if unclear and not (best and best.columns.width == 1):  # or the separators were in the moves
        raise unclear[0]
    if not any(columns.rows for columns in examined):
        raise BadFile("The file holds no games.")
    if best is None or not any(game.moves for game in best.sample):
        nothing = BadFile(f"Cannot tell where the moves of {request.game.name} are. {_OPTIONS}")
        raise errors[0] if errors and not best else nothing
    return best


def _sheets_worth_trying(examined: list[GameColumns]) -> list[GameColumns]:
    """Return the sheets with a plausible separator, preferring those whose header fits.

    Spaces usually separate moves, so they separate columns only if nothing else does.
    """
    separated = [each for each in examined if each.head.width > 1]
    if any(not each.sheet.is_split_at_spaces for each in separated):
        examined = [each for each in examined if not each.sheet.is_split_at_spaces]
    headed = [
        each
        for each in examined
        if len(each.names) == each.head.width > 1
        and (not each.sheet.is_split_at_spaces or set(each.names) & set(ID_HEADINGS))
    ]
    return headed or examined


def _look_like_games(sample: list[GameRecord], request: GradeOptions) -> bool:
    """Return whether the records look like real games, since any numbers can be read as moves."""
    games = [readable_moves(game.moves) for game in sample]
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


def _is_legal(moves: list[ParsedMove], request: GradeOptions) -> bool:
    """Return whether every move is legal, with cells counted either from 0 or from 1."""
    return any(not request.replayer(base, allow_tries=False).play(moves).error for base in (0, 1))


def _check_one_game(found: GameCandidate, base: int | None, request: GradeOptions) -> None:
    """Raise an error unless rows of moves that have no id can be replayed as one game."""
    stand_alone = {*ID_HEADINGS, "board", "state"} & set(found.columns.names)
    played = request.replayer(base).play(found.sample[0].moves)
    if played.error or (stand_alone and found.layout.turn is None):
        raise AmbiguousLayout(
            "Each row is a move, but nothing says of which game. Pass --id-column. If each row has "
            "a board of its own, use analyze with --played-column."
        )


def _detect_base(found: GameCandidate, request: GradeOptions) -> int | None:
    """Return what the cells count from: 0 if a 0 occurs, and 1 if the highest square does."""
    head = read_records(found.columns.sheet.head, found.layout, request)
    logged = {move for game in head for move in game.moves}
    moves = [move for each in logged for move in readable_moves([each]) if move.needs_base()]
    fits = [possible_bases(request.game, move) for move in moves]
    shown = {bases[0] for bases in fits if len(bases) == 1}
    if len(shown) == 1 or not moves:
        return min(shown, default=None)
    holds = "both a 0 and" if shown else "neither a 0 nor"
    raise AmbiguousLayout(
        f"The first games hold {holds} the highest square, row or column. Pass --indexes if cells "
        "count from 0, or --squares if they count from 1."
    )


def _describe_layout(columns: GameColumns, layout: GameLayout) -> Iterator[str]:
    """Yield the phrases of the `Found` line that describe a layout."""
    yield from columns.head.describe_top(columns.header, layout.data_after)
    if layout.move:
        yield f"a move a row, in column {join_words(map(columns.describe, layout.move))}"
    elif layout.run:
        yield f"a game a row, its moves in columns {columns.describe(layout.run)}"
    else:
        yield f"a game a row, its moves in column {columns.describe(layout.cell or 0)}"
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
            yield f"{role} in column {columns.describe(place)}"
    if not columns.header and columns.width > 1 and layout.cell is not None and layout.x is None:
        yield "no agents, unless --x-column and --o-column name them"
