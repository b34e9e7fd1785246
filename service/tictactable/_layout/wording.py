"""Describes a layout to the user: its options, its unread columns, and its first game or board."""

from tictactable._errors import join_words, pluralize, quote
from tictactable._layout.options import format_options
from tictactable._layout.trial import Trial

_MOVES_SHOWN = 20
_COLUMNS_SHOWN = 30
_UNUSED_AGENT_COLUMN = "A row holds a whole game, so --agent-column is not used. See --x-column."
_RESULTS = {None: "unfinished", "draw": "drawn", "X": "won by X", "O": "won by O"}


def describe_found(trial: Trial) -> str:
    """Return the text of the `Found` line."""
    phrases = trial.sample.table.describe()
    if unread := [each.name for each in trial.ignored]:
        phrases.append(f"not read: {list_columns(unread)}")
    lines = [f"{'; '.join(phrases)}. The layout is", format_options(trial.options), example(trial)]
    if trial.layout.agent_column is not None and trial.layout.shape != "move":
        lines.append(_UNUSED_AGENT_COLUMN)
    return "\n  ".join(lines)


def list_columns(names: list[str]) -> str:
    """Return the first of some columns' names, as a phrase."""
    shown = [name if name.isdecimal() else quote(name) for name in names[:_COLUMNS_SHOWN]]
    more = [f"{len(names) - _COLUMNS_SHOWN:,} more"] if len(names) > _COLUMNS_SHOWN else []
    return ("column " if len(names) == 1 else "columns ") + join_words(shown + more)


def example(trial: Trial) -> str:
    """Return a sentence that gives the first board, game or lone move."""
    if not trial.sample.request.is_grade:
        return _first_board(trial)
    record = next((each for each in trial.records if each.played.steps), None)
    if record is None:
        return "The first rows give no move."
    steps, end, error = record.played
    game, base, moves = trial.layout.game, trial.layout.base or 0, []
    for step in steps[:_MOVES_SHOWN]:
        cell = "?" if step.action is None else game.format_move(step.action, base)
        moves.append(step.before.turn + cell + ("" if step.is_legal else " (illegal)"))
    text = " ".join(moves) + (" ..." if len(steps) > _MOVES_SHOWN else "")
    if record.stands_alone:
        before, after = quote(steps[0].before.board), quote(end.position.board)
        return f"The first move is {text} on {before}, which gives {after}."
    result = "then an error" if error else _RESULTS[record.result]
    return f"The first game is {text}, which gives {quote(end.position.board)} ({result})."


def _first_board(trial: Trial) -> str:
    """Return a sentence that gives the first board with a mark, and how many rows are legal."""
    played = [each.played for each in trial.records if not each.played.error]
    positions = [each.steps[0].before if each.steps else each.end.position for each in played]
    legal = sum(all(step.is_legal for step in each.steps) for each in played)
    counts = f"{legal:,} of {pluralize(len(trial.records), 'sampled row')} can be analysed."
    first = next((each for each in positions if each.board.strip(".")), None)
    if first is None:
        return counts
    mover = f" with {first.turn} to move" if first.game.ending(first).status == "playing" else ""
    return f"The first board with a mark is {quote(first.board)}{mover}, and {counts}"
