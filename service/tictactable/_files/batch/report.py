"""Writes a tournament's report: one HTML page, with no script and nothing to fetch."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tictactable._answers.steps import best_and_safe
from tictactable._errors import pluralize, printable
from tictactable._files.batch.findings import EVERYONE, WRONG_KINDS, Findings
from tictactable._files.batch.grouping import is_number
from tictactable._files.batch.hard_positions import AnswerCounts, Tally
from tictactable._files.batch.scoreboard import Scoreboard
from tictactable._files.batch.standings import Standing, in_group_order, round_share
from tictactable._files.batch.tournament import Tournament
from tictactable._games import Game, Position
from tictactable._table.lookup import table_for

_AGENTS_SHOWN = 50
_POSITIONS_SHOWN = 12  # for all agents together
_OWN_POSITIONS_SHOWN = 6
_DEEPEST_COLUMN = 8  # it takes the deeper positions too
_LONGEST_TEXT = 200  # characters of a name from a file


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

    scoreboard = tournament.scoreboard
    rows = _agent_rows(scoreboard, findings)
    missed = findings.all_positions.worst(EVERYONE, _POSITIONS_SHOWN)
    environment = Environment(
        loader=PackageLoader("tictactable._files.batch", "."),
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
        standing_count=len(scoreboard.standings),
        has_numbered_groups=any(is_number(value) for row in rows for value in row.standing.group),
        depths=sorted({depth for row in rows for depth in row.asked_by_depth}),
        deepest=_DEEPEST_COLUMN,
        kinds=WRONG_KINDS,
        positions=[_missed_position(each) for each in missed],
        has_dropped_positions=findings.all_positions.has_dropped_positions,
        own_positions=_own_positions(scoreboard, findings),
        has_dropped_own_positions=findings.own_positions.has_dropped_positions,
    )
    return page.encode()


def _agent_rows(scoreboard: Scoreboard, findings: Findings) -> list[_AgentRow]:
    """Return a row for each of the best standings, in the order of the page."""
    ranked = scoreboard.best(len(scoreboard.standings))
    bounds = {each: (each.score_low or 0, each.score_high or 0) for each in ranked if each.answers}
    rows = {}
    for each in in_group_order(ranked[:_AGENTS_SHOWN]):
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


def _own_positions(scoreboard: Scoreboard, findings: Findings) -> dict[str, list[_MissedPosition]]:
    """Return the worst positions of each agent that is shown, unless there is only one agent."""
    if len({agent for agent, _group in scoreboard.standings}) == 1:
        return {}
    shown = dict.fromkeys(standing.agent for standing in scoreboard.best(_AGENTS_SHOWN))
    worst = findings.own_positions.worst
    return {
        agent: [_missed_position(each) for each in worst(agent, _OWN_POSITIONS_SHOWN)]
        for agent in shown
    }


def _missed_position(tally: Tally) -> _MissedPosition:
    """Return what the report shows about a position and its answers."""
    position, answers = tally.puzzle.position, tally.answers
    mistakes = [label for label, _ in answers.most_common() if isinstance(label, int)]
    _, safe_moves = best_and_safe(table_for(position.game).move_scores(position))
    played = mistakes[0] if mistakes else None
    return _MissedPosition(position, tally.puzzle.depth, answers, tally.wrong, played, safe_moves)


def _percent(share: float, decimals: int = 1) -> str:
    """Return a share as text, such as `41.4%`."""
    return f"{round_share(share, decimals + 2):.{decimals}%}"


def _shown_name(text: str) -> str:
    """Return a name from a file, with its middle cut if it is long, and no control characters."""
    if len(text) > _LONGEST_TEXT:
        text = f"{text[: _LONGEST_TEXT // 2]}…{text[-_LONGEST_TEXT // 2 :]}"
    return printable(text) or "(blank)"
