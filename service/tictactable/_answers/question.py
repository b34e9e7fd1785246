"""Checks the parameters of a question, and finds the position that they describe."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from tictactable._answers.levels import DIAL, LEVELS, MAX_SEED, Level
from tictactable._answers.steps import PlayedGame, Replayer
from tictactable._errors import BadMove, BadParameter, ImpossibleBoard, Parameter, join_words, quote
from tictactable._games import CLASSIC, OTHER, Game, Player, Position, read_game
from tictactable._memo import is_short_text, memoize
from tictactable._notation.actions import legal_action, play_all, possible_bases, read_order
from tictactable._notation.boards import read_board
from tictactable._notation.moves import ParsedMove, read_moves
from tictactable._notation.one_move import read_one_move
from tictactable._notation.symbols import Marks, read_marks, text_of, with_plain_spaces

MAX_OPTION_LENGTH = 200  # characters

_Word = TypeVar("_Word", bound=str)
_Played = TypeVar("_Played")


class Options(NamedTuple):
    """The checked parameters of a question, other than its board and its moves."""

    first: Player | None = None
    turn: Player | None = None
    marks: Marks | None = None
    game: Game = CLASSIC
    level: Level = "perfect"
    seed: int | None = None
    order: tuple[int, ...] | None = None

    def updated(self, given: Mapping[str, object]) -> "Options":
        """Return these options with some parameters replaced. An empty one replaces nothing."""
        given = {name: value for name, value in given.items() if not is_absent(value)}
        if not given:
            return self
        given = {"game": self.game.name, "level": self.level, **given}  # checks depend on these
        parsed = read_options(**given)
        return self._replace(**{name: getattr(parsed, name) for name in given})

    def position(self, board: object, diagnose: bool = True) -> Position:
        """Parse a board and return its position."""
        cells = read_board(board, self.game, self.marks, diagnose=diagnose)
        return self.game.position(cells, self.first, self.turn, self.order)

    def play_moves(self, moves: object, squares: object) -> PlayedGame:
        """Play the moves or squares from the empty board, and keep each step for a review."""
        parsed, base = _read_moves_or_squares(moves, squares, self.game)

        def play(base: int) -> PlayedGame:
            played = self.replayer(base).play(parsed)
            if played.error:
                raise played.error
            return played

        return _with_counting_advice(play, base)

    def replayer(
        self, base: int | None, allow_tries: bool = False, transposed: bool = False
    ) -> Replayer:
        """Return a `Replayer` for games that start from the empty board."""
        return Replayer(partial(self._start, None), base, allow_tries, transposed)

    def position_after(
        self, board: object, moves: object, squares: object, diagnose: bool
    ) -> Position:
        """Return the position after any moves from a board, or from the empty one if it is None."""
        cells = None
        if board is not None:
            cells = read_board(board, self.game, self.marks, diagnose=diagnose)
        parsed, base = _read_moves_or_squares(moves, squares, self.game)
        start = self._start(cells, parsed[0].player if parsed else None)
        if len(parsed) == 1 and base in possible_bases(self.game, parsed[0]):
            return play_all(start, parsed, base)  # the other base could be legal only by chance
        return _with_counting_advice(partial(play_all, start, parsed), base)

    def _start(self, cells: str | None, side: Player | None) -> Position:
        """Return a game's first position. `side` moves first, unless an option says who does."""
        cells = cells or "." * self.game.cells
        if side and not (self.first or self.turn):
            with suppress(ImpossibleBoard):
                return self.game.position(cells, None, side, self.order)
        return self.game.position(cells, self.first, self.turn, self.order)


class Question(NamedTuple):
    """A position, the options for its answer, and any action that is to be played and graded."""

    position: Position
    options: Options
    action: int | None = None


def find_question(
    options: Options,
    board: object,
    moves: object,
    squares: object,
    play: object,
    play_square: object,
    diagnose: bool = True,
) -> Question:
    """Return the question about a board, any list of moves after it, and then any one move."""
    has_play = play is not None or play_square is not None
    if not (has_play or has_moves(moves, squares)):
        return Question(options.position(board, diagnose), options)
    position = options.position_after(board, moves, squares, diagnose)
    if not has_play:
        return Question(position, options)
    # An empty move is refused. If it counted as not given, the service would move for the player.
    move, base = _choose_base({"play": "" if play is None else play, "play_square": play_square})
    try:
        return Question(position, options, legal_action(position, read_one_move(move), base))
    except BadMove as error:
        raise BadMove(error.for_player(), **error.details()) from None


def _with_counting_advice(play: Callable[[int], _Played], base: int) -> _Played:
    """Return `play(base)`. An error says if the moves are legal when counted the other way."""
    try:
        return play(base)
    except BadMove as error:
        fault = error
    try:
        play(1 - base)
    except BadMove:
        raise fault from None
    counting = "from 0, as they do without " if base else "from 1, as they do with "
    advice = f" Every move is legal if cells count {counting}"
    raise BadMove(fault, advice, Parameter("squares"), ".")


def _read_moves_or_squares(
    moves: object, squares: object, game: Game
) -> tuple[list[ParsedMove], int]:
    """Parse whichever of `moves` and `squares` was given. Return the moves and their base."""
    if isinstance(squares, bool):  # as a switch, it says how `moves` count
        moves, squares = (None, moves) if squares else (moves, None)
    given, base = _choose_base({"moves": moves, "squares": squares})
    return [] if given is None else read_moves(given, game), base


