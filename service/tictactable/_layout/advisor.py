"""Runs the four steps, and looks for options to offer when they stop.

The search may try any column in any role, and rank what it finds, because it never decides. Each
piece of advice has been through the four steps, so it works when it is pasted.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise, permutations, product

from tictactable._errors import BadBoard, Error, quote
from tictactable._games import read_game
from tictactable._layout.contents import places_of_boards, places_of_games
from tictactable._layout.naming import Naming
from tictactable._layout.options import NO_MOVES, Given, Request, format_options
from tictactable._layout.replaying import combinations
from tictactable._layout.roles import ROLES, is_listed
from tictactable._layout.sample import FEW_ROWS, Sample
from tictactable._layout.steps import settle
from tictactable._layout.tables import choose_table
from tictactable._layout.trial import Trial, Unclear
from tictactable._layout.wording import example, list_columns
from tictactable._notation.board_errors import NeedsOption
from tictactable._notation.boards import read_board
from tictactable._notation.symbols import Marks, marks_to_try, read_symbol
from tictactable._rows.source import BadFile
from tictactable._rows.table import RowTable

_SHOWN = 3  # layouts
_MOST_RUNS = 25  # of the four steps, for one search
_MOST_GUESSES = 100
_LARGER_GAMES = ("3x4", "3x5", "4x4", "3x6", "4x5")  # one for each number of cells
_LINE_NUMBER = re.compile("[0-5]")  # a row or a column
_LONG_NUMBER = re.compile(r"\s*\d{4,}\s*")  # which may be a board without its leading zeros
_HOW_TO_NAME = {
    "analyze": "Name the boards with --board-column, and their symbols with --marks. A board is "
    "one cell such as XX..O...., or a column for each cell. `tictactable grade` reads games.",
    "grade": "Name the moves with --moves-column, the game of each move with --id-column, and any "
    "boards with --board-column. `tictactable analyze` reads boards that have no moves.",
}

Files = list[list[RowTable]]  # with the same columns; each is given as the ways to read it


def find_layout(files: Files, request: Request, others: Sequence[Files] = ()) -> Trial:
    """Return the layout of files with the same columns, or raise an error that gives advice.

    The advice must also be able to read the `others`, which are the rest of the run.
    """

    def settle_run(options: Given) -> Trial:
        changed = request.updated(options)
        trial = settle(_sample(files, changed))
        try:
            for each in others:
                settle(_sample(each, changed))
        except Unclear as error:
            raise BadFile(error) from None  # so that its choices are not followed
        return trial

    sample = _sample(files, request)
    try:
        return settle(sample)
    except Unclear as error:
        stop = error
    found = _search(stop.choices, settle_run, _is_usable)
    if not found or (request.is_grade and not any(each.is_confirmed() for each in found)):
        # A header that was found shows how the file's cells are separated.
        tables = [each for each in files[0] if each.header.line >= sample.table.header.line]
        guesses = list(islice(_guesses(tables, request), _MOST_GUESSES))
        found += _search(guesses, settle_run, lambda guess: _is_convincing(guess, found))
    if not found:
        columns = list_columns([each.name for each in sample.columns])
        why = "" if stop.choices or request.is_grade else _why_no_board(sample)
        raise BadFile(f"{stop}{why} The file has {columns}. {_HOW_TO_NAME[request.command]}")
    lines = [f"  {format_options(each.options)}\n      {example(each)}" for each in _best(found)]
    raise BadFile("\n".join([f"{stop} Add the options that are right:", *lines]))


def _sample(files: Files, request: Request) -> Sample:
    """Return the sample that some files give under a request."""
    return Sample([choose_table(tables, request) for tables in files], request)


def _merit(trial: Trial) -> tuple[float, ...]:
    """Return a key that is highest for the layout that fits best."""
    ended_share, flaws = trial.ended / (trial.count + 1), trial.flawed_share
    return ended_share, -round(flaws, 1), trial.legal_share, -flaws


def _search(
    choices: list[Trial], settle_run: Callable[[Given], Trial], is_shown: Callable[[Trial], bool]
) -> list[Trial]:
    """Return the layouts that some choices lead to, following any further stops, the best first."""
    waiting, seen, found = list[Trial](), set[str](), list[Trial]()
    while len(seen) < _MOST_RUNS and len(found) < 2 * _SHOWN:
        waiting += [trial for each in choices for trial in combinations(each)]
        waiting = [each for each in waiting if format_options(each.options) not in seen]
        if not waiting:
            break
        options, choices = max(waiting, key=_merit).options, []
        seen.add(format_options(options))
        try:
            found += filter(is_shown, [settle_run(options)])
        except Error as error:
            choices = error.choices if isinstance(error, Unclear) else []
    return found


def _is_usable(trial: Trial) -> bool:
    """Return whether most rows have no error, and most moves of games are legal."""
    return trial.error_share <= 0.5 and (trial.legal_share > 0.5 or trial.stands_alone)


def _is_convincing(guess: Trial, found: list[Trial]) -> bool:
    """Return whether a guess is worth showing. Any column of numbers gives games of one move."""
    if guess.stands_alone:
        return guess.legal_share > 0.5 and guess.error_share <= 1 / 3
    moves = sum(len(each.played.steps) for each in guess.games)
    ends_more = all(guess.ended > each.ended for each in found)
    is_likely = moves >= 2 * guess.count and (guess.ended > 0 or guess.flawed_share == 0)
    return ends_more and is_likely and guess.is_sound()


def _best(found: list[Trial]) -> list[Trial]:
    """Return the best layouts with different results. Each column gets one before any gets two."""
    distinct: dict[object, Trial] = {}
    for trial in sorted(found, key=_merit, reverse=True):
        distinct.setdefault((trial.results, trial.options.get("base")), trial)
    trials = list(distinct.values())
    places = [(each.layout.moves, each.layout.board) for each in trials]
    ranks = {trial: places[:nth].count(places[nth]) for nth, trial in enumerate(trials)}
    return sorted(trials, key=ranks.__getitem__)[:_SHOWN]


def _guesses(tables: list[RowTable], request: Request) -> Iterator[Trial]:
    """Yield trials of any columns as the boards or the moves, in each way to read the file."""
    guess = _guess_moves if request.is_grade else _guess_boards
    for table in tables:
        with suppress(Error):
            for options in guess(Sample([table], request, FEW_ROWS)):
                sample = Sample([table], request.updated(options), FEW_ROWS)
                yield Naming(sample).with_other_roles()


def _guess_boards(sample: Sample) -> Iterator[Given]:
    """Yield the places that hold boards, if need be with other symbols, zeros or a larger game."""
    cells = [cell for row in sample.rows for cell in row]
    pieces = [piece for cell in cells if len(cell) == sample.game.cells for piece in cell]
    common = [each for each, _ in Counter(map(read_symbol, pieces or cells)).most_common(3)]
    are_words = len(common) == 3 and all(each.replace(".", "_").isidentifier() for each in common)
    are_words &= "x" not in common
    games = [game for game in map(read_game, _LARGER_GAMES) if game.cells > sample.game.cells]
    changes: list[Given] = [{}, *({"game": game} for game in games)]
    changes += [{"restore_zeros": True}] if any(map(_LONG_NUMBER.fullmatch, cells)) else []
    changes += [{"marks": Marks(*each)} for each in permutations(common) if are_words]
    for change in changes:
        changed = Sample([sample.table], sample.request.updated(change), FEW_ROWS)
        for span in places_of_boards(changed, set(), is_lenient=not change):
            yield change | {"board_column": sample.table.name(span)}


def _guess_moves(sample: Sample) -> Iterator[Given]:
    """Yield the places that may hold the moves, with each column that may be their id."""
    named = Naming(sample).with_other_roles()
    taken = named.but(NO_MOVES | {"x_column": None}).named_places
    columns = [each for each in sample.columns if each.place not in (*taken, *sample.added)]
    columns = [each for each in columns if each.may_be(ROLES["moves_column"])]
    headed = [each for each in columns if is_listed(each.heading, ROLES["moves_column"])]
    singles = [each for each in columns if each.holds_moves or each.holds_digits or each in headed]
    moves: list[Given] = [{"moves_column": each.name} for each in singles if not each.counts_up]
    for row, col in [] if sample.headed(ROLES["moves_column"]) else pairwise(columns):
        if all(each.share(_LINE_NUMBER.fullmatch) > 0.8 for each in (row, col)):
            moves.append({"row_column": row.name, "col_column": col.name})
    if sample.request.names_moves:
        moves = [{}]
    for span in [] if sample.request.names_moves else places_of_games(sample, taken):
        # The first or last columns of a run may hold something else.
        parts = [span[start:][:length] for start in range(3) for length in range(len(span), 2, -1)]
        yield from ({"moves_column": sample.table.name(part)} for part in [span, *parts] if part)
    may_be_ids = [] if "id_column" in named.options else columns
    ids = [{"id_column": each.name} for each in may_be_ids if each.groups_rows]
    for more, options in product([{}, *ids], moves):
        if set(options.values()).isdisjoint(more.values()):
            yield options | more


def _why_no_board(sample: Sample) -> str:
    """Return why the cell that is most like a board is none, if one is at all like a board."""

    def likeness(cell: str) -> int:
        return 2 * sum(character in "-xoXO._012, " for character in cell[:200]) - len(cell)

    cell = max((cell for row in sample.rows[-3:] for cell in row), key=likeness, default="")
    if likeness(cell) > 4:
        try:
            read_board(cell, sample.game, *marks_to_try(sample.request.given.get("marks")))
        except NeedsOption:  # the options that it names did not help
            return ""
        except BadBoard as error:
            return f" Take {quote(cell)}: {error}"
    return ""
