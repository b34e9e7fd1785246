"""Chooses the board's columns from the candidates, or stops with advice that has been tried."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import permutations

from tictactable._errors import BadBoard, join_words, quote
from tictactable._files.layout.game_search import choose_game_layout
from tictactable._files.layout.head import SheetHead, column_numbers, width_of
from tictactable._files.layout.options import AnalyzeOptions, GradeOptions
from tictactable._files.layout.search import BoardCandidate, TooManyColumns, board_candidates
from tictactable._files.sheet import Sheet
from tictactable._files.source import BadFile
from tictactable._games import CLASSIC, read_game
from tictactable._notation.board_errors import NeedsOption
from tictactable._notation.boards import read_board
from tictactable._notation.symbols import Marks, marks_to_try, read_symbol

_LARGER_GAMES = ("4x5", "3x6", "4x4", "3x5", "3x4")  # one for each number of cells
_CANDIDATES_SHOWN = 6
_NEAR_SHARE = 2 / 3  # of rows of numbers: fewer boards than this come by chance
_WIDEST_RETRIED = 64  # columns: each option that is tried searches the sheet again
_BOARD_CHARACTERS = frozenset("-xoXO._012, ")

_Trial = tuple[str, AnalyzeOptions]  # an option, and the request with it


def find_boards(groups: Iterable[list[Sheet]], request: AnalyzeOptions) -> BoardCandidate:
    """Return the columns that hold the boards, from the first group of sheets that has any."""
    heads: list[SheetHead] = []
    faults: list[BadFile] = []
    weak: list[BoardCandidate] = []
    for sheets in groups:
        found: list[BoardCandidate] = []
        for head in map(SheetHead, sheets):
            heads.append(head)
            try:
                found += board_candidates(head, request)
            except BadFile as fault:
                faults.append(fault)
        if enough := [each for each in found if each.has_enough_evidence]:
            return _choose_candidate(enough, request)
        weak += found
    named = [each for each in weak if each.is_named]
    if named and (request.board_column or not _hold_games(heads, request)):
        return named[0]  # its rows get their errors one by one
    if not any(head.lines for head in heads):
        raise BadFile("The file has no rows, or starts with a great many blank ones.")
    for each in faults:
        if isinstance(each, TooManyColumns) or len(faults) == len(heads):
            raise each
    raise BadFile(_explain_no_boards(heads, weak, request))


def _choose_candidate(enough: list[BoardCandidate], request: AnalyzeOptions) -> BoardCandidate:
    """Return the best candidate, or raise an error if another one fits as well."""
    first = max(enough, key=lambda each: (each.nonempty_count, each.is_named))
    same_sheet = [each for each in enough if each.head is first.head]
    best = max(same_sheet, key=lambda each: (each.rank(), each.columns_in_use))
    if width_of(best.span) > 1 and not best.is_named:
        # A part of a larger board can be a reachable board by chance.
        for option, larger in _options_that_fit([best.head], _larger_games(request)):
            if larger.rank() >= best.rank() and larger.columns_in_use > best.columns_in_use:
                raise BadFile(
                    f"The boards may be larger. {_format_advice([(option, larger), ('', best)])}"
                )
    contenders = [each for each in enough if each is best or best.is_rivalled_by(each)]
    if len(contenders) > 1:
        raise BadFile(
            f"Several readings fit. {_format_advice([('', each) for each in contenders])}"
        )
    return best


def _explain_no_boards(
    heads: list[SheetHead], weak: list[BoardCandidate], request: AnalyzeOptions
) -> str:
    """Return why no boards were found, with the most useful advice that has been tried.

    In order, that is another size of board, `grade`, other marks, and the `weak` candidate that
    came nearest.
    """
    game = request.options.game
    missing = f"No column holds boards of {game.name}"
    narrow = [head for head in heads if head.width <= _WIDEST_RETRIED]
    zeros = ("--restore-zeros", request._replace(restore_zeros=True))
    if fitting := list(_options_that_fit(narrow, [zeros, *_larger_games(request)])):
        return f"{missing} as it stands. {_format_advice(fitting)}"

    plausible = [each for each in weak if each.is_plausible]
    nearest = max(plausible, key=BoardCandidate.rank, default=None)
    if not (nearest and nearest.sample.has_letters) and _hold_games(heads, request):
        with_game = "" if game is CLASSIC else f" --game {game.name}"
        return f"{missing}. These look like games, and `tictactable grade{with_game}` reads them."

    for head in narrow:
        fitting += _options_that_fit([head], _common_symbols_as_marks(head, request))
    if fitting:
        return f"{missing} in the usual marks. {_format_advice(fitting)}"
    if nearest is None:
        return _explain_likeliest_cell(heads, request, missing)
    missing += " in nine rows of ten"
    if nearest.may_be_counts and nearest.reachable < _NEAR_SHARE * len(nearest.sample.rows):
        return f"{missing}."
    advice = f"If those are the boards, pass {_format_options('', nearest)}."
    return f"{missing}. The nearest is {_describe_candidate(nearest)}. {advice}"


def _explain_likeliest_cell(heads: list[SheetHead], request: AnalyzeOptions, missing: str) -> str:
    """Return `missing` and why the most board-like cell is no board, or else general advice."""
    game = request.options.game
    cells = (cell for head in heads for _, row in head.sampled[-3:] for cell in row)
    cell = max(cells, key=_board_likeness, default="")
    if _board_likeness(cell) >= game.rows:
        try:
            read_board(cell, game, *marks_to_try(request.options.marks))
        except BadBoard as error:
            if not isinstance(error, NeedsOption):  # the options that it names did not help
                return f"{missing}. Take {quote(cell)}: {error}"
    if all(len(head.lines) == 1 for head in heads):
        return f"The file has one row, with no board of {game.name} in it. Is it only a header?"
    return f"{missing}. A board is one cell such as XX..O...., or a column for each of its cells."


def _options_that_fit(
    heads: list[SheetHead], trials: Iterable[_Trial]
) -> Iterator[tuple[str, BoardCandidate]]:
    """Yield each of the trial options under which some columns fit, with the best such columns."""
    for option, request in trials:
        found: list[BoardCandidate] = []
        for head in heads:
            with suppress(BadFile):
                found += [each for each in board_candidates(head, request) if each.fits]
        if found:
            yield option, max(found, key=BoardCandidate.rank)


def _larger_games(request: AnalyzeOptions) -> Iterator[_Trial]:
    """Yield a trial of --game for each larger size of board."""
    for game in map(read_game, _LARGER_GAMES):
        if game.cells > request.options.game.cells:
            options = request.options._replace(game=game)
            yield f"--game {game.name}", request._replace(options=options)


def _common_symbols_as_marks(head: SheetHead, request: AnalyzeOptions) -> Iterator[_Trial]:
    """Yield a trial for each way to use the sheet's three commonest symbols as the marks."""
    size = request.options.game.cells
    cells = [cell for _, row in head.sampled for cell in row]
    pieces = [piece for cell in cells if len(cell) == size for piece in cell]
    common = [each for each, _ in Counter(map(read_symbol, pieces or cells)).most_common(3)]
    if len(common) == 3 and all(each.replace(".", "_").isidentifier() for each in common):
        for marks in (Marks(*each) for each in permutations(common)):
            yield "", request._replace(options=request.options._replace(marks=marks))


