"""The one place where a question's parameters are checked."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from tictactable._answers.levels import LEVELS, MAX_SEED, Level
from tictactable._errors import BadParameter, ImpossibleBoard, Setting, listed, quote
from tictactable._games import CLASSIC, OTHER, Game, Player, Position, read_game
from tictactable._memo import is_short_text, remembered
from tictactable._reading.boards import read_board
from tictactable._reading.moves import read_moves
from tictactable._reading.replay import Replay, read_order, replay
from tictactable._reading.symbols import Marks, read_marks, text_of

MAX_OPTION_LENGTH = 200  # characters; a batch reads its options again for each board

_Word = TypeVar("_Word", bound=str)


class Options(NamedTuple):
    """A question, less its board."""

    first: Player | None = None
    turn: Player | None = None
    marks: Marks | None = None
    game: Game = CLASSIC
    level: Level = "perfect"
    seed: int | None = None
    order: tuple[int, ...] | None = None

    def position(self, board: object, diagnose: bool = True) -> Position:
        cells = read_board(board, self.game, self.marks, diagnose=diagnose)
        return self.game.position(cells, self.first, self.turn, self.order)

    def played(self, board: object, moves: object, squares: object) -> Replay:
        """The moves or squares, played from the board, or from the empty board if it is None."""
        if isinstance(squares, bool):  # as a switch, it says how `moves` count
            moves, squares = (None, moves) if squares else (moves, None)
        if not _absent(moves) and not _absent(squares):
            raise BadParameter(
                "Send either ",
                Setting("moves"),
                ", counted from 0, or ",
                Setting("squares"),
                ", from 1.",
            )
        given, base = (moves, 0) if _absent(squares) else (squares, 1)
        written = [] if given is None else read_moves(given)
        start = self._start(board, written[0].player if written else None)
        return replay(start, written, base)

    def reached(
        self, board: object, moves: object, squares: object, diagnose: bool = True
    ) -> Position:
        """The position that a question is about."""
        if not has_moves(moves, squares):
            return self.position(board, diagnose)
        if board is not None:
            board = read_board(board, self.game, self.marks, diagnose=diagnose)
        return self._replace(marks=None).played(board, moves, squares).positions[-1]

    def _start(self, board: object, marked: Player | None) -> Position:
        """A mark on the first move says who moves, where nothing else does."""
        board = "." * self.game.cells if board is None else board
        if marked and not (self.first or self.turn):
            with suppress(ImpossibleBoard):
                return self._replace(turn=marked).position(board)
        return self.position(board)


PARAMETERS = ("board", *Options._fields, "moves", "squares")


def read_options(
    first: object = None,
    turn: object = None,
    marks: object = None,
    game: object = None,
    level: object = None,
    seed: object = None,
    order: object = None,
) -> Options:
    """Checks the parameters. None and the empty string both mean that one was not given."""
    given = first, turn, marks, game, level, seed, order
    return _remembered_options(given) if is_short_text(given) else _options(given)


def _options(given: tuple[object, ...]) -> Options:
    for name, value in zip(Options._fields, given, strict=True):
        if isinstance(value, str) and len(value) > MAX_OPTION_LENGTH:
            raise BadParameter(f"{name} is over {MAX_OPTION_LENGTH} characters long. Shorten it.")
    first, turn, marks, game, level, seed, order = given
    rules = CLASSIC if _absent(game) else read_game(text_of(game))
    options = Options(
        first=read_player("first", first),
        turn=read_player("turn", turn),
        marks=None if _absent(marks) else read_marks(marks),
        game=rules,
        level=_one_of(LEVELS, "level", level) or "perfect",
        seed=None if _absent(seed) else _read_seed(seed),
        order=None if _absent(order) else read_order(order, rules) or None,
    )
    if options.level == "danbot" and options.game is not CLASSIC:
        raise BadParameter(
            f"danbot plays only 3x3, not {options.game.name}. Try ", Setting("level", "medium"), "."
        )
    return options


_remembered_options = remembered(256)(_options)


def _read_seed(value: object) -> int:
    digits = re.fullmatch(r"\s*([0-9]{1,16})(\.0)?\s*", text_of(value))
    if digits and int(digits[1]) <= MAX_SEED and not isinstance(value, list | tuple):
        return int(digits[1])
    raise BadParameter(f"seed must be a whole number from 0 to {MAX_SEED}, not {quote(value)}.")


def read_question(
    parameters: Mapping[str, object], diagnose: bool = True
) -> tuple[Position, Options]:
    """The question that came as names and values."""
    given = known(parameters, PARAMETERS)
    board, moves, squares = (given.pop(name, None) for name in ("board", "moves", "squares"))
    options = read_options(**given)
    if board is None and not has_moves(moves, squares):
        raise BadParameter(
            "A board is required, such as board=XX..O...., or the moves so far: ",
            Setting("moves", "4,0,8"),
        )
    return options.reached(board, moves, squares, diagnose), options


def has_moves(moves: object, squares: object) -> bool:
    """Whether a list came, be it empty. `squares` may be only a switch."""
    return moves is not None or not (squares is None or isinstance(squares, bool))


def known(parameters: Mapping[str, object], names: Collection[str]) -> dict[str, object]:
    """The parameters, less cache busters. A name that is not among `names` is an error."""
    given = {name: value for name, value in parameters.items() if not name.startswith("_")}
    for name in given:
        if name not in names:
            valid = f"The valid names are {listed(names)}" if names else "This route takes none"
            raise BadParameter(f"{quote(name)} is not a parameter. {valid}.")
    return given


def read_player(name: str, value: object) -> Player | None:
    return _one_of(OTHER, name, value)


def _one_of(words: Iterable[_Word], name: str, value: object) -> _Word | None:
    if _absent(value):
        return None
    if isinstance(value, str):
        for word in words:
            if word.lower() == value.strip().lower():
                return word
    raise BadParameter(f"{name} must be {listed(words, 'or')}, not {quote(value)}.")


def _absent(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value)
