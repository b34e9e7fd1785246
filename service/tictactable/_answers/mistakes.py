"""Says what a mistake missed or allowed, in one word and in a phrase."""

from typing import Literal

from tictactable._answers.steps import best_and_safe
from tictactable._errors import pluralize
from tictactable._games import Position, describe_squares
from tictactable._table.entry import WIN_IN_1, WIN_IN_3, plies_of
from tictactable._table.lookup import table_for

MistakeKind = Literal["missed_win", "missed_block", "missed_fork", "allowed_fork", "other"]

_FORK_PLIES = 3  # the fork, a block, and the other line


def mistake_kind(position: Position, after: Position) -> MistakeKind:
    """Return the first kind that fits a mistake, given the positions before and after it."""
    table = table_for(position.game)
    if table.score(position) == WIN_IN_1:
        return "missed_win"
    if table.score(after) == WIN_IN_1:
        return "missed_block"
    if _wins_by_fork(position):
        return "missed_fork"
    return "allowed_fork" if _wins_by_fork(after) else "other"


def _wins_by_fork(position: Position) -> bool:
    """Return whether the side to move has a move that makes two threats and wins in 3 plies."""
    game, table = position.game, table_for(position.game)
    if not game.line_wins or table.score(position) != WIN_IN_3:
        return False
    best_moves, _ = best_and_safe(table.move_scores(position))
    return any(len(game.threats(game.play(position, each).after_pass())) > 1 for each in best_moves)


def describe_mistake(position: Position, after: Position) -> str:
    """Return what a mistake missed or allowed, and say so if it turned a win into a loss."""
    game, table = position.game, table_for(position.game)
    if game.ending(after).status == "won":  # only in misère can a mistake end the game so
        return "Makes a line and loses"
    score, reply_score = table.score(position), table.score(after)
    fault = _describe_fault(position, after, score, reply_score)
    return f"{fault}, and loses" if score > 0 and reply_score > 0 else fault


def _describe_fault(position: Position, after: Position, score: int, reply_score: int) -> str:
    """Return the win that a mistake missed or allowed. Each score is for the side to move."""
    game, opponent = position.game, after.turn
    if not game.line_wins:
        return "Misses a forced win" if score > 0 else f"Lets {opponent} force a win"
    if wins := game.threats(position):
        return f"Misses the win on the {game.grid.line_names[wins[min(wins)]]}"
    if threats := game.threats(after):
        cell = min(threats)
        fault = "Fails to block" if position.board[cell] == "." else "Opens"
        return f"{fault} {opponent}'s {game.grid.line_names[threats[cell]]}"
    # Where marks stay, every longer win ends in a fork. Where they move, having to move can lose.
    if not game.fills_board:
        if score > 0:
            return f"Misses a win in {_moves_to_win(score)}"
        return f"Lets {opponent} force a win in {_moves_to_win(reply_score)}"
    if score > 0:
        if plies_of(score) == _FORK_PLIES:
            return "Misses a fork that wins"
        return f"Misses a fork and a win in {_moves_to_win(score)}"
    if plies_of(reply_score) == _FORK_PLIES:
        forks, _ = best_and_safe(table_for(game).move_scores(after))
        return f"Lets {opponent} fork at {describe_squares(forks, 'or')}"
    return f"Lets {opponent} force a fork and win in {_moves_to_win(reply_score)}"


def _moves_to_win(score: int) -> str:
    """Return the length of a win in words, counting only the winner's moves, as people do."""
    return pluralize((plies_of(score) + 1) // 2, "move")
