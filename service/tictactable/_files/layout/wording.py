"""Describes a layout to the user: its columns, and its first game or board."""

from tictactable._answers.steps import GRADES
from tictactable._errors import join_words, pluralize, quote
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.replay.records import GameRecord
from tictactable._files.layout.near_boards import why_no_board
from tictactable._files.layout.sample import Column, Sample
from tictactable._files.layout.trial import Trial

_MOVES_SHOWN = 20
_COLUMNS_SHOWN = 30
_VALUES_SHOWN = 3  # of each column
_RESULTS = {None: "unfinished", "draw": "drawn", "X": "won by X", "O": "won by O"}
_HOW_TO_NAME = {
    "analyze": "Name the boards with --board-column, and their symbols with --marks. A board is "
    "one cell such as XX..O...., or a run of columns such as 2-10, and never several rows. A "
    "larger one needs its game, as in --game 4x4. `tictactable grade` reads games.",
    "grade": "Name the moves with --moves-column, or with --row-column and --col-column, and find "
    "them in prose with --reply-pattern. Name the game of each move with --id-column, and any "
    "boards with --board-column. Games on a larger board need their name, as in --game 4x4. "
    "`tictactable analyze` reads boards that have no moves.",
}


def list_columns(columns: list[Column]) -> str:
    """Return the names of the first of some columns, as a phrase."""
    names = [each.name for each in columns[:_COLUMNS_SHOWN]]
    shown = [name if name.isdecimal() else quote(name) for name in names]
    more = [f"{len(columns) - len(names):,} more"] if len(columns) > len(names) else []
    return ("column " if len(columns) == 1 else "columns ") + join_words(shown + more)


def describe_columns(sample: Sample) -> str:
    """Return lines that list a sample's columns with their first values, and how to name them."""
    lines = ["The file has columns with these numbers, headings and first values:"]
    for column in sample.columns[:_COLUMNS_SHOWN]:
        heading = f" {quote(column.heading)}" if column.heading else ""
        values = ", ".join(map(quote, column.filled[:_VALUES_SHOWN])) or "all are blank"
        lines.append(f"  {column.place + 1}{heading}: {values}")
    if len(sample.columns) > _COLUMNS_SHOWN:
        lines.append(f"  and {len(sample.columns) - _COLUMNS_SHOWN:,} more")
    return "\n".join([*lines, *why_no_board(sample), _HOW_TO_NAME[sample.request.command]])


def example(trial: Trial) -> str:
    """Return sentences that give the first board, game or lone move, and sum up the sample."""
    if not trial.sample.request.is_grade:
        return " ".join([_first_board(trial), *_grades(trial)])
    record = next((each for each in trial.records if each.played.steps), None)
    if record is None:
        errors = [each.played.error.with_options() for each in trial.records if each.played.error]
        return " ".join(["The first rows give no move.", *errors[:1]])
    return " ".join([_first_moves(record, trial.layout), *_agents(record), *_starters(trial)])


def _first_moves(record: GameRecord, layout: Layout) -> str:
    """Return a sentence that gives the first game or lone move."""
    steps, end, error = record.played
    moves = []
    for step in steps[:_MOVES_SHOWN]:
        cell = (
            "?" if step.action is None else layout.game.format_move(step.action, layout.base or 0)
        )
        moves.append(step.before.turn + cell + ("" if step.is_legal else " (illegal)"))
    text = " ".join(moves) + (" ..." if len(steps) > _MOVES_SHOWN else "")
    before, after = quote(steps[0].before.board), quote(end.position.board)
    if record.stands_alone:
        return f"The first move is {text} on {before}, which gives {after}."
    result = "then an error" if error else _RESULTS[record.result]
    return f"The first game is {text}, which gives {after} ({result})."


def _agents(record: GameRecord) -> list[str]:
    """Return a sentence that gives a record's agents, if any are named."""
    named = [f"{side} is {quote(name)}" for side, name in record.agents.items() if name != side]
    return [f"{join_words(named)}."] if named else []


def _starters(trial: Trial) -> list[str]:
    """Return a sentence that says how many of several games O starts, if it starts any."""
    firsts = [each.played.steps[0].before.turn for each in trial.games if each.played.steps]
    if len(firsts) < 2 or "O" not in firsts:
        return []
    return [f"O moves first in {firsts.count('O'):,} of {len(firsts):,} sampled games."]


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


def _grades(trial: Trial) -> list[str]:
    """Return a sentence that counts the grades of the played moves, if there are any."""
    counts = [f"{trial.grades.count(each):,} {each}" for each in GRADES if each in trial.grades]
    return [f"Their grades are {join_words(counts)}."] if counts else []
