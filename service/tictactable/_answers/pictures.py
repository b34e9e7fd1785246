"""Draws a board with some lines of text around it, for a terminal or a notebook."""

import html
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from tictactable._games import Game, Player, Position, Status

# Returns a cell or a grade as it is to be shown, given whether it stands out. It may add colours.
Style = Callable[[str, bool], str]

_CELL_CSS = "width:3.5em;height:3.5em;padding:0;text-align:center;border:1px solid gray"
_MARKED_CSS = ";font-weight:bold;background:rgb(128 128 128 / 30%)"


def plain(text: str, _stands_out: bool) -> str:
    """Return the text as it is. This is the `Style` that has no colours."""
    return text


@dataclass(frozen=True)
class Picture:
    """A board whose empty cells show their label or square, and whose marked cells stand out."""

    game: Game
    board: str
    labels: Mapping[int, str] = field(default_factory=dict)
    marked: Collection[int] = ()
    above: Sequence[str] = ()  # lines of text
    below: Sequence[str] = ()

    def as_text(self, style: Style = plain) -> str:
        """Return the picture as text, with the marked cells in brackets."""
        cells = self._rows()
        width = max(len(text) for row in cells for text, _ in row) + 2

        def cell(text: str, is_marked: bool) -> str:
            return style((f"[{text}]" if is_marked else text).center(width), is_marked)

        rows = ["|".join([cell(*each) for each in row]) for row in cells]
        board = ("\n" + "+".join(["-" * width] * self.game.cols) + "\n").join(rows)
        return "\n\n".join(filter(None, ["\n".join(self.above), board, "\n".join(self.below)]))

    def as_html(self) -> str:
        """Return the picture as HTML that needs no style sheet, and suits a dark page too."""

        def cell(text: str, is_marked: bool) -> str:
            shown = f'<span style="font-size:2em">{text}</span>' if text in ("X", "O") else text
            return f'<td style="{_CELL_CSS}{_MARKED_CSS if is_marked else ""}">{shown}</td>'

        def lines(texts: Sequence[str]) -> str:
            return "<pre>" + html.escape("\n".join(texts)) + "</pre>" if texts else ""

        rows = ["<tr>" + "".join([cell(*each) for each in row]) + "</tr>" for row in self._rows()]
        board = f'<table style="color:inherit;border-collapse:collapse">{"".join(rows)}</table>'
        return lines(self.above) + board + lines(self.below)

    def _rows(self) -> list[list[tuple[str, bool]]]:
        """Return each row's cells, as their text and whether they are marked."""
        cells = [
            (mark if mark != "." else self.labels.get(index, str(index + 1)), index in self.marked)
            for index, mark in enumerate(self.board)
        ]
        cols = self.game.cols
        return [cells[start : start + cols] for start in range(0, len(cells), cols)]


def describe_result(status: Status, winner: Player | None) -> str:
    """Return a sentence that says how the game stands, such as `X won.`"""
    return {"won": f"{winner} won.", "drawn": "A draw.", "playing": "The game is not over."}[status]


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
