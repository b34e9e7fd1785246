"""Takes the one reading that the evidence supports, or stops with advice that has been tried."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import permutations

from tictactable._errors import BadBoard, Setting, listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.columns.head import Head, column_numbers, width_of
from tictactable._files.columns.search import Reading, Unsearched, readings_of
from tictactable._files.games import request as games_request
from tictactable._files.games import search as games_search
from tictactable._files.request import Request
from tictactable._files.rows.sheet import Sheet
from tictactable._games import read_game
from tictactable._reading.boards import read_board
from tictactable._reading.complaints import ShortNumber
from tictactable._reading.symbols import Marks, batch_marks, symbol

_LARGER_GAMES = ("4x5", "3x6", "4x4", "3x5", "3x4")  # one for each number of cells
_READINGS_SHOWN = 6
_NEAR_SHARE = 2 / 3  # of rows of numbers: fewer boards than this come by chance
_WIDEST_RETRIED = 64  # columns: each option that is tried searches the sheet again
_BOARD_CHARACTERS = frozenset("-xoXO._012, ")

_Trial = tuple[str, Request]  # an option, and the request with it


def find_boards(groups: Iterable[list[Sheet]], request: Request) -> Reading:
    heads: list[Head] = []
    faults: list[BadFile] = []
    weak: list[Reading] = []
    for sheets in groups:
        found: list[Reading] = []
        for head in map(Head, sheets):
            heads.append(head)
            try:
                found += readings_of(head, request)
            except BadFile as fault:
                faults.append(fault)
        if enough := [each for each in found if each.is_enough]:
            return _alone(enough, request)
        weak += found
    named = [each for each in weak if each.is_named]
    if named and (request.board_column or not _hold_games(heads, request)):
        return named[0]  # its rows get their errors one by one
    if not any(head.lines for head in heads):
        raise BadFile("The file has no rows, or starts with a great many blank ones.")
    for each in faults:
        if isinstance(each, Unsearched) or len(faults) == len(heads):
            raise each
    raise BadFile(_why_not(heads, weak, request))


def _alone(enough: list[Reading], request: Request) -> Reading:
    """The best reading, if there is no doubt about it."""
    first = max(enough, key=lambda each: (each.marked, each.is_named))
    same_sheet = [each for each in enough if each.head is first.head]
    best = max(same_sheet, key=lambda each: (each.rank(), each.columns_in_use))
    if width_of(best.span) > 1 and not best.is_named:
        # A part of a larger board can be a reachable board by chance.
        for option, larger in _fitting([best.head], _larger_games(request)):
            if larger.rank() >= best.rank() and larger.columns_in_use > best.columns_in_use:
                raise BadFile(f"The boards may be larger. {_offer([(option, larger), ('', best)])}")
    rivals = [each for each in enough if each is best or best.rivals(each)]
    if len(rivals) > 1:
        raise BadFile(f"Several readings fit. {_offer([('', each) for each in rivals])}")
    return best


def _why_not(heads: list[Head], weak: list[Reading], request: Request) -> str:
    game = request.options.game
    missing = f"No column holds boards of {game.name}"
    narrow = [head for head in heads if head.width <= _WIDEST_RETRIED]
    zeros = ("--restore-zeros", request._replace(restore_zeros=True))
    if fitting := list(_fitting(narrow, [zeros, *_larger_games(request)])):
        return f"{missing} as it stands. {_offer(fitting)}"
    near = max((each for each in weak if each.is_plausible), key=Reading.rank, default=None)
    if not (near and near.sample.has_letters) and _hold_games(heads, request):
        with_game = "" if game == games_request.Request().game else f" --game {game.name}"
        return f"{missing}. These look like games, and `tictactable grade{with_game}` reads them."
    if fitting := [each for head in narrow for each in _fitting([head], _own_marks(head, request))]:
        return f"{missing} in the usual marks. {_offer(fitting)}"
    if near:
        missing += " in nine rows of ten"
        if near.may_be_counts and near.reachable < _NEAR_SHARE * len(near.sample.rows):
            return f"{missing}."
        return (
            f"{missing}. The nearest is {_about(near)}. If those are the boards, pass "
            f"{_options('', near)}."
        )
    cell = max(map(_likeliest_cell, heads), key=_likeness)
    if _likeness(cell) >= game.rows:
        try:
            read_board(cell, game, *batch_marks(request.options.marks))
        except BadBoard as error:
            is_advice = any(isinstance(part, Setting) for part in error.parts)
            if not (is_advice or isinstance(error, ShortNumber)):  # those were tried, in vain
                return f"{missing}. Take {quote(cell)}: {error}"
    if all(len(head.lines) == 1 for head in heads):
        return f"The file has one row, with no board of {game.name} in it. Is it only a header?"
    return f"{missing}. A board is one cell such as XX..O...., or a column for each of its cells."


def _fitting(heads: list[Head], trials: Iterable[_Trial]) -> Iterator[tuple[str, Reading]]:
    """Each option under which some columns fit, with the best of them."""
    for option, request in trials:
        found: list[Reading] = []
        for head in heads:
            with suppress(BadFile):
                found += [each for each in readings_of(head, request) if each.fits]
        if found:
            yield option, max(found, key=Reading.rank)


def _larger_games(request: Request) -> Iterator[_Trial]:
    for game in map(read_game, _LARGER_GAMES):
        if game.cells > request.options.game.cells:
            options = request.options._replace(game=game)
            yield f"--game {game.name}", request._replace(options=options)


def _own_marks(head: Head, request: Request) -> Iterator[_Trial]:
    """The sheet's commonest symbols as marks."""
    size = request.options.game.cells
    cells = [cell for _, row in head.sampled for cell in row]
    pieces = [piece for cell in cells if len(cell) == size for piece in cell]
    common = [each for each, _ in Counter(map(symbol, pieces or cells)).most_common(3)]
    if len(common) == 3 and all(each.replace(".", "_").isidentifier() for each in common):
        for marks in (Marks(*each) for each in permutations(common)):
            yield "", request._replace(options=request.options._replace(marks=marks))


