"""Grades the games of files, and makes a row for each move, each game or each agent."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter

from tictactable._answers.steps import PlayedGame, Step, move_columns
from tictactable._errors import pluralize, quote
from tictactable._files.batch.file_layout import X_BY_DEFAULT, Layout
from tictactable._files.batch.findings import Findings
from tictactable._files.batch.grouping import Group, read_group
from tictactable._files.batch.move_results import MoveResult, move_result
from tictactable._files.batch.replay.game_rows import group_rows, without_returns
from tictactable._files.batch.replay.reader import read_games
from tictactable._files.batch.replay.records import GameRecord
from tictactable._files.batch.rules import with_rules_checked
from tictactable._files.batch.scoreboard import Scoreboard
from tictactable._files.batch.standings import agent_columns, in_group_order
from tictactable._files.rows.numbering import Numbering
from tictactable._files.rows.row_table import RowTable
from tictactable._files.rows.sheet import RowBlock, data_rows
from tictactable._files.rows.skipped import SkippedRows
from tictactable._files.rows.source import batched
from tictactable._files.rows.writers import Columns, Shared, Writer
from tictactable._games import Game
from tictactable._memo import memoize

_BAD_GAMES_SHOWN = 5
_GAMES_AT_ONCE = 200
_AGENTS_AT_ONCE = 2_000
_CACHED_MOVES = 50_000

_GradedRecord = tuple[GameRecord, list[MoveResult], list[Group]]  # see `_groups_of`


def _game_results(played: PlayedGame, moves: list[MoveResult]) -> tuple[object, ...]:
    """Return a game's values for the columns from `status` to `error`."""
    legal = [move for move in moves if move.grade != "illegal"]
    mistakes = [move.player for move in legal if move.grade == "mistake"]
    first = next((ply for ply, move in enumerate(legal, 1) if move.grade == "mistake"), None)
    status, winner, _ = played.end.ending
    error = played.error and played.error.with_code()
    return status, winner, len(legal), mistakes.count("X"), mistakes.count("O"), first, error


def columns_by(by: str, game: Game, details: bool) -> list[str]:
    """Return the names of the result columns, where a row is a `move`, a `game` or an `agent`."""
    if by == "move":
        return ["file", "id", "ply", "agent", *move_columns(game, details)]
    if by == "agent":
        return agent_columns(details)
    return [
        *("file", "id", "x", "o", "status", "winner", "plies"),
        *("x_mistakes", "o_mistakes", "first_mistake", "error"),
    ]


