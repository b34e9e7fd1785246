"""Step 4: stops if a column that was not read would change the results."""

from collections.abc import Iterator
from itertools import product

from tictactable._batch.replay.moves import read_flag
from tictactable._batch.replay.records import read_result
from tictactable._errors import quote
from tictactable._layout.contents import places_of_boards
from tictactable._layout.options import NO_COLUMN, NO_MOVES, Given, option_name
from tictactable._layout.replaying import combinations
from tictactable._layout.roles import ROLES, is_listed
from tictactable._layout.sample import Column
from tictactable._layout.trial import Trial, Unclear

_FEWEST_WINNERS = 10  # games, before a column is known to name the winner and not the starter


def check_other_headings(trial: Trial, others: list[Given]) -> None:
    """Stop if two columns have a listed heading for one role, and give different results."""
    for options in others:
        if (other := trial.but(options)).results != trial.results:
            option = option_name(next(iter(options)))
            reason = f"Two columns have a heading for {option}, and they give different results."
            raise Unclear(reason, [trial, other])


def check_unread_columns(trial: Trial) -> None:
    """Stop if an unread column would fit a log of moves in some role, and change its results."""
    doubts = []
    if trial.sample.request.is_grade and trial.layout.shape == "move":
        for options, is_typical in _possible_roles(trial):
            option, others = next(iter(options)), combinations(trial.but(options))
            doubts += [(option, each) for each in others if _fits(each, trial, is_typical)]
    if doubts:
        option, other = doubts[0]
        name, kept = quote(other.options[option]), {option: trial.options.get(option, NO_COLUMN)}
        reason = f"{name} was not read, but as {option_name(option)} it would change the results."
        raise Unclear(reason, [*(other for _, other in doubts), trial.but(kept)])


def check_unread_sides(named: Trial, trial: Trial) -> None:
    """Stop if an unread column holds only sides or only agents, unless it names the winners.

    `trial` replays the sample, and `named` is the same before step 2.
    """
    options = ["turn_column", "moved_column"]
    if trial.sample.request.is_grade:
        has_turns = trial.layout.shape == "move"
        options = ["turn_column", "first_column"] if has_turns else ["first_column"]
    for column in [] if trial.says_sides else trial.unread:
        if _may_name_sides(column) and not _names_winners(column, trial):
            choices = [{each: column.name} for each in options] + [{options[0]: NO_COLUMN}]
            reason = f"{quote(column.name)} was not read, but it may say who moves or who starts"
            if not (column.holds_letters or column.names_players):
                reason += ", in words that are neither X and O, nor agents, nor --marks"
            raise Unclear(f"{reason}.", list(map(named.but, choices)))


def _may_name_sides(column: Column) -> bool:
    """Return whether a column holds X and O, or the agents, or words under a side's heading."""
    roles = {option for option, role in ROLES.items() if is_listed(column.heading, role)}
    is_headed = bool(roles & {"first_column", "turn_column"}) and "agent_column" not in roles
    return column.holds_letters or column.names_players or (is_headed and not column.holds_plies)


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
    """Yield the options that give an unread column an open role, with the role's option first.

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
            yield {"board_column": sample.table.name(span), "board_after": is_after}, True


def _fits(other: Trial, trial: Trial, is_typical: bool) -> bool:
    """Return whether a trial with one more column ends more games, or is as good and differs."""
    if other.layout.moves != trial.layout.moves:  # as when each side's moves have a column
        return other.legal_share >= trial.legal_share and other.results != trial.results
    counts_plies = other.layout.first_ply is not None and trial.layout.first_ply is None
    is_as_good = other.ended == trial.ended and other.flawed_share <= trial.flawed_share
    is_rival = (is_typical or counts_plies) and is_as_good and other.results != trial.results
    return other.ended > trial.ended or is_rival
