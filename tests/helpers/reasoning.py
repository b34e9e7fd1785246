"""Checks a move's reason and explanation against `naive`, with the contract's own words."""

import re

from naive import CLASSIC, free, other, put


def forks(game, board, player, index):
    after = put(board, index, player)
    return not game.made(after) and len(game.completing(after, player)) > 1


def true_reasons(game, board, turn, index):
    row, col = divmod(index, game.cols)
    middle = lambda place, side: place in ((side - 1) // 2, side // 2)  # noqa: E731
    on_rows, on_cols = row in (0, game.rows - 1), col in (0, game.cols - 1)
    across = (game.rows - 1 - row) * game.cols + game.cols - 1 - col
    truths = {
        "win": index in game.completing(board, turn),
        "block": index in game.completing(board, other(turn)),
        "fork": forks(game, board, turn, index),
        "block_fork": game.move_value(board, turn, index)[0] != "loss"
        and any(forks(game, board, other(turn), i) for i in free(board)),
        "center": middle(row, game.rows) and middle(col, game.cols),
        "opposite_corner": on_rows and on_cols and board[across] == other(turn),
        "corner": on_rows and on_cols,
        "edge": on_rows or on_cols,
        "other": True,
    }
    return [reason for reason in list(truths)[4 * game.misere :] if truths[reason]]


def squares_in(text):
    return [int(number) - 1 for number in re.findall(r"\d+", text)]


def line_in(game, text):
    """The cells of the line that a sentence names."""
    rows, cols = game.rows, game.cols
    if side := re.search(r"diagonal from the top (\w+)", text):
        return sorted(r * cols + (r if side[1] == "left" else cols - 1 - r) for r in range(rows))
    if named := re.search(r"(\w+) (row|column)", text):
        count = rows if named[2] == "row" else cols
        words = {"second": 1, "third": 2, "fourth": 3, "middle": (count - 1) / 2}
        place = {"top": 0, "left": 0, "bottom": count - 1, "right": count - 1, **words}[named[1]]
        return [i for i in range(rows * cols) if divmod(i, cols)[named[2] != "row"] == place]
    return squares_in(text)


def check_move(game, board, turn, move):
    text, after = move.explanation, put(board, move.index, turn)
    assert move.reason == true_reasons(game, board, turn, move.index)[0], (board, turn, move)
    assert (move.outcome, move.plies) == game.move_value(board, turn, move.index)
    assert text.index(".") == len(text) - 1
    if move.reason == "win":
        assert line_in(game, text) in game.made(after)
    elif move.reason == "block":
        assert f"{other(turn)}'s" in text
        assert line_in(game, text) in game.made(put(board, move.index, other(turn)))
    elif move.reason == "fork":
        assert squares_in(text) == game.completing(after, turn)
    elif move.reason == "block_fork":
        assert f"{other(turn)}'s" in text
        assert squares_in(text) == [i for i in free(board) if forks(game, board, other(turn), i)]
    else:
        assert squares_in(text) == [move.index]
        assert ("loses" in text) == bool(game.made(after))


def can_fork_and_win(board, turn):
    return any(
        forks(CLASSIC, board, turn, i) and not CLASSIC.completing(put(board, i, turn), other(turn))
        for i in free(board)
    )


def kind_of(board, turn, move):
    """What sort of answer a move on 3x3 is, in the words of the report."""
    if move not in free(board):
        return "illegal"
    after = put(board, move, turn)
    truths = {
        "safe": move in CLASSIC.safe(board, turn),
        "missed win": CLASSIC.completing(board, turn),
        "missed block": CLASSIC.completing(after, other(turn)),
        "missed fork": can_fork_and_win(board, turn),
        "allowed fork": can_fork_and_win(after, other(turn)),
    }
    return next((kind for kind, is_true in truths.items() if is_true), "other")
