"""Grades the games of files, and makes a row for each move, each game or each agent."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import astuple, dataclass, fields

from tictactable._answers.steps import MOVE_COLUMNS, PlayedGame, Step
from tictactable._errors import TooLarge, pluralize
from tictactable._files.games.records import GameLayout, GameRecord
from tictactable._files.layout.games import GameFile
from tictactable._files.layout.options import X_BY_DEFAULT, GradeOptions
from tictactable._files.skipped import SkippedRows
from tictactable._files.source import batched
from tictactable._files.writers import SharedCells, Writer
from tictactable._games import Player
from tictactable._memo import memoize

MAX_AGENTS = 500_000

_BAD_GAMES_SHOWN = 5
_AGENTS_AT_ONCE = 2_000
_CACHED_MOVES = 50_000


@dataclass(slots=True)
class Standing:
    """An agent's counts. An agent that plays itself has played two games."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    moves: int = 0
    illegal: int = 0
    chances: int = 0
    mistakes: int = 0

    def accuracy(self) -> float | None:
        """Return `1 - mistakes / chances`, or None if there was no chance of a mistake."""
        return round(1 - self.mistakes / self.chances, 6) if self.chances else None


@dataclass(slots=True, eq=False)
class _MoveResult(SharedCells):
    """A move's values for `MOVE_COLUMNS`, with the facts that count towards a `Standing`."""

    player: Player = "X"
    grade: object = None
    chance: bool = False


def _game_results(played: PlayedGame, moves: list[_MoveResult]) -> tuple[object, ...]:
    """Return a game's values for the columns from `status` to `error`."""
    legal = [move for move in moves if move.grade != "illegal"]
    mistakes = [move.player for move in legal if move.grade == "mistake"]
    first = next((ply for ply, move in enumerate(legal, 1) if move.grade == "mistake"), None)
    status, winner, _ = played.end.ending
    error = played.error and played.error.with_code()
    return status, winner, len(legal), mistakes.count("X"), mistakes.count("O"), first, error


COLUMNS_BY = {
    "move": ("file", "id", "ply", "agent", *MOVE_COLUMNS),
    "game": (
        *("file", "id", "x", "o", "status", "winner", "plies"),
        *("x_mistakes", "o_mistakes", "first_mistake", "error"),
    ),
    "agent": ("agent", *(each.name for each in fields(Standing)), "accuracy"),
}


