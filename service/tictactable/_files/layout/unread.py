"""Step 4: stops if a column that was not read would change the results."""

from collections.abc import Iterator
from itertools import islice, product

from tictactable._errors import quote
from tictactable._files.batch.replay.records import read_result, trimmed_cell
from tictactable._files.batch.replay.row_moves import FLAG_WORDS, read_flag
from tictactable._files.layout.contents import places_of_boards, places_of_games
from tictactable._files.layout.options import NO_COLUMN, NO_MOVES, Given, option_name
from tictactable._files.layout.replaying import combinations
from tictactable._files.layout.roles import (
    NAMES_THE_STARTER,
    ROLES,
    is_listed,
    last_part,
    side_that_starts,
)
from tictactable._files.layout.sample import Column
from tictactable._files.layout.trial import MOST_ANSWERS, Trial, Unclear
from tictactable._notation.boards import has_text_around_board

_FEWEST_WINNERS = 10  # games, before a column is known to name the winner and not the starter


def check_other_headings(named: Trial, remaining: list[Trial], others: list[Given]) -> None:
    """Stop if two columns have a listed heading for one role, and give different results.

    `remaining` are the combinations that step 2 leaves, and `named` is the same before that step.
    """
    for options in others:
        if all(trial.but(options).results != trial.results for trial in remaining):
            option = option_name(next(iter(options)))
            reason = f"Two columns have a heading for {option}, and they give different results."
            taken = {name: named.options.get(name) for name in options}
            rivals = [each for each in others if each.keys() == options.keys()]
            raise Unclear(reason, [taken, *rivals])


def check_unfinished_games(remaining: list[Trial]) -> None:
    """Stop if most games do not end, and an unread column suggests that they are no games at all.

    The rows may be separate answers to boards within prompts, or hold just one side's moves.
    """
    trial = remaining[0]
    if not trial.games or any(each.ended > each.count / 2 for each in remaining):
        return
    sample, request = trial.sample, trial.sample.request
    if trial.layout.shape == "list" and not request.names_moves:
        lists = [each for each in places_of_games(sample, trial.named_places) if len(each) == 1]
        if lists:
            raise Unclear(
                f"{quote(sample.name(lists[0]))} was not read, but it lists moves too. Reshape a "
                "log that has a list for each side, or else name the games with --moves-column."
            )
    if trial.layout.shape == "move" and "board_column" not in trial.options:
        for column in trial.unread:
            if column.share(lambda cell: has_text_around_board(cell, sample.game, None)) > 0.5:
                raise Unclear(
                    f"{quote(column.name)} was not read, since each cell has text around its "
                    "board. Unless the rows are the moves of games, keep only the boards in it.",
                    [{"board_column": NO_COLUMN}],
                )


def check_unread_columns(trial: Trial) -> None:
    """Stop if an unread column would fit a log of moves in some role, and change its results."""
    if trial.layout.shape != "move":
        return
    possible = list(_possible_roles(trial))
    for option in ROLES:
        changes = (
            options
            for options, is_typical in possible
            if options.get(option)
            and any(_fits(each, trial, is_typical) for each in combinations(trial.but(options)))
        )
        if doubts := list(islice(changes, MOST_ANSWERS)):
            name = quote(doubts[0][option])
            kept = {each: trial.options.get(each) for each in doubts[0]}
            raise Unclear(
                f"{name} was not read, but as {option_name(option)} it would change the results.",
                [kept if any(kept.values()) else {option: NO_COLUMN}, *doubts],
            )


def check_unread_sides(trial: Trial) -> None:
    """Stop if an unread column may say who moves or who starts, unless it names the winners."""
    for column in [] if trial.says_sides else trial.unread:
        may_name_sides = _may_name_starters(column) or _may_name_sides(column)
        if may_name_sides and not (_names_winners(column, trial) or _counts_up(column, trial)):
            options = _options_for_sides(column, trial)
            answers = [{options[0]: NO_COLUMN}, *({each: column.name} for each in options)]
            reason = f"{quote(column.name)} was not read, but it may say who moves or who starts"
            raise Unclear(f"{reason}{_how_to_write_sides(column)}.", answers)


def _options_for_sides(column: Column, trial: Trial) -> list[str]:
    """Return the options with which a column of sides could be read."""
    if not trial.sample.request.is_grade:
        return ["turn_column", "moved_column"]
    if trial.layout.shape != "move" or _may_name_starters(column):
        return ["first_column"]
    return ["turn_column", "first_column"]


