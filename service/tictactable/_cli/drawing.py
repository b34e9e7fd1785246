"""Boards and results, drawn for a person at a terminal."""

import os
from collections.abc import Collection, Mapping

import click

from tictactable._answers.answer import Answer, GradedMove
from tictactable._answers.review import Review
from tictactable._errors import counted
from tictactable._games import Game, Player, Position, Status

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
        position = game.play(position, move.action)
    return grid(game, position.board, marked=marked or game.ending(position).line)


def vanishing_marks(position: Position) -> list[str]:
    """A line for each side whose next move, whichever it is, takes a mark away."""
    game, lines = position.game, []
    if game.keeps_order:
        for side in (position, position.passed()):
            if (source := game.source(side, game.moves(side)[0])) is not None:
                lines.append(f"{side.turn}'s mark on square {source + 1} goes next.")
    return lines


def named(game: Game, action: int) -> str:
    """`square 5`, or `squares 4-5` for a slide."""
    noun = "square" if game.slid_from(action) is None else "squares"
    return f"{noun} {game.spelled(action, base=1)}"


def numbered(game: Game, action: int) -> str:
    """`index 4`, or `action 40` for a slide."""
    return f"index {action}" if game.slid_from(action) is None else f"action {action}"


def grades(game: Game, review: Review, with_indexes: bool, losing: GradedMove | None = None) -> str:
    names = [named(game, move.action) for move in review.moves]
    if with_indexes:
        names = [f"{numbered(game, m.action)} ({named(game, m.action)})" for m in review.moves]
    width = max([20 if with_indexes else 9, *map(len, names)])
    lines = []
    for number, (move, name) in enumerate(zip(review.moves, names, strict=True), 1):
        word = "lost" if move.outcome_before == "loss" else move.grade  # which would be praise
        grade = _style(word.ljust(7), _COLOURS.get(word))
        flag = "  <-- the losing move" if move is losing else ""
        lines.append(f"{number:2}. {move.player} {name:{width}} {grade} {move.explanation}{flag}")
    return "\n".join(lines)