class Tournament:
    """One run of `tictactable grade`. `by` is a key of `COLUMNS_BY`, and says what a row is."""

    def __init__(self, request: GradeOptions, by: str, writer: Writer) -> None:
        self._request, self._by, self._writer = request, by, writer
        self._move_columns = request.game.result_columns(MOVE_COLUMNS)
        self._cached_result = memoize(_CACHED_MOVES, keeps=lambda _: True)(self._move_result)
        self._standings: dict[str, Standing] = defaultdict(Standing)
        self._counts: Counter[str] = Counter()  # of `game` and `move`, which stands alone
        self._bad_counts: Counter[str] = Counter()
        self._contradicted = 0  # games for which the file names another winner
        self._assumed_x_moves = False
        self.skipped = SkippedRows()
        self._bad_places: list[str] = []  # the first few

    @property
    def has_bad_rows(self) -> bool:
        """Return whether any game or move could not be graded."""
        return bool(self._bad_counts)

    def add(self, file: GameFile, records: list[GameRecord]) -> None:
        """Grade some records of a file, and write their rows."""
        name, layout = file.name, file.layout
        graded = [(each, list(map(self._cached_result, each.played.steps))) for each in records]
        for record, moves in graded:
            self._count(record, moves, layout)
            if record.played.error:
                self._bad_counts["move" if record.stands_alone else "game"] += 1
                if len(self._bad_places) < _BAD_GAMES_SHOWN:
                    self._bad_places.append(f"{name} {file.unit} {record.line}")
        if self._by == "move":
            self._write_moves(name, graded)
        elif self._by == "game":
            rows = [
                (name, game.id, *game.agents.values(), *_game_results(game.played, moves))
                for game, moves in graded
                if not game.stands_alone
            ]
            if rows:
                self._writer.write(list(zip(*rows, strict=True)))

    def _write_moves(self, name: str, graded: list[tuple[GameRecord, list[_MoveResult]]]) -> None:
        """Write a row for each move of the games, and a row for each game's error."""
        ids = []
        plies: list[int | None] = []
        movers: list[str | None] = []
        results: list[SharedCells] = []
        for record, moves in graded:
            agents, played = record.agents, record.played
            movers += [agents[move.player] for move in moves]
            results += moves
            if played.error:
                values = {} if record.stands_alone else played.end.columns()
                values["error"] = played.error.with_code()
                movers.append(None)
                results.append(SharedCells(self._in_column_order(values)))
            game_plies = _ply_alone(played) if record.stands_alone else played.ply_numbers()
            plies += game_plies
            ids += [record.id] * len(game_plies)
        if ids:
            self._writer.write([[name] * len(ids), ids, plies, movers], results)

    def _move_result(self, step: Step) -> _MoveResult:
        """Grade a move. Every game that has this step shares the result."""
        values = step.columns(self._request.base or 0)
        cells = self._in_column_order(values)
        chance = bool(values.get("chance"))
        return _MoveResult(cells, player=step.before.turn, grade=values["grade"], chance=chance)

    def _in_column_order(self, values: dict[str, object]) -> tuple[object, ...]:
        """Return a value for each of the game's `MOVE_COLUMNS`, or None where none is given."""
        return tuple(map(values.get, self._move_columns))

    def _standing(self, agent: str) -> Standing:
        """Return an agent's counts, which start at zero."""
        standing = self._standings[agent]
        if len(self._standings) > MAX_AGENTS:
            raise TooLarge(f"Over {MAX_AGENTS:,} agents came. Check the columns that name them.")
        return standing

    def _count(self, record: GameRecord, moves: list[_MoveResult], layout: GameLayout) -> None:
        """Add a record's moves to the counts of its agents, and its result too if it is a game."""
        standings = {side: self._standing(agent) for side, agent in record.agents.items()}
        for move in moves:
            standing = standings[move.player]
            if move.grade == "illegal":
                standing.illegal += 1
            else:
                standing.moves += 1
                if move.chance:
                    standing.chances += 1
                    standing.mistakes += move.grade == "mistake"
        if record.stands_alone:
            self._counts["move"] += 1
            self._assumed_x_moves |= _assumes_x_moves(record, layout)
            return
        self._counts["game"] += 1
        status, winner, _ = record.played.end.ending
        for side, standing in standings.items():
            standing.games += 1
            if winner == side:
                standing.wins += 1
            elif winner:
                standing.losses += 1
            elif status == "drawn":
                standing.draws += 1
        if layout.winner_column is not None:
            self._contradicted += record.agrees_with_winner(layout.winner_column) is False

    def agent_rows(self) -> Iterator[tuple[object, ...]]:
        """Return a row for each agent, in the order in which the agents first appeared."""
        return ((name, *astuple(each), each.accuracy()) for name, each in self._standings.items())

    def finish(self) -> None:
        """Write the agents' rows, if those are the result."""
        if self._by == "agent":
            for rows in batched(self.agent_rows(), _AGENTS_AT_ONCE):
                self._writer.write(list(zip(*rows, strict=True)))

    def summary(self) -> str:
        """Return the counts of graded, bad and skipped rows, and where the first bad ones are."""
        lines = []
        for kind, count in (self._counts or {"game": 0}).items():
            bad = self._bad_counts[kind]
            what = pluralize(count, kind) + (" outside games" if kind == "move" else "")
            lines.append(f"{what}: {count - bad:,} graded, {bad:,} bad.")
        lines[-1] += self.skipped.describe()
        if self._counts["move"] and self._by == "game":
            lines.append("--by game has no row for a move outside a game.")
        if self._assumed_x_moves:
            lines.append(X_BY_DEFAULT)
        if self._contradicted:
            games = pluralize(self._contradicted, "game")
            lines.append(f"The file's winner column contradicts the replay in {games}.")
        if self._bad_counts:
            more = ", ..." if self._bad_counts.total() > _BAD_GAMES_SHOWN else ""
            kind = "move" if self._bad_counts["move"] else "game"
            why = (
                "The error column says why"
                if self._by in ("move", kind)
                else f"--by {kind} says why"
            )
            lines.append(f"Bad {kind}s: {', '.join(self._bad_places)}{more}. {why}.")
        return "\n".join(lines)


def _ply_alone(played: PlayedGame) -> list[int | None]:
    """Return the ply of a move that stands alone, if the marks on its board show it."""
    position = played.steps[0].before if played.steps else None
    if position and position.game.fills_board:
        return [position.game.cells - position.board.count(".") + 1]
    return [None]


def _assumes_x_moves(record: GameRecord, layout: GameLayout) -> bool:
    """Return whether a move that stands alone was given to X only because the counts are equal."""
    columns = layout.turn_column, layout.first_column
    is_stated = layout.turn or layout.first or layout.board_after or columns != (None, None)
    if is_stated or record.agrees_with_boards or not record.played.steps:
        return False
    position = record.played.steps[0].before
    return position.turn == "X" and position.board.count("X") == position.board.count("O")
