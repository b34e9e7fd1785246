"""Step 1, for results by agent: stops if no agent is named, but a column may name some."""

import re
from itertools import permutations

from tictactable._files.batch.replay.records import name_in, read_result
from tictactable._files.batch.replay.row_moves import count_moves_in, is_one_move, read_flag
from tictactable._files.layout.board_columns import is_board
from tictactable._files.layout.options import NO_COLUMN, Given
from tictactable._files.layout.roles import ROLES
from tictactable._files.layout.sample import Column
from tictactable._files.layout.trial import Trial, Unclear
from tictactable._files.layout.wording import list_columns
from tictactable._notation.moves import side_of

_AGENT_OPTIONS = ("agent_column", "x_column", "o_column")
_LONGEST_NAME = 100  # characters
_MOST_PAIRED = 20  # columns, among which X's and O's are looked for
_ALWAYS_PAIRED = 3  # columns; of more, only those that share a name are offered as a pair
_WORD = re.compile(r"[^\W\d_]")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_OWN_RESULT = re.compile(r"(?i)win|won|loss|lose|lost")  # of one side, which it does not name


def check_agents(trial: Trial) -> None:
    """Stop if the results are by agent and nothing names them, but an unread column holds words."""
    if not trial.sample.request.needs_agents or any(map(trial.options.get, _AGENT_OPTIONS)):
        return
    if columns := [each for each in trial.ignored if _holds_words(each, trial)]:
        options = "--x-column and --o-column"
        options = f"--agent-column, or {options}" if trial.layout.shape == "move" else options
        reason = (
            f"No agents are named, but the words in {list_columns(columns)} may be their names. "
            f"Name them with {options}, or keep X and O with --agent-column none."
        )
        names = [each for each in columns if max(map(len, each.filled)) <= _LONGEST_NAME]
        names = [each for each in names if not each.holds_objects]
        raise Unclear(reason, [{"agent_column": NO_COLUMN}, *_answers(names, trial)])


def _holds_words(column: Column, trial: Trial) -> bool:
    """Return whether most values are words that are not results, flags, times, moves or boards."""
    game, request = trial.layout.game, trial.sample.request

    def is_word(cell: str) -> bool:
        cell = cell[:1_000]
        is_result = read_result(cell) or _OWN_RESULT.fullmatch(cell) or read_flag(cell) is not None
        if is_result or _DATE.match(cell) or not _WORD.search(cell):
            return False
        # A name such as `o3` is also a move with its mark, so only a plain move counts as one.
        is_plain_move = is_one_move(cell, game) and not side_of(cell)
        is_move = is_plain_move or count_moves_in(cell, game) > 1
        return not (is_move or is_board(cell, request))

    return column.share(is_word) >= 0.5


def _answers(columns: list[Column], trial: Trial) -> list[Given]:
    """Return the ways in which some columns could name the agents: in pairs, or one by itself."""
    of_games = [each for each in columns[:_MOST_PAIRED] if _is_of_games(each, trial)]
    pairs = [
        (x, o)
        for x, o in permutations(of_games, 2)
        if len(of_games) <= _ALWAYS_PAIRED or not x.symbols.isdisjoint(o.symbols)
    ]
    paired = {x for x, _ in pairs}
    singles = [
        each for each in columns if each.may_be(ROLES["agent_column"]) and each not in paired
    ]
    answers: list[Given] = [{"x_column": x.name, "o_column": o.name} for x, o in pairs]
    if trial.layout.shape == "move":
        answers += [{"agent_column": each.name} for each in singles]
    return answers


def _is_of_games(column: Column, trial: Trial) -> bool:
    """Return whether there are games, and a column has one value throughout each of them."""
    return bool(trial.games) and all(
        len({name_in(row, column.place) for _, row, _ in game.move_rows} - {""}) <= 1
        for game in trial.games
    )