def _how_to_write_sides(column: Column) -> str:
    """Return the end of a sentence on why a column's sides cannot be read, if they cannot."""
    if column.holds_letters or column.names_players or side_that_starts(column.heading):
        return ""
    if column.symbols <= FLAG_WORDS:
        return ". Flags are read only under a heading that names a side, such as x_first"
    return (
        "" if column.holds_sides else ", in words that are neither X and O, nor agents, nor --marks"
    )


def _may_name_starters(column: Column) -> bool:
    """Return whether a column holds flags or sides, under a heading with a word such as `first`."""
    is_headed = NAMES_THE_STARTER.search(last_part(column.heading))
    has_two_words = len(column.symbols) == 2 and not column.holds_plies  # such as P1 and P2
    are_sides = column.holds_sides or has_two_words
    return bool(is_headed) and (column.symbols <= FLAG_WORDS or are_sides)


def _may_name_sides(column: Column) -> bool:
    """Return whether a column holds X and O, or the agents, or words under a side's heading."""
    roles = {option for option, role in ROLES.items() if is_listed(column.heading, role)}
    is_headed = bool(roles & {"first_column", "turn_column"}) and "agent_column" not in roles
    return column.holds_letters or column.names_players or (is_headed and not column.holds_plies)


def _counts_up(column: Column, trial: Trial) -> bool:
    """Return whether a column's numbers are in order within each game, and are more than two."""
    games = [[trimmed_cell(row, column.place) for _, row, _ in e.move_rows] for e in trial.games]
    if not all(cell.isdecimal() and len(cell) < 20 for cells in games for cell in cells):
        return False
    numbers = [list(map(int, cells)) for cells in games]
    are_in_order = all(each in (sorted(each), sorted(each, reverse=True)) for each in numbers)
    return are_in_order and any(len(set(each)) > 2 for each in numbers)


def _names_winners(column: Column, trial: Trial) -> bool:
    """Return whether a column is known to name winners, and not starters that happened to win."""
    has_draws = "draw" in map(read_result, column.symbols)
    if has_draws or is_listed(column.heading, ROLES["winner_column"]):
        return True
    ended = [each for each in trial.records if each.result]
    agrees = all((each.stated_result(column.place) or "draw") == each.result for each in ended)
    are_end_positions = not trial.games and len(ended) == len(trial.records)
    return agrees and (len(ended) >= _FEWEST_WINNERS or are_end_positions)


def _possible_roles(trial: Trial) -> Iterator[tuple[Given, bool]]:
    """Yield the options that give an unread column an open role.

    The flag says whether the values are typical of the role, as times are of a ply.
    """
    sample, has_games, has_boards = trial.sample, not trial.stands_alone, bool(trial.layout.board)
    are_moves_sure = sample.request.settles("moves_column") or has_boards
    are_moves_sure |= trial.is_confirmed() and not sample.columns[trial.layout.moves[0]].counts_up
    for column in trial.unread:
        roles = {}
        if column.holds_sides and not trial.says_sides:
            roles["turn_column"] = True
        if has_games and column.holds_flags and any(map(read_flag, column.symbols)):
            roles["valid_column"] = True
        if column.holds_plies:
            roles["ply_column"] = has_games and ":" in column.filled[0]
        if column.groups_rows:
            roles["id_column"] = not has_boards
        for option, is_typical in roles.items():
            if option not in trial.options and column.may_be(ROLES[option]):
                yield {option: column.name}, is_typical
        may_be_moves = column.holds_moves and not (are_moves_sure or column.counts_up)
        if may_be_moves and column.may_be(ROLES["moves_column"]):
            yield NO_MOVES | {"moves_column": column.name}, True
    if "board_column" not in trial.options:
        for span, is_after in product(places_of_boards(sample, trial.named_places), (None, True)):
            yield {"board_column": sample.name(span), "board_after": is_after}, True


def _fits(other: Trial, trial: Trial, is_typical: bool) -> bool:
    """Return whether a trial with one more column ends more games, or is as good and differs."""
    if other.has_games_of_one_move and not trial.has_games_of_one_move:
        return False
    if other.layout.moves != trial.layout.moves:  # as when each side's moves have a column
        return other.legal_share >= trial.legal_share and other.results != trial.results
    counts_plies = other.layout.first_ply is not None and trial.layout.first_ply is None
    is_as_good = other.ended == trial.ended and other.flawed_share <= trial.flawed_share
    is_rival = (is_typical or counts_plies) and is_as_good and other.results != trial.results
    return other.ended > trial.ended or is_rival
