"""The parser for boards.

It tries every way to split the input into cells and every meaning of their symbols, and accepts the
input only if that gives exactly one board.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from tictactable._errors import BadBoard, BadParameter, ImpossibleBoard, join_words, quote
from tictactable._games import MAX_CELLS, SHAPES, Game, Player, Status
from tictactable._notation.board_errors import (
    MANY_BOARDS,
    board_error,
    check_not_rounded,
    is_short_number,
    other_size_error,
)
from tictactable._notation.containers import to_python
from tictactable._notation.splitting import (
    MAX_DEPTH,
    Split,
    Symbols,
    cells_of,
    find_splits,
    has_game_shape,
)
from tictactable._notation.symbols import (
    EMPTIES,
    Marks,
    is_numbered,
    marks_to_try,
    read_symbol,
    text_of,
)

MAX_BOARD_LENGTH = 2_000  # characters
_MAX_ITEMS = 4 * MAX_CELLS  # a longer list is a batch, and not a miscounted board
_EMPTIES_AND_ZERO = EMPTIES | {"0"}
_WORD = re.compile(r"(?i)[^\W\d_xo][^\W\d_]|[xo][^\W\d_xo]")  # two letters, not both marks
_IN_PLANES = {
    pair: cell
    for on, off in [("1", "0"), ("true", "false")]
    for pair, cell in [((on, off), "X"), ((off, on), "O"), ((off, off), ".")]
}


def read_board(board: object, game: Game, *choices: Marks | None, diagnose: bool = True) -> str:
    """Return the board as a string of `X`, `O` and `.`, row by row.

    The first of `choices` that can read the board is used, and None means that the marks are
    detected. Without `diagnose`, a bad board gets a general message, which is much quicker.
    """
    marks = choices[0] if choices else None
    if not marks and type(board) is str and len(board) == game.cells and not board.strip("XO."):
        return board  # already in plain form
    value = _text_or_list(board, game)
    splits = split_board(value, game, marks)
    for choice in choices or [None]:
        boards = list(possible_boards(splits, choice))
        if len(boards) == 1:
            return boards[0]
        if boards:
            raise BadBoard(
                f"The board can be read as {join_words(boards, 'or')}. "
                "Pass marks, the symbols for X, O and empty, or write it as one of those."
            )
    if not diagnose:
        raise BadBoard(f"This is not a board of {game.name}. Send it alone to be told why.")
    if isinstance(value, str):
        check_not_rounded(value)
    if isinstance(value, str) and has_text_around_board(value, game, marks):
        raise BadBoard(f"{quote(value)} has text around its board. Keep only the board.")
    may_lack_zeros = is_short_number(value, game)
    if not may_lack_zeros and (fitting := list(_splits_of_other_sizes(value, game, marks))):
        raise other_size_error(fitting, game)
    raise board_error(value, list(_all_splits(value, game, marks, any_shape=True)), game, marks)


def _splits_of_other_sizes(
    board: str | Sequence[object], game: Game, marks: Marks | None
) -> Iterator[Split]:
    """Yield the splits that would be read as a board, had a game of another size been named."""
    for rows, cols in SHAPES:
        if isinstance(board, str) and len(board) < rows * cols:
            continue
        for other in game.with_size(rows, cols)[:1]:  # those of one size split a board alike
            for split in _all_splits(board, other, marks, any_shape=False):
                fits_only_other = has_game_shape(split, other) and not has_game_shape(split, game)
                if fits_only_other and _are_symbols_of_a_board(cells_of(split), marks):
                    yield split


def _are_symbols_of_a_board(cells: Symbols, marks: Marks | None) -> bool:
    """Return whether these symbols make a board, in the given marks or else in some usual ones."""
    return any(any(_interpret_symbols(cells, each)) for each in marks_to_try(marks))


def has_text_around_board(text: str, game: Game, marks: Marks | None) -> bool:
    """Return whether a board stands between lines with words in them, or between words."""
    lines, words = text.splitlines(), text.split()
    parts = [
        separator.join(group)
        for pieces, separator in [(lines, "\n"), (words, " ")]
        for has_word, group in groupby(pieces, lambda piece: bool(_WORD.search(piece)))
        if not has_word
    ]
    parts = [each for each in parts if len(each.strip()) >= game.cells]
    return bool(_WORD.search(text)) and any(
        possible_boards(split_board(each, game, marks), marks) for each in parts
    )


def split_board(board: str | Sequence[object], game: Game, marks: Marks | None) -> set[Symbols]:
    """Return the board's symbols for each way of splitting it that has the game's shape."""
    splits = _all_splits(board, game, marks, any_shape=False)
    return {cells_of(split) for split in splits if has_game_shape(split, game)}


def possible_boards(splits: set[Symbols], marks: Marks | None) -> dict[str, Symbols]:
    """Return each board that the splits could mean, mapped to the symbols that gave it.

    If there are several, only those whose counts of X and O could occur in a game are kept.
    """
    found = {board: cells for cells in splits for board in _interpret_symbols(cells, marks)}
    if len(found) <= 1:
        return found
    boards = sorted(found)
    likely = [board for board in boards if _count_difference(board) <= 1]
    if not likely:
        likely = [min(boards, key=_count_difference)]
    return {board: found[board] for board in likely}


def _count_difference(board: str) -> int:
    """Return how many more marks one side has than the other."""
    return abs(board.count("X") - board.count("O"))


def _interpret_symbols(cells: Symbols, marks: Marks | None) -> Iterator[str]:
    """Yield each board that these symbols could mean.

    The empty cells must either share one symbol, or each show their own number.
    """
    present = set(cells)
    if marks:
        players = [(marks.x, marks.o)]
        empties = frozenset([marks.empty])
    else:
        players = [("x", "o")]
        empties = _EMPTIES_AND_ZERO
        if "0" in present and "o" not in present:  # a zero may be typed for O
            players.append(("x", "0"))
    for x, o in players:
        rest = present - {x, o}
        if (len(rest) <= 1 and rest.issubset(empties)) or is_numbered(cells, x, o):
            letters = {x: "X", o: "O"}
            yield "".join([letters.get(cell, ".") for cell in cells])


def _all_splits(
    board: str | Sequence[object], game: Game, marks: Marks | None, any_shape: bool
) -> Iterator[Split]:
    """Yield the ways to split the board, keeping marks such as `-1` in one piece."""
    if isinstance(board, str) and len(board) > MAX_BOARD_LENGTH:
        return iter(())
    words = {"-1"}
    if marks:
        words.update(mark for mark in marks if len(mark) > 1)
    longest_first = tuple(sorted(words, key=len, reverse=True))
    return find_splits(board, game, longest_first, any_shape)


def _text_or_list(board: object, game: Game) -> str | Sequence[object]:
    """Return the board as text or as a list, after checking that it is within the limits."""
    board = _unwrap(board, game)
    if isinstance(board, float):
        check_not_rounded(str(board))
    if isinstance(board, bytes | int) and not isinstance(board, bool):
        board = text_of(board)
    if isinstance(board, str):
        size = len(board)
    elif isinstance(board, list | tuple):
        if len(board) > _MAX_ITEMS:
            raise BadBoard(f"{len(board):,} items came, but one board is taken. {MANY_BOARDS}")
        board = list(map(to_python, board))
        size = sum(map(_text_length, board))
    else:
        raise BadBoard(f"{quote(board)} is not a board. Send text such as XX..O...., or a list.")
    if size > MAX_BOARD_LENGTH:
        raise BadBoard(
            f"The board is over {MAX_BOARD_LENGTH:,} characters long. "
            f"Keep only one board, with no text around it. {MANY_BOARDS}"
        )
    return board


def _unwrap(board: object, game: Game) -> object:
    """Return the board without any one-item lists around it."""
    for _ in range(MAX_DEPTH + 1):
        board = to_python(board, game.cells)
        if not isinstance(board, list | tuple) or len(board) != 1:
            return board
        board = board[0]
    raise BadBoard(f"The board is inside over {MAX_DEPTH} lists. Send it without them.")


def _text_length(item: object) -> int:
    """Return the number of characters in a cell or row. A value that is not text counts as one."""
    if isinstance(item, list | tuple):
        return sum(len(cell) if isinstance(cell, str) else 1 for cell in item)
    return len(item) if isinstance(item, str) else 1


def raw_board(cells: Sequence[str], game: Game, restore_zeros: bool = False) -> str | Sequence[str]:
    """Return what to give `read_board`, from the cells of a row's board columns."""
    size = game.cells
    if len(cells) == 2 * size:  # a plane for X, then one for O
        return list(map(_cell_of_planes, cells[:size], cells[size:]))
    if len(cells) != 1:
        return cells
    is_padded = restore_zeros and cells[0].strip().isdigit()
    return cells[0].strip().zfill(size) if is_padded else cells[0]


def _cell_of_planes(x: str, o: str) -> str:
    """Return the mark for a cell's values in X's plane and in O's.

    An invalid pair is returned as it was written, so that the parser refuses it.
    """
    return _IN_PLANES.get((read_symbol(x), read_symbol(o))) or f"{x} and {o}"


@lru_cache(maxsize=4096)
def board_status(
    game: Game, board: str, first: Player | None, turn: Player | None
) -> Status | None:
    """Return whether a board is in play, won or drawn, or None if no game reaches it.

    A board that lacks only its turn or its order counts as reachable.
    """
    any_order = [at for at, cell in enumerate(board) if cell != "."] if game.keeps_order else None
    try:
        return game.ending(game.position(board, first, turn, any_order)).status
    except BadParameter:  # only a board in play needs its turn
        return "playing"
    except ImpossibleBoard:
        return None