def _hold_games(heads: list[Head], request: Request) -> bool:
    """Whether `grade` finds games there, and not just a move beside something else."""
    asked = games_request.Request(request.options.game)
    try:
        games = games_search.find_layout([head.sheet for head in heads], asked)
    except BadFile:
        return False
    return games.is_playable()


def _offer(readings: list[tuple[str, Reading]]) -> str:
    shown = readings[:_READINGS_SHOWN]
    options = listed((_options(*each) for each in shown), "or")
    return f"Pass {options}. In that order: {'; '.join(_about(each) for _, each in shown)}."


def _options(option: str, reading: Reading) -> str:
    marks = reading.sample.likeliest_marks
    is_usual = marks in batch_marks(None)
    columns = f"--board-column {column_numbers(reading.span)}"
    return " ".join(filter(None, [option, columns, "" if is_usual else f"--marks {marks}"]))


def _about(reading: Reading) -> str:
    ends = dict.fromkeys(quote(each) for each in (reading.headings[0], reading.headings[-1]))
    noun = "column" if width_of(reading.span) == 1 else "columns"
    name = listed(ends, "to") if any(reading.headings) else f"{noun} {column_numbers(reading.span)}"
    return (
        f"{name}, with a reachable board in {reading.reachable} of {len(reading.sample.rows)} "
        f"rows, such as {quote(reading.sample.example(reading.sample.likeliest_marks))}"
    )


def _likeliest_cell(head: Head) -> str:
    return max((cell for _, row in head.sampled[-3:] for cell in row), key=_likeness, default="")


def _likeness(cell: str) -> int:
    """How many more of its characters are usual in boards than are not."""
    return 2 * sum(character in _BOARD_CHARACTERS for character in cell[:200]) - len(cell)
