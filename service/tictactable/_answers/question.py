"""The one place where a question's parameters are checked, for every door."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeVar

from .._rules.errors import BadParameter, listed, quote
from .._rules.game import CLASSIC, Game, read_game
from .._rules.notation import read_board
from .._rules.position import OTHER, Player, Position, locate

_Word = TypeVar("_Word", bound=str)


class Options(NamedTuple):
    """A question, less its board."""

    first: Player | None = None
    turn: Player | None = None
    game: Game = CLASSIC

    def position(self, board: object) -> Position:
        return locate(self.game, read_board(board, self.game), self.first, self.turn)


PARAMETERS = ("board", *Options._fields)


def read_options(first: object = None, turn: object = None, game: object = None) -> Options:
    """Checks the parameters. None and the empty string both mean that one was not given."""
    return Options(
        read_player("first", first),
        read_player("turn", turn),
        CLASSIC if _absent(game) else read_game(game if isinstance(game, str) else quote(game)),
    )


def read_question(parameters: Mapping[str, object]) -> tuple[Position, Options]:
    """The question that came as names and values."""
    given = known(parameters, PARAMETERS)
    board = given.pop("board", None)
    options = read_options(**given)
    if board is None:
        raise BadParameter("board is required, such as board=XX..O....")
    return options.position(board), options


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
