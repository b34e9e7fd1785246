"""Plays every line against a bot, as X and as O, to settle whether it can lose."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tictactable._answers.answer import as_json
from tictactable._answers.grades import grade_move
from tictactable._answers.levels import candidates, follows_table
from tictactable._answers.question import read_options
from tictactable._errors import BadMove, BadParameter, Error, described, quote
from tictactable._games import Game, Player, Position
from tictactable._reading.moves import read_move
from tictactable._reading.replay import action_of
from tictactable._table.lookup import table_for

MAX_AUDIT_CELLS = 16

Bot = Callable[[str, str], object]
Chooser = Callable[[Position], list[int]]


@dataclass(frozen=True)
class AuditSide:
    """How a bot fares with one mark, in games that X starts."""

    positions: int  # the distinct unfinished boards that it can face
    mistakes: int  # in how many of them it may play a move that is not safe
    losing_game: tuple[int, ...] | None  # a shortest one

    def to_dict(self) -> dict[str, Any]:
        return as_json(self)


@dataclass(frozen=True)
class Audit:
    """The verdict on a bot. It is truthy only if the bot is unbeatable."""

    unbeatable: bool
    X: AuditSide
    O: AuditSide  # noqa: E741

    def __bool__(self) -> bool:
        return self.unbeatable

    def to_dict(self) -> dict[str, Any]:
        """The audit as `tictactable audit --json` prints it."""
        return as_json(self)


def audit(bot: Bot | str, *, game: str = "3x3") -> Audit:
    """Settles whether a bot, or a level by name, can be beaten.

    `bot(board, turn)` returns an index, or a list or set of every index that it might choose.
    """
    return run_audit(bot, game, lambda _: None)


def run_audit(bot: Bot | str, game: str, advance: Callable[[int], None]) -> Audit:
    """`advance` hears how many more positions the bot has faced."""
    options = read_options(game=game, level=None if callable(bot) else bot or repr(bot))
    rules = options.game
    if rules.cells > MAX_AUDIT_CELLS:
        raise BadParameter(
            f"An audit of {rules.name} would not finish: the limit is {MAX_AUDIT_CELLS} cells. "
            "Use review to grade single games."
        )
    table_for(rules)

    def chooser(position: Position) -> list[int]:
        advance(1)
        if callable(bot):
            return _ask(bot, position)
        if follows_table(options.level, is_seeded=False):
            return table_for(rules).continuation(position)[:1]
        return candidates(position, options.level)

    x, o = _explore(rules, chooser, "X"), _explore(rules, chooser, "O")
    return Audit(x.losing_game is None and o.losing_game is None, x, o)


def _explore(game: Game, chooser: Chooser, side: Player) -> AuditSide:
    """A ply at a time, so that the first loss found is a shortest one."""
    positions = mistakes = 0
    losing_game: bytes | None = None
    layer = {game.start(): b""}  # each with the moves that reach it
    while layer:
        reached: dict[Position, bytes] = {}
        while layer:
            position, path = layer.popitem()
            status, winner, _ = game.ending(position)
            if status != "playing":
                if winner not in (None, side):
                    losing_game = min(losing_game or path, path, key=lambda way: (len(way), way))
                continue
            moves = game.moves(position)
            if position.turn == side:
                moves = chooser(position)
                positions += 1
                mistakes += any(grade_move(position, move) == "mistake" for move in moves)
            for move in moves:
                after, longer = game.play(position, move), path + bytes([move])
                reached[after] = min(longer, reached.get(after, longer))
        layer = reached
    return AuditSide(positions, mistakes, None if losing_game is None else tuple(losing_game))


def _ask(bot: Bot, position: Position) -> list[int]:
    where = f"On {position.board} with {position.turn} to move, the bot"
    try:
        choice = bot(position.board, position.turn)
    except (Exception, SystemExit) as error:
        raise BadMove(f"{where} raised {described(error)}") from error
    returned = f"{where} returned {quote(choice)}."
    items: list[Any] = list(choice) if isinstance(choice, list | set | frozenset) else [choice]
    try:
        if not items or any(isinstance(item, bool) for item in items):
            raise TypeError
        moves = [action_of(position, read_move(operator.index(item)), base=0) for item in items]
    except TypeError:
        raise BadMove(f"{returned} Return an index, or a list or set of indexes.") from None
    except Error as error:
        raise BadMove(f"{returned} {error}") from None
    if len(set(moves)) < len(moves):
        raise BadMove(f"{returned} An index is repeated. Return indexes, not a mask.")
    return moves
