"""Draws boards and results for a person at a terminal."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from tictactable._answers.answer import Answer, GradedMove
from tictactable._answers.review import Review
from tictactable._answers.steps import PlayedGame
from tictactable._errors import pluralize, quote
from tictactable._files.batch.standings import agent_columns, in_group_order, round_share
from tictactable._games import Game, Player, Position, Status

if TYPE_CHECKING:
    from tictactable._files.batch.tournament import Tournament

_COLOURS = {"X": "cyan", "O": "yellow", "mistake": "red", "best": "green"}
_AGENTS_DRAWN = 30
_LONGEST_NAME = 120  # characters


def _style(text: str, colour: str | None = None, bold: bool = False, dim: bool = False) -> str:
    """Return the text with colours, unless NO_COLOR is set. Click drops them off a terminal."""
    if os.environ.get("NO_COLOR"):
        return text
    return click.style(text, fg=colour, bold=bold or None, dim=dim or None)


def draw_board(
    game: Game, board: str, labels: Mapping[int, str] | None = None, marked: Collection[int] = ()
) -> str:
    """Draw a board. Empty cells show their label or square, and marked cells are in brackets."""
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


def describe_result(status: Status, winner: Player | None) -> str:
    """Return a sentence that says how the game stands, such as `X won.`"""
    return {"won": f"{winner} won.", "drawn": "A draw.", "playing": "The game is not over."}[status]


def describe_outcome(answer: Answer) -> str:
    """Return a sentence such as `X to move wins in 3 plies with perfect play.`"""
    plies = pluralize(answer.plies, "ply", "plies")
    fate = {"win": f"wins in {plies}", "draw": "draws", "loss": f"loses in {plies}"}
    return f"{answer.turn} to move {fate[answer.outcome or 'draw']} with perfect play."


def final_board(played: PlayedGame, marked: Collection[int] = ()) -> str:
    """Draw the board after a game's last move, marking the given cells or else the winning line."""
    position = played.end.position
    return draw_board(position.game, position.board, marked=marked or played.end.ending.line)


def vanishing_marks(position: Position) -> list[str]:
    """Return a sentence for each side that will lose its oldest mark on its next move."""
    game, lines = position.game, []
    if game.keeps_order:
        for side in (position, position.after_pass()):
            if (source := game.source(side, game.moves(side)[0])) is not None:
                lines.append(f"{side.turn}'s mark on square {source + 1} goes next.")
    return lines


def square_name(game: Game, action: int) -> str:
    """Return a move counted from 1: `square 5`, or `squares 4-5` for a slide."""
    noun = "square" if game.slide_source(action) is None else "squares"
    return f"{noun} {game.format_move(action, base=1)}"


def index_name(game: Game, action: int) -> str:
    """Return a move counted from 0: `index 4`, or `action 40` for a slide."""
    return f"index {action}" if game.slide_source(action) is None else f"action {action}"


def graded_moves(
    game: Game, review: Review, with_indexes: bool, losing: GradedMove | None = None
) -> str:
    """Return a line for each move of a review, with a pointer at the `losing` move."""
    names = [square_name(game, move.action) for move in review.moves]
    if with_indexes:
        names = [
            f"{index_name(game, m.action)} ({square_name(game, m.action)})" for m in review.moves
        ]
    width = max([20 if with_indexes else 9, *map(len, names)])
    lines = []
    for number, (move, name) in enumerate(zip(review.moves, names, strict=True), 1):
        word = "lost" if move.outcome_before == "loss" else move.grade  # "best" would mislead
        grade = _style(word.ljust(7), _COLOURS.get(word))
        flag = "  <-- the losing move" if move is losing else ""
        lines.append(f"{number:2}. {move.player} {name:{width}} {grade} {move.explanation}{flag}")
    return "\n".join(lines)


def agent_table(tournament: "Tournament", group_names: Sequence[str]) -> str:
    """Return the table of a tournament's best agents, with their scores."""
    scoreboard = tournament.scoreboard
    first, *others = agent_columns(details=True)
    rows = [
        (each.agent, *each.group, *(getattr(each, name) for name in others))
        for each in in_group_order(scoreboard.best(_AGENTS_DRAWN))
    ]
    texts = [list(map(format_cell, row)) for row in [(first, *group_names, *others), *rows]]
    lines = table_lines(texts, text_columns=1 + len(group_names))
    if len(scoreboard.standings) > _AGENTS_DRAWN:
        lines.append("There are more agents. --by agent gives them all.")
    return "\n".join(lines)


def table_lines(rows: Sequence[Sequence[str]], text_columns: int) -> list[str]:
    """Return the lines of a table. Its first columns are aligned left, and the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{'<' if nth < text_columns else '>'}{width}" for nth, width in enumerate(widths)]
    return ["  ".join(map(format, row, formats)).rstrip() for row in rows]


def format_cell(value: object) -> str:
    """Return a value for a table. A long or unprintable name is quoted."""
    if isinstance(value, str):
        return value if value.isprintable() and len(value) <= _LONGEST_NAME else quote(value)
    if isinstance(value, float):
        return f"{round_share(value, 3):.3f}"
    return "" if value is None else f"{value:,}"
