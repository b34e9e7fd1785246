"""Words the `Found` line, which gives a settled layout and the conventions that it relies on."""

import re

from tictactable._files.layout.options import Given, format_options
from tictactable._files.layout.trial import Trial
from tictactable._files.layout.wording import example, list_columns

_PAIR_OR_LETTER = re.compile(r"\(|[a-np-wyz]\d|\d-\d")  # in a move, where x and o are marks
_UNUSED_AGENT_COLUMN = "A row holds a whole game, so --agent-column is not used. See --x-column."


def describe_found(trial: Trial) -> str:
    """Return the text of the `Found` line, with the layout as options that can be pasted."""
    phrases = trial.sample.table.describe()
    if trial.ignored:
        phrases.append(f"not read: {list_columns(trial.ignored)}")
    options = format_options(_conventions_relied_on(trial) | trial.options)
    lines = [f"{'; '.join(phrases)}. The layout is", options, example(trial)]
    if trial.layout.agent_column is not None and trial.layout.shape != "move":
        lines.append(_UNUSED_AGENT_COLUMN)
    return "\n  ".join(lines)


def _conventions_relied_on(trial: Trial) -> Given:
    """Return the options that state each convention on which the results depend."""
    layout, is_grade = trial.layout, trial.sample.request.is_grade
    moves = {step.text for step in trial.steps if step.is_legal}
    relied_on: Given = {}
    if _takes_x_to_start(trial) and not any(each.startswith(("x", "o")) for each in moves):
        relied_on["first"] = "X"
    if layout.has_other_marks:
        relied_on["marks"] = layout.marks
    if any(map(_PAIR_OR_LETTER.search, moves)):
        relied_on["transposed"] = False
    if is_grade and layout.board:
        relied_on["board_after"] = False
    if trial.games and layout.shape == "move" and layout.ply_column is None:
        relied_on["newest_first"] = False
    if layout.played_column is not None:
        relied_on["base"] = 0
    return relied_on


def _takes_x_to_start(trial: Trial) -> bool:
    """Return whether neither an option, a column nor the boards can say who starts."""
    layout = trial.layout
    has_column = (layout.first_column, layout.turn_column) != (None, None)
    has_sides_of_agents = layout.agent_column is not None and layout.x_column is not None
    do_boards_say = layout.board and (
        layout.board_after
        or (trial.games and layout.shape == "move")
        or not layout.game.fills_board
    )
    return not (layout.turn or has_column or has_sides_of_agents or do_boards_say)
