"""Grades the games of files, and makes a row for each move, each game or each agent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, dataclass, fields
from functools import cache
from itertools import repeat

from tictactable._answers.steps import MOVE_COLUMNS, PlayedGame, Replayer, Step
from tictactable._errors import BadMove, TooLarge, pluralize, quote
from tictactable._files.layout.game_records import GameRecord
from tictactable._files.layout.game_search import GameFile
from tictactable._files.layout.options import GradeOptions
from tictactable._files.source import batched
from tictactable._files.writers import SharedCells, Writer
from tictactable._games import OTHER, Player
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
        self._step_cells = memoize(_CACHED_MOVES, keeps=lambda _: True)(self._cells_of_step)
        self._standings: dict[str, Standing] = {}
        self._games = self.bad_games = 0
        self._bad_places: list[str] = []  # the first few

    def add(self, name: str, file: GameFile, records: list[GameRecord]) -> None:
        """Grade some games of the named file, and write their rows."""
        replayer = self._replayer_for(file.base)
        rows: list[tuple[object, ...]] = []
        shared: list[SharedCells] = []
        for record in records:
            played, agents = _play_record(record, replayer)
            self._count(played, agents)
            if played.error:
                self.bad_games += 1
                if self.bad_games <= _BAD_GAMES_SHOWN:
                    self._bad_places.append(f"{name} {file.unit} {record.line}")
            if self._by == "game":
                rows.append((name, record.id, agents["X"], agents["O"], *_game_values(played)))
            elif self._by == "move":
                movers = [agents[step.before.turn] for step in played.steps]
                plies = played.plies()
                rows += zip(repeat(name), repeat(record.id), plies, movers)
                shared += map(self._step_cells, played.steps)
                if played.error:
                    rows.append((name, record.id, plies[-1], None))
                    error = {"error": played.error.with_code()}
                    shared.append(self._cells(played.end.columns() | error))
        if rows:
            self._writer.write(list(zip(*rows, strict=True)), shared)

    def _cells_of_step(self, step: Step) -> SharedCells:
        """Return the cells that describe a move. Every row with that step shares them."""
        return self._cells(step.columns(self._request.base or 0))

    def _cells(self, values: dict[str, object]) -> SharedCells:
        """Return values of `MOVE_COLUMNS` as cells, with None for those that are not given."""
        return SharedCells(tuple(map(values.get, self._move_columns)))

    def _standing(self, agent: str) -> Standing:
        """Return an agent's counts, which start at zero."""
        if agent not in self._standings:
            if len(self._standings) == MAX_AGENTS:
                raise TooLarge(
                    f"Over {MAX_AGENTS:,} agents came. Check the columns that name them."
                )
            self._standings[agent] = Standing()
        return self._standings[agent]

    def _count(self, played: PlayedGame, agents: dict[Player, str]) -> None:
        """Add a game's result and its moves to the counts of its two agents."""
        self._games += 1
        standings = {side: self._standing(agent) for side, agent in agents.items()}
        status, winner, _ = played.end.ending
        for side, standing in standings.items():
            standing.games += 1
            standing.wins += winner == side
            standing.draws += status == "drawn"
            standing.losses += winner == OTHER[side]
        for step in played.steps:
            standing = standings[step.before.turn]
            if step.is_legal:
                standing.moves += 1
                standing.chances += step.assessment.chance
                standing.mistakes += step.assessment.grade == "mistake"
            else:
                standing.illegal += 1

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
    named: dict[Player, str] = {}
    for nth, agent in enumerate(record.agents[: len(played.steps)]):
        side = played.steps[nth].before.turn
        if agent and named.setdefault(side, agent) != agent:
            error = BadMove(
                f"Move {nth + 1} is by {quote(agent)}, but {side} is to move, and is "
                f"{quote(named[side])}."
            )
            played = replayer.play(record.moves[:nth])._replace(error=error)
            break
    if record.fault and not played.error:
        played = played._replace(error=record.fault)
    return played, {"X": record.x or "X", "O": record.o or "O", **named}


def _game_values(played: PlayedGame) -> tuple[object, ...]:
    """Return a game's values for the columns from `status` to `error`."""
    moves = enumerate((step for step in played.steps if step.is_legal), 1)
    mistakes = {ply: step.before.turn for ply, step in moves if step.assessment.grade == "mistake"}
    counts = Counter(mistakes.values())
    status, winner, _ = played.end.ending
    plies, first_mistake = played.plies()[-1] - 1, min(mistakes, default=None)
    error = played.error and played.error.with_code()
    return status, winner, plies, counts["X"], counts["O"], first_mistake, error
