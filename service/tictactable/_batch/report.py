"""Writes a tournament's report: one HTML page, with no script and nothing to fetch."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tictactable._answers.steps import best_and_safe, depth_of
from tictactable._batch.findings import WRONG_KINDS, AnswerCounts, Findings, wrong_in
from tictactable._batch.standings import Standing, round_share
from tictactable._batch.tournament import Tournament
from tictactable._errors import pluralize, printable
from tictactable._games import Game, Position
from tictactable._table.lookup import table_for

_AGENTS_SHOWN = 50
_POSITIONS_SHOWN = 12
_DEEPEST_COLUMN = 8  # it takes the deeper positions too
_LONGEST_TEXT = 80  # characters of a name from a file


class _AgentRow(NamedTuple):
    """An agent's row in each of the report's tables."""

    standing: Standing
    rank: int  # the best that its interval allows
    rivals: list[Standing]  # whose intervals overlap its own, the best first
    asked_by_depth: Counter[int]
    safe_by_depth: Counter[int]
    kinds: Counter[str]


class _MissedPosition(NamedTuple):
    """A position that the report draws, with its answers."""

    position: Position
    depth: int
    answers: AnswerCounts
    wrong: int
    played: int | None  # the commonest mistake, or None if all the wrong answers were illegal
    safe_moves: tuple[int, ...]


def render_report(
    tournament: Tournament, findings: Findings, game: Game, group_names: Sequence[str]
) -> bytes:
    """Return the report of a finished tournament, as the bytes of an HTML file."""
    from jinja2 import Environment, PackageLoader, StrictUndefined  # slow, and seldom needed

    rows = _agent_rows(tournament, findings)
    missed = findings.most_missed(_POSITIONS_SHOWN)
    environment = Environment(
        loader=PackageLoader("tictactable._batch", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": _percent, "plural": pluralize, "name": _shown_name}
    page = environment.get_template("report.html").render(
        game=game,
        summary=tournament.count_lines(),
        has_bad_rows=tournament.has_bad_rows,
        group_names=group_names,
        rows=rows,
        standing_count=len(tournament.standings),
        depths=sorted({depth for row in rows for depth in row.asked_by_depth}),
        deepest=_DEEPEST_COLUMN,
        kinds=WRONG_KINDS,
        positions=[_missed_position(*each) for each in missed if wrong_in(each[1])],
        has_dropped_positions=findings.has_dropped_positions,
    )
    return page.encode()


def _agent_rows(tournament: Tournament, findings: Findings) -> list[_AgentRow]:
    """Return a row for each of the best standings, the best first."""
    ranked = tournament.best_standings(len(tournament.standings))
    bounds = {each: (each.score_low or 0, each.score_high or 0) for each in ranked if each.answers}
    rows = {}
    for each in ranked[:_AGENTS_SHOWN]:
        low, high = bounds.get(each, (0, 0))
        rank = 1 + sum(start > high for start, _ in bounds.values())
        close = [other for other, (start, end) in bounds.items() if start <= high and low <= end]
        rivals = [other for other in close if other is not each and each.answers]
        rows[each] = _AgentRow(each, rank, rivals, Counter(), Counter(), Counter())
    for (standing, depth, kind), count in findings.counts.items():
        if row := rows.get(standing):
            column = min(depth, _DEEPEST_COLUMN)
            row.asked_by_depth[column] += count
            row.safe_by_depth[column] += count if kind == "safe" else 0
            row.kinds[kind] += count
    return list(rows.values())


def _missed_position(position: Position, answers: AnswerCounts) -> _MissedPosition:
    """Return what the report shows about a position that had these answers."""
    mistakes = [label for label, _ in answers.most_common() if isinstance(label, int)]
    _, safe_moves = best_and_safe(table_for(position.game).moves(position))
    played = mistakes[0] if mistakes else None
    return _MissedPosition(
        position, depth_of(position), answers, wrong_in(answers), played, safe_moves
    )


def _percent(share: float, decimals: int = 1) -> str:
    """Return a share as text, such as `41.4%`."""
    return f"{round_share(share, decimals + 2):.{decimals}%}"


def _shown_name(text: str) -> str:
    """Return a name from a file, with its middle cut if it is long, and no control characters."""
    if len(text) > _LONGEST_TEXT:
        text = f"{text[: _LONGEST_TEXT // 2]}…{text[-_LONGEST_TEXT // 2 :]}"
    return printable(text) or "(blank)"
