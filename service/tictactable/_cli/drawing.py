"""Boards and results, drawn for a person at a terminal."""

import os
from collections.abc import Collection, Mapping

import click

from tictactable._answers.answer import Answer
from tictactable._answers.review import Review
from tictactable._errors import counted
from tictactable._games import Game, Player, Status

_COLOURS = {"X": "cyan", "O": "yellow", "mistake": "red", "best": "green"}


def _style(text: str, colour: str | None = None, bold: bool = False, dim: bool = False) -> str:
    """`click.echo` drops the styles when output is not a terminal."""
    if os.environ.get("NO_COLOR"):
        return text
    return click.style(text, fg=colour, bold=bold or None, dim=dim or None)


def grid(
    game: Game, board: str, labels: Mapping[int, str] | None = None, marked: Collection[int] = ()
) -> str:
    """Empty cells show their label, or else their square. Marked cells are in brackets."""
    texts = [
        cell if cell != "." else (labels or {}).get(index, str(index + 1))
        for index, cell in enumerate(board)
    ]
    width = max(map(len, texts)) + 2
    cells = [
        _style(
            (f"[{text}]" if index in marked else text).center(width),
            _COLOURS.get(text),
            bold=text in _COLOURS or index in marked,
            dim=text.isdigit(),
        )
        for index, text in enumerate(texts)
    ]
    rows = ["|".join(cells[start : start + game.cols]) for start in range(0, game.cells, game.cols)]
    return ("\n" + "+".join(["-" * width] * game.cols) + "\n").join(rows)


def result(status: Status, winner: Player | None) -> str:
    return {"won": f"{winner} won.", "drawn": "A draw.", "playing": "The game is not over."}[status]


def outlook(answer: Answer) -> str:
    """`X to move wins in 3 plies.`"""
    plies = counted(answer.plies, "ply", "plies")
    fate = {"win": f"wins in {plies}", "draw": "draws", "loss": f"loses in {plies}"}
    return f"{answer.turn} to move {fate[answer.outcome or 'draw']} with perfect play."


def final_board(game: Game, review: Review, marked: Collection[int] = ()) -> str:
    """The board after a game's last move. Unless other cells are marked, its lines are."""
    position = game.start(review.moves[0].player if review.moves else "X")
    for move in review.moves:
        position = game.play(position, move.index)
    return grid(game, position.board, marked=marked or game.ending(position).line)


def grades(review: Review, with_indexes: bool, losing: Collection[int] = ()) -> str:
    lines = []
    for number, move in enumerate(review.moves, 1):
        cell = f"square {move.index + 1}"
        cell = f"index {move.index} ({cell})".ljust(20) if with_indexes else cell.ljust(9)
        word = "lost" if move.outcome_before == "loss" else move.grade  # which would be praise
        grade = _style(word.ljust(7), _COLOURS.get(word))
        flag = "  <-- the losing move" if move.index in losing else ""
        lines.append(f"{number:2}. {move.player} {cell} {grade} {move.explanation}{flag}")
    return "\n".join(lines)