def _hold_games(heads: list[SheetHead], request: AnalyzeOptions) -> bool:
    """Return whether `grade` would find whole games in these sheets."""
    sheets = [head.sheet for head in heads]
    try:
        return choose_game_layout(sheets, GradeOptions(request.options.game)).is_playable()
    except BadFile:
        return False


def _format_advice(candidates: list[tuple[str, BoardCandidate]]) -> str:
    """Return advice that lists the options for each candidate, and what each would read."""
    shown = candidates[:_CANDIDATES_SHOWN]
    options = join_words((_format_options(*each) for each in shown), "or")
    descriptions = "; ".join(_describe_candidate(each) for _, each in shown)
    return f"Pass {options}. In that order: {descriptions}."


def _format_options(option: str, candidate: BoardCandidate) -> str:
    """Return the command options that select a candidate."""
    marks = candidate.sample.likeliest_marks
    is_usual = marks in marks_to_try(None)
    columns = f"--board-column {column_numbers(candidate.span)}"
    return " ".join(filter(None, [option, columns, "" if is_usual else f"--marks {marks}"]))


def _describe_candidate(candidate: BoardCandidate) -> str:
    """Return a candidate's columns in words, with its count of boards and an example."""
    ends = dict.fromkeys(quote(each) for each in (candidate.headings[0], candidate.headings[-1]))
    noun = "column" if width_of(candidate.span) == 1 else "columns"
    by_number = f"{noun} {column_numbers(candidate.span)}"
    name = join_words(ends, "to") if any(candidate.headings) else by_number
    return (
        f"{name}, with a reachable board in {candidate.reachable} of {len(candidate.sample.rows)} "
        f"rows, such as {quote(candidate.sample.example(candidate.sample.likeliest_marks))}"
    )


def _board_likeness(cell: str) -> int:
    """Return how many more of a cell's characters are usual in boards than are not."""
    return 2 * sum(character in _BOARD_CHARACTERS for character in cell[:200]) - len(cell)