def _choose_base(pair: Mapping[str, object]) -> tuple[object, int]:
    """Return the value and base of whichever was given, of a parameter from 0 and one from 1."""
    (name, from_zero), (other_name, from_one) = pair.items()
    if not is_absent(from_zero) and not is_absent(from_one):
        choice = Parameter(name), ", counted from 0, or ", Parameter(other_name)
        raise BadParameter("Send either ", *choice, ", from 1.")
    return (from_zero, 0) if is_absent(from_one) else (from_one, 1)


_MOVE_PARAMETERS = ("moves", "squares", "play", "play_square")
PARAMETERS = ("board", *Options._fields, *_MOVE_PARAMETERS)


def read_options(
    first: object = None,
    turn: object = None,
    marks: object = None,
    game: object = None,
    level: object = None,
    seed: object = None,
    order: object = None,
) -> Options:
    """Check the parameters. None and the empty string both mean that one was not given."""
    given = first, turn, marks, game, level, seed, order
    return _cached_options(given) if is_short_text(given) else _parse_options(given)


def _parse_options(given: tuple[object, ...]) -> Options:
    """Check the arguments of `read_options`, which come as one tuple."""
    for name, value in zip(Options._fields, given, strict=True):
        if isinstance(value, str) and len(value) > MAX_OPTION_LENGTH:
            raise BadParameter(f"{name} is over {MAX_OPTION_LENGTH} characters long. Shorten it.")
    *words, order = given  # an order is a list of moves, which have their own rules for spaces
    first, turn, marks, game, level, seed = [
        with_plain_spaces(value) if isinstance(value, str) else value for value in words
    ]
    chosen = CLASSIC if is_absent(game) else read_game(text_of(game))
    options = Options(
        first=read_player("first", first),
        turn=read_player("turn", turn),
        marks=None if is_absent(marks) else read_marks(marks),
        game=chosen,
        level=_read_level(level),
        seed=None if is_absent(seed) else _read_number(seed, MAX_SEED, "seed must be"),
        order=None if is_absent(order) else read_order(order, chosen) or None,
    )
    if options.level == "danbot" and options.game is not CLASSIC:
        medium = Parameter("level", "medium")
        raise BadParameter(f"danbot plays only 3x3, not {options.game.name}. Try ", medium, ".")
    return options


_cached_options = memoize(256)(_parse_options)


def _read_level(value: object) -> Level:
    """Parse the `level` parameter, which is a name or a number on the dial."""
    with suppress(BadParameter):
        return _read_choice(LEVELS, "level", value) or "perfect"
    return _read_number(value, max(DIAL), f"level must be {', '.join(LEVELS)}, or")


def _read_number(value: object, highest: int, must_be: str) -> int:
    """Parse a whole number from 0 to `highest`. `must_be` begins the message of an error."""
    if isinstance(value, float) and value == 0:  # -0.0, which JavaScript prints as 0
        return 0
    digits = re.fullmatch(r"\s*([0-9]{1,16})(\.0)?\s*", text_of(value))
    if digits and int(digits[1]) <= highest and not isinstance(value, list | tuple):
        return int(digits[1])
    raise BadParameter(f"{must_be} a whole number from 0 to {highest}, not {quote(value)}.")


def read_question(
    parameters: Mapping[str, object], shared: Options | None = None, diagnose: bool = True
) -> Question:
    """Return the question that some parameters ask, given by name.

    In a batch, `shared` supplies the options that the question does not give.
    """
    given = check_names(parameters, PARAMETERS)
    board = given.pop("board", None)
    moves, squares, play, play_square = [given.pop(name, None) for name in _MOVE_PARAMETERS]
    options = shared.updated(given) if shared else read_options(**given)
    if board is None and play is None and play_square is None and not has_moves(moves, squares):
        raise BadParameter(
            "A board is required, such as board=XX..O...., or the moves so far: ",
            Parameter("moves", "4,0,8"),
        )
    return find_question(options, board, moves, squares, play, play_square, diagnose)


def has_moves(moves: object, squares: object) -> bool:
    """Return whether a list of moves was given, even an empty one. `squares` may be a flag."""
    return moves is not None or not (squares is None or isinstance(squares, bool))


def check_names(parameters: Mapping[str, object], names: Collection[str]) -> dict[str, object]:
    """Return the parameters, or raise an error if one is not among `names`.

    Names that start with `_` are dropped, since clients add them to defeat caches.
    """
    given = {name: value for name, value in parameters.items() if not name.startswith("_")}
    for name in given:
        if name not in names:
            valid = f"The valid names are {join_words(names)}" if names else "This route takes none"
            raise BadParameter(f"{quote(name)} is not a parameter. {valid}.")
    return given


def read_player(name: str, value: object) -> Player | None:
    """Parse the parameter `name`, which must be X or O if it is given."""
    return _read_choice(OTHER, name, value)


def _read_choice(words: Iterable[_Word], name: str, value: object) -> _Word | None:
    """Return which of `words` the parameter `name` is, in any letter case, or None if absent."""
    if is_absent(value):
        return None
    if isinstance(value, str):
        for word in words:
            if word.lower() == value.strip().lower():
                return word
    raise BadParameter(f"{name} must be {join_words(words, 'or')}, not {quote(value)}.")


def is_absent(value: object) -> bool:
    """Return whether a parameter was left out or left empty."""
    return value is None or (isinstance(value, str) and not value)
