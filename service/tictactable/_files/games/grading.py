"""Grades the games of files, and writes a row for each move, each game or each agent."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass, fields
from operator import attrgetter
from typing import IO

from tictactable._answers.referee import Followed, Referee, Step, Verdict, unplayed
from tictactable._answers.shown import columns_in
from tictactable._errors import BadMove, Error, TooLarge, counted, quote
from tictactable._files.games.records import Record
from tictactable._files.games.request import Request
from tictactable._files.games.search import Games
from tictactable._files.output import writer_for
from tictactable._games import Player
from tictactable._memo import remembered
from tictactable._reading.moves import Logged

MAX_AGENTS = 500_000

_LINES_AT_ONCE = 2_000
_BAD_GAMES_SHOWN = 5


@dataclass(slots=True)
class Standing:
    """An agent's counts. One that plays itself has played two games."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    moves: int = 0
    illegal: int = 0
    chances: int = 0
    mistakes: int = 0

    def accuracy(self) -> float | None:
        return round(1 - self.mistakes / self.chances, 6) if self.chances else None


COLUMNS = {
    "move": ("file", "id", "ply", "agent", *Verdict._fields, "error"),
    "game": (
        *("file", "id", "x", "o", "status", "winner", "plies"),
        *("x_mistakes", "o_mistakes", "first_mistake", "error"),
    ),
    "agent": ("agent", *(field.name for field in fields(Standing)), "accuracy"),
}
_ID, _PLY, _AGENT, _VERDICT = map(COLUMNS["move"].index, ("id", "ply", "agent", "player"))


class Grading:
    """`add` each file, and then `finish`."""

    def __init__(self, request: Request, by: str, stream: IO[bytes], format_name: str) -> None:
        self._request, self._by = request, by
        names = columns_in(request.game, COLUMNS[by])
        self._writer = writer = writer_for(format_name, stream, [], names, request.game)
        self._values = attrgetter(*columns_in(request.game, Verdict._fields))
        self._lines: list[str] = []
        self._referees: dict[int | None, Referee] = {}  # by what a file's cells count from
        self._standings: dict[str, Standing] = {}
        self._agent_text = remembered(4_096)(lambda agent: writer.piece(_AGENT, [agent]))
        self._ply_text = remembered(4_096, lambda _: True)(lambda ply: writer.piece(_PLY, [ply]))
        self._games = 0
        self.bad_games = 0
        self._bad_places: list[str] = []

    def add(self, file: str, games: Games) -> None:
        request = self._request
        if games.base not in self._referees:
            referee = Referee(request.game, request.first, games.base, request.base or 0)
            self._referees[games.base] = referee
        follow = self._referees[games.base].follow
        file_text = self._writer.piece(0, [file])
        for record in games.records:
            followed = follow(record.moves)
            agents: dict[Player, str] = {"X": record.x or "X", "O": record.o or "O"}
            if record.agents:
                followed, agents = _with_agents(followed, record, agents, follow)
            error = followed.error or record.fault
            self._count(followed, agents)
            if error:
                self._note_bad(f"{file} {games.unit} {record.line}")
            if self._by == "move":
                start = file_text + self._writer.piece(_ID, [record.id])
                self._add_moves(start, followed, agents, error)
            elif self._by == "game":
                row = (file, record.id, *agents.values(), *_game_values(followed), _message(error))
                self._lines.append(self._writer.encode(row))
            if len(self._lines) >= _LINES_AT_ONCE:
                self._flush()
        self._flush()

    def _flush(self) -> None:
        if self._lines:
            self._writer.send(self._lines)
            self._lines.clear()

    def _note_bad(self, place: str) -> None:
        self.bad_games += 1
        if self.bad_games <= _BAD_GAMES_SHOWN:
            self._bad_places.append(place)

    def _standing(self, agent: str) -> Standing:
        if agent not in self._standings:
            if len(self._standings) == MAX_AGENTS:
                raise TooLarge(
                    f"Over {MAX_AGENTS:,} agents came. Check the columns that name them."
                )
            self._standings[agent] = Standing()
        return self._standings[agent]

    def _count(self, followed: Followed, agents: dict[Player, str]) -> None:
        self._games += 1
        x, o = self._standing(agents["X"]), self._standing(agents["O"])
        x.games += 1
        o.games += 1
        status, winner, _ = followed.ending
        if status == "won":
            (x if winner == "X" else o).wins += 1
            (o if winner == "X" else x).losses += 1
        elif status == "drawn":
            x.draws += 1
            o.draws += 1
        for step in followed.steps:
            standing = x if step.player == "X" else o
            if step.is_legal:
                standing.moves += 1
                standing.chances += step.is_chance
                standing.mistakes += step.is_mistake
            else:
                standing.illegal += 1

    def _add_moves(
        self, start: str, followed: Followed, agents: dict[Player, str], error: Error | None
    ) -> None:
        """`start` is the text of the file and the id."""
        x, o = self._agent_text(agents["X"]), self._agent_text(agents["O"])
        add, ply_text, ply = self._lines.append, self._ply_text, 1
        for step in followed.steps:
            agent = x if step.player == "X" else o
            add(f"{start}{ply_text(ply)}{agent}{step.text or self._encode(step)}")
            ply += step.is_legal
        if error:
            verdict = self._values(unplayed(followed.end))
            add(start + self._writer.piece(_PLY, (ply, None, *verdict, _message(error))))

    def _encode(self, step: Step) -> str:
        step.text = self._writer.piece(_VERDICT, (*self._values(step.verdict), None))
        return step.text

    def agent_rows(self) -> Iterator[tuple[object, ...]]:
        """In the order in which the agents first came."""
        for agent, standing in self._standings.items():
            yield agent, *astuple(standing), standing.accuracy()

    def finish(self) -> None:
        if self._by == "agent":
            for row in self.agent_rows():
                self._writer.send([self._writer.encode(row)])
        self._writer.finish()

    def summary(self) -> str:
        bad = self.bad_games
        text = f"{counted(self._games, 'game')}: {self._games - bad:,} graded, {bad:,} bad."
        if bad:
            places = ", ".join(self._bad_places) + (", ..." if bad > _BAD_GAMES_SHOWN else "")
            why = "--by game says why" if self._by == "agent" else "The error column says why"
            text += f"\nBad games: {places}. {why}."
        return text


def _with_agents(
    followed: Followed,
    record: Record,
    agents: dict[Player, str],
    follow: Callable[[Sequence[Logged]], Followed],
) -> tuple[Followed, dict[Player, str]]:
    """A side's agent is whoever made its moves. If that changes, the game has lost its turn."""
    named: dict[Player, str] = {}
    for nth, (step, agent) in enumerate(zip(followed.steps, record.agents, strict=False)):
        if agent and named.setdefault(step.player, agent) != agent:
            error = BadMove(
                f"Move {nth + 1} is by {quote(agent)}, but {step.player} is to move, and is "
                f"{quote(named[step.player])}."
            )
            followed = follow(record.moves[:nth])._replace(error=error)
            break
    return followed, agents | named


def _game_values(followed: Followed) -> tuple[object, ...]:
    """From `status` to `first_mistake`."""
    moves = [step for step in followed.steps if step.is_legal]
    erring = [step.player for step in moves if step.is_mistake]
    first = next((ply for ply, step in enumerate(moves, 1) if step.is_mistake), None)
    status, winner, _ = followed.ending
    return status, winner, len(moves), erring.count("X"), erring.count("O"), first


def _message(error: Error | None) -> str | None:
    return f"{error.code}: {error.with_options()}" if error else None
