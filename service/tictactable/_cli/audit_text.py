"""Prints the result of an audit for a person: in full for one bot, or as a table for several."""

from collections.abc import Sequence
from dataclasses import replace

from tictactable._answers.question import Options
from tictactable._answers.review import graded_lines, last_board, review_played
from tictactable._audit.audit import Audit, AuditPlan, UnfinishedAudit
from tictactable._audit.audit_search import AuditSide
from tictactable._cli import drawing
from tictactable._cli.common import report, report_drawing
from tictactable._errors import Error, join_words, pluralize, printable
from tictactable._files.batch.standings import round_share
from tictactable._games import OTHER, Game, Player

_SCORE_DIGITS = 4  # one mistake on 3x3 shows in the fourth


def report_bot(result: Audit, plan: AuditPlan) -> None:
    """Print one bot's result for each side, its score if it has one, and the verdict."""
    _report_side(plan.game, "X", result.X, result.tries)
    _report_side(plan.game, "O", result.O, result.tries)
    if plan.fail_fast and not result.unbeatable:
        report("The audit stopped at the first lost game, so the counts are incomplete.")
    if result.score is not None:
        report(f"Its score is {_score_text(result.score)}. {_illegal_text(result)}".rstrip())
    report("\n".join(_conclusion(result, plan)))


def report_bots(results: Sequence[tuple[str, Audit | Error]], plan: AuditPlan) -> None:
    """Print a table with a row for each bot. What a failed one last wrote follows the table."""
    rows = [["bot", "result", "positions", "mistakes", "score"]]
    remarks = [""]
    for name, result in results:
        if isinstance(result, Error):
            rows.append([printable(name), "error", "", "", _score_text(score_of(result))])
            remarks.append(result.with_options())
        else:
            score = _score_text(result.score)
            rows.append([printable(name), _verdict(result), *_counts(result, plan), score])
            finding = _loss_text(result, plan.game) or _tries_text(result)
            remarks.append(f"{finding} {_illegal_text(result)}".strip())
    lines = drawing.table_lines([row if plan.score else row[:-1] for row in rows], text_columns=2)
    for line, remark in zip(lines, remarks, strict=True):
        first_line = printable(remark.partition("\n")[0])
        report(f"{line.ljust(len(lines[0]))}  {first_line}".rstrip())
    report(f"\nThe audit covers each bot {_games_covered(plan.sides, plan)}. Moves count from 0.")
    for row, remark in zip(rows, remarks, strict=True):
        if last_words := remark.partition("\n")[2]:
            report(f"\n{row[0]}: {last_words}")


def score_of(error: Error) -> float | None:
    """Return the score of a bot whose audit ended in this error, if it has one."""
    return error.score if isinstance(error, UnfinishedAudit) else None


def add_score(error: Error) -> None:
    """End the message of one bot's error with its score, if it has one."""
    if score := _score_text(score_of(error)):
        error.append(f"\nIts score is {score}.")


def _verdict(result: Audit) -> str:
    """Return the verdict in a few words. Only a level, whose moves are all known, is proved."""
    if not result.unbeatable:
        return "can lose"
    return "no loss found" if result.tries else "unbeatable"


def _counts(result: Audit, plan: AuditPlan) -> list[str]:
    """Return both sides' positions and mistakes, or blanks if the audit stopped early."""
    if plan.fail_fast and not result.unbeatable:
        return ["", ""]
    sides = [side for side in (result.X, result.O) if side]
    return [f"{sum(s.positions for s in sides):,}", f"{sum(s.mistakes for s in sides):,}"]


def _loss_text(result: Audit, game: Game) -> str:
    """Return a sentence that gives the bot's shortest lost game, or nothing if there is none."""
    losses = [
        (side.losing_game, player, side.losing_first)
        for player, side in (("X", result.X), ("O", result.O))
        if side and side.losing_game
    ]
    if not losses:
        return ""
    actions, player, first = min(losses, key=lambda loss: len(loss[0]))
    moves = " ".join(game.format_move(action, base=0) for action in actions)
    return f"It loses as {player} when {first} starts: {moves}."


def _tries_text(result: Audit) -> str:
    """Return a sentence that says how often the bot was asked, or nothing for a level."""
    if result.tries is None:
        return ""
    tries = pluralize(result.tries, "try", "tries")
    return f"Each position had at least {tries}, so a rare move may have been missed."


def _score_text(score: float | None) -> str:
    """Return a score as it is printed, or nothing if there is none."""
    return "" if score is None else f"{round_share(score, _SCORE_DIGITS):.{_SCORE_DIGITS}f}"


def _illegal_text(result: Audit) -> str:
    """Return sentences about the scored positions that got no legal answer, if there were any."""
    if not result.illegal:
        return ""
    return (
        f"It gave no legal move in {pluralize(result.illegal, 'position')}. {result.first_illegal}"
    )


def _games_covered(sides: Sequence[Player], plan: AuditPlan) -> str:
    """Return a phrase such as `as X and as O, in games that X starts`."""
    starter = "either side" if plan.first == "both" else plan.first
    return f"{join_words(f'as {side}' for side in sides)}, in games that {starter} starts"


def _report_side(game: Game, player: Player, side: AuditSide | None, tries: int | None) -> None:
    """Print the result for one side and, if the bot can lose, the game that it loses."""
    if side is None:
        return
    counts = f"{pluralize(side.positions, 'position')}, {side.mistakes:,} with a mistake"
    if side.losing_game is None:
        report(f"As {player}: {counts}. {'No loss was found' if tries else 'It never loses'}.")
        return
    played = Options(first=side.losing_first, game=game).play_moves(side.losing_game, None)
    graded = review_played(played)
    # The opponent may hand an earlier mistake back, so it is the last one that loses.
    mistakes = [m for m in graded.moves if m.player == player and m.grade == "mistake"]
    losing = mistakes[-1] if mistakes else None
    loss = f"It can lose in {len(graded.moves)} plies when {side.losing_first} starts"
    report(f"As {player}: {counts}. {loss}:\n")
    board = replace(last_board(graded), marked=[losing.index]) if losing else last_board(graded)
    report_drawing(board.as_text(drawing.coloured) + "\n")
    report_drawing(
        "\n".join(graded_lines(graded, with_indexes=True, style=drawing.coloured, losing=losing))
    )
    if not mistakes:
        report(f"It made no mistake here: {game.name} is lost for {player} from the start.")
    report()


def _conclusion(result: Audit, plan: AuditPlan) -> list[str]:
    """Return the closing lines: how sure the audit is, which games it left out, and its verdict."""
    lines = []
    if result.sampled or (result.unbeatable and result.tries):
        lines.append(("It chooses at random. " if result.sampled else "") + _tries_text(result))
    if plan.first != "both":
        lines.append(f"Games that {OTHER[plan.first]} starts were left out: add --first both.")
    games = _games_covered([side for side in plan.sides if getattr(result, side)], plan)
    if not result.unbeatable:
        return [*lines, f"It can be beaten. The audit played it {games}."]
    return [*lines, f"{'No loss was found' if result.tries else 'It is unbeatable'} {games}."]