class Tournament:
    """One run of `tictactable grade`. Its results count cells from `base`.

    `by` says what a row of results is. A report needs `findings`.
    """

    def __init__(
        self,
        game: Game,
        base: int,
        by: str,
        details: bool,
        writer: Writer,
        findings: Findings | None,
    ) -> None:
        self._base, self._by, self._details = base, by, details
        self._writer = writer
        self._move_columns = move_columns(game, details)
        self._cached_result = memoize(_CACHED_MOVES, keeps=lambda _: True)(self._move_result)
        self._written: Numbering[MoveResult] = Numbering(_CACHED_MOVES)
        self.scoreboard = Scoreboard(findings)
        self._counts: Counter[str] = Counter()  # of `game` and `move`, which stands alone
        self._bad_counts: Counter[str] = Counter()
        self._contradicted = 0  # games for which the file names another winner
        self._first_without_move = ""  # that reply, and where it is
        self._assumed_x_moves = False
        self._skipped = SkippedRows()
        self._bad_places: list[str] = []  # the first few

    @property
    def has_bad_rows(self) -> bool:
        """Return whether any game or move could not be graded."""
        return bool(self._bad_counts)

    def add_file(
        self, name: str, table: RowTable, layout: Layout, report_progress: Callable[[], None]
    ) -> None:
        """Grade the games in a file's table, and write their rows."""
        unit = table.sheet.unit
        skip = self._skipped.counter(f"{name} {unit}")
        rows = data_rows(with_rules_checked(table.blocks(skip, layout.moves), layout))
        records = read_games(group_rows(rows, layout), layout, skip)
        for batch in batched(without_returns(records, layout, unit), _GAMES_AT_ONCE):
            self._add(name, unit, layout, batch)
            report_progress()

    def _add(self, name: str, unit: str, layout: Layout, records: list[GameRecord]) -> None:
        """Grade some records of the named file, and write their rows. `unit` is such as `line`."""
        graded = [
            (each, list(map(self._cached_result, each.played.steps)), _groups_of(each, layout))
            for each in records
        ]
        for record, moves, groups in graded:
            self.scoreboard.add(record, moves, groups)
            if record.stands_alone:
                self._counts["move"] += 1
                self._assumed_x_moves |= _assumes_x_moves(record, layout)
            else:
                self._counts["game"] += 1
                self._contradicted += record.contradicts_winner(layout)
            if self.scoreboard.problems["no_move"] and not self._first_without_move:
                nth = [move.problem for move in moves].index("no_move")
                line = record.move_rows[nth][0] if record.move_rows else record.line
                text = quote(record.played.steps[nth].text)
                self._first_without_move = f"{text}, in {name} {unit} {line}"
            if record.played.error:
                self._bad_counts["move" if record.stands_alone else "game"] += 1
                if len(self._bad_places) < _BAD_GAMES_SHOWN:
                    self._bad_places.append(f"{name} {unit} {record.line}")
        if self._by == "move":
            self._write_moves(name, graded)
        elif self._by == "game":
            self._write_games(name, [each for each in graded if not each[0].stands_alone])

    def _write(self, groups: list[Group], columns: Columns, shared: Shared | None = None) -> None:
        """Write some rows, each after its values of the group columns, if there are any."""
        if columns and columns[0]:
            has_groups = groups and groups[0]
            block = RowBlock(range(len(groups)), list(map(list, groups))) if has_groups else None
            self._writer.write(columns, shared, block)

    def _write_games(self, name: str, graded: list[_GradedRecord]) -> None:
        """Write a row for each game. A group column lists its values if they differ in the game."""
        rows = [
            (name, game.id, *game.agents.values(), *_game_results(game.played, moves))
            for game, moves, _ in graded
        ]
        listed = [
            tuple([" | ".join(dict.fromkeys(values)) for values in zip(*groups, strict=True)])
            for _, _, groups in graded
        ]
        self._write(listed, list(zip(*rows, strict=True)))

    def _write_moves(self, name: str, graded: list[_GradedRecord]) -> None:
        """Write a row for each move of the games, and a row for each game's error."""
        ids = []
        plies: list[int | None] = []
        movers: list[str | None] = []
        results: list[MoveResult] = []
        row_groups: list[Group] = []
        for record, moves, groups in graded:
            agents, played = record.agents, record.played
            movers += [agents[move.player] for move in moves]
            results += moves
            if played.error:
                values = {} if record.stands_alone else played.end.columns()
                values["error"] = played.error.with_code()
                movers.append(None)
                results.append(MoveResult(self._in_column_order(values)))
            game_plies = _ply_alone(played) if record.stands_alone else played.ply_numbers()
            plies += game_plies
            ids += [record.id] * len(game_plies)
            row_groups += groups[: len(game_plies)]
        numbers, start, new = self._written.add(results)
        shared = Shared(numbers, start, list(zip(*[each.values for each in new], strict=True)))
        self._write(row_groups, [[name] * len(ids), ids, plies, movers], shared)

    def _move_result(self, step: Step) -> MoveResult:
        """Grade a move. Every game that has this step shares the result."""
        values = step.columns(self._base, self._details)
        return move_result(step, self._in_column_order(values), values["grade"])

    def _in_column_order(self, values: dict[str, object]) -> tuple[object, ...]:
        """Return a value for each of the game's `move_columns`, or None where none is given."""
        return tuple(map(values.get, self._move_columns))

    def finish(self) -> None:
        """Write the agents' rows, if those are the result."""
        if self._by == "agent":
            row_of = attrgetter(*agent_columns(self._details))
            in_order = in_group_order(self.scoreboard.standings.values())
            for standings in batched(iter(in_order), _AGENTS_AT_ONCE):
                columns = list(zip(*map(row_of, standings), strict=True))
                self._write([each.group for each in standings], columns)

    def count_lines(self) -> list[str]:
        """Return sentences that say how many games and lone moves were graded, or were bad."""
        lines = []
        for kind, count in (self._counts or {"game": 0}).items():
            bad = self._bad_counts[kind]
            what = pluralize(count, kind) + (" outside games" if kind == "move" else "")
            lines.append(f"{what}: {count - bad:,} graded, {bad:,} bad.")
        return lines

    def summary(self) -> str:
        """Return the counts of graded, bad and skipped rows, and where the first bad ones are."""
        lines = self.count_lines()
        lines[-1] += self._skipped.describe()
        if self._counts["move"] and self._by == "game":
            lines.append("--by game has no row for a move outside a game.")
        if self._details and self._by == "game":
            lines.append("--details adds columns only with --by move or --by agent.")
        if self._assumed_x_moves:
            lines.append(X_BY_DEFAULT)
        if count := self.scoreboard.problems["no_move"]:
            replies = pluralize(count, "reply has", "replies have")
            lines.append(
                f"{replies} no move, which is illegal. The first is {self._first_without_move}. "
                "If moves are written in another way, pass --reply-pattern."
            )
        if count := self.scoreboard.problems["rejected"]:
            lines.append(
                f"The file flags {pluralize(count, 'legal move')} as rejected, which "
                "counts as illegal. If that column means something else, pass --valid-column none."
            )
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
            lines.append("The scores leave out each bad move, and the rest of its game.")
        return "\n".join(lines)


def _groups_of(record: GameRecord, layout: Layout) -> list[Group]:
    """Return the group of each move and then of the end, or nothing without a group column."""
    return list(map(read_group, record.groups(layout.groups))) if layout.groups else []


def _ply_alone(played: PlayedGame) -> list[int | None]:
    """Return the ply of a move that stands alone, if the marks on its board show it."""
    position = played.steps[0].before if played.steps else None
    if position and position.game.fills_board:
        return [position.game.cells - position.board.count(".") + 1]
    return [None]


def _assumes_x_moves(record: GameRecord, layout: Layout) -> bool:
    """Return whether a move that stands alone was given to X only because the counts are equal."""
    columns = layout.turn_column, layout.first_column
    is_stated = layout.turn or layout.first or layout.board_after or columns != (None, None)
    if is_stated or not record.played.steps:
        return False
    position = record.played.steps[0].before
    return position.turn == "X" and position.board.count("X") == position.board.count("O")
