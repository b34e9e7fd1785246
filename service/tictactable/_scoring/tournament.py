"""Grades the games of files, and makes a row for each move, each game or each agent."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import astuple, dataclass, fields
from functools import cache
from typing import NamedTuple

from tictactable._answers.steps import MOVE_COLUMNS, PlayedGame, Replayer, Step
from tictactable._errors import BadMove, TooLarge, pluralize, quote
from tictactable._files.layout.game_records import GameRecord
from tictactable._files.layout.game_search import GameFile
from tictactable._files.layout.options import GradeOptions
from tictactable._files.source import batched
from tictactable._files.writers import SharedCells, Writer
from tictactable._games import Ending, Player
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


class _GradedGame(NamedTuple):
    """A game of a file, with the agent of each side and the result of each move."""

    id: str | int
    agents: dict[Player, str]
    played: PlayedGame
    moves: list[_MoveResult]

    def results(self) -> tuple[object, ...]:
        """Return the game's values for the columns from `status` to `error`."""
        legal = [move for move in self.moves if move.grade != "illegal"]
        mistakes = [move.player for move in legal if move.grade == "mistake"]
        first = next((ply for ply, move in enumerate(legal, 1) if move.grade == "mistake"), None)
        status, winner, _ = self.played.end.ending
        error = self.played.error and self.played.error.with_code()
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
        self._replayer_for = cache(request.replayer)  # one for each way of counting cells
        self._move_columns = request.game.result_columns(MOVE_COLUMNS)
        self._cached_result = memoize(_CACHED_MOVES, keeps=lambda _: True)(self._move_result)
        self._standings: dict[str, Standing] = defaultdict(Standing)
        self._games = self.bad_games = 0
        self._bad_places: list[str] = []  # the first few

    def add(self, name: str, file: GameFile, records: list[GameRecord]) -> None:
        """Grade some games of the named file, and write their rows."""
        games = [self._grade(name, file, record) for record in records]
        if self._by == "move":
            self._write_moves(name, games)
        elif self._by == "game":
            rows = [(name, game.id, *game.agents.values(), *game.results()) for game in games]
            self._writer.write(list(zip(*rows, strict=True)))

    def _grade(self, name: str, file: GameFile, record: GameRecord) -> _GradedGame:
        """Play and grade one game of the named file, and add it to the counts."""
        played, agents = _play_record(record, self._replayer_for(file.base))
        moves = list(map(self._cached_result, played.steps))
        self._count(played.end.ending, moves, agents)
        if played.error:
            self.bad_games += 1
            if self.bad_games <= _BAD_GAMES_SHOWN:
                self._bad_places.append(f"{name} {file.unit} {record.line}")
        return _GradedGame(record.id, agents, played, moves)

    def _write_moves(self, name: str, games: list[_GradedGame]) -> None:
        """Write a row for each move of the games, and a row for each game's error."""
        ids, plies = [], []
        movers: list[str | None] = []
        results: list[SharedCells] = []
        for game_id, agents, played, moves in games:
            movers += [agents[move.player] for move in moves]
            results += moves
            if played.error:
                values = played.end.columns() | {"error": played.error.with_code()}
                movers.append(None)
                results.append(SharedCells(self._in_column_order(values)))
            game_plies = played.ply_numbers()
            plies += game_plies
            ids += [game_id] * len(game_plies)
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

    def _count(self, ending: Ending, moves: list[_MoveResult], agents: dict[Player, str]) -> None:
        """Add a game's result and its moves to the counts of its two agents."""
        self._games += 1
        x, o = self._standing(agents["X"]), self._standing(agents["O"])
        for side, standing in ("X", x), ("O", o):
            standing.games += 1
            if ending.winner == side:
                standing.wins += 1
            elif ending.winner:
                standing.losses += 1
            elif ending.status == "drawn":
                standing.draws += 1
        for move in moves:
            standing = x if move.player == "X" else o
            if move.grade == "illegal":
                standing.illegal += 1
            else:
                standing.moves += 1
                if move.chance:
                    standing.chances += 1
                    standing.mistakes += move.grade == "mistake"

    def agent_rows(self) -> Iterator[tuple[object, ...]]:
        """Return a row for each agent, in the order in which the agents first appeared."""
        return ((name, *astuple(each), each.accuracy()) for name, each in self._standings.items())

    def finish(self) -> None:
        """Write the agents' rows, if those are the result."""
        if self._by == "agent":
            for rows in batched(self.agent_rows(), _AGENTS_AT_ONCE):
                self._writer.write(list(zip(*rows, strict=True)))

    def summary(self) -> str:
        """Return the counts of graded and bad games, and where the first bad ones are."""
        bad = self.bad_games
        text = f"{pluralize(self._games, 'game')}: {self._games - bad:,} graded, {bad:,} bad."
        if bad:
            places = ", ".join(self._bad_places) + (", ..." if bad > _BAD_GAMES_SHOWN else "")
            why = "--by game says why" if self._by == "agent" else "The error column says why"
            text += f"\nBad games: {places}. {why}."
        return text


def _play_record(record: GameRecord, replayer: Replayer) -> tuple[PlayedGame, dict[Player, str]]:
    """Play a recorded game, and return it with the agent of each side.

    If the file names each move's agent and a side's agent changes, the game ends there in an error.
    """
    played = replayer.play(record.moves)
    if record.fault and not played.error:
        played = played._replace(error=record.fault)
    agents: dict[Player, str] = {"X": record.x or "X", "O": record.o or "O"}
    if not record.agents:
        return played, agents
    named: dict[Player, str] = {}
    for nth, (step, agent) in enumerate(zip(played.steps, record.agents, strict=False)):
        side = step.before.turn
        if agent and named.setdefault(side, agent) != agent:
            error = BadMove(
                f"Move {nth + 1} is by {quote(agent)}, but {side} is to move, and is "
                f"{quote(named[side])}."
            )
            return replayer.play(record.moves[:nth])._replace(error=error), agents | named
    return played, agents | named
