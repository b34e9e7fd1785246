"""Step 4: stops if a column that was not read would change the results."""

from collections.abc import Iterator
from itertools import product

from tictactable._batch.replay.moves import read_flag
from tictactable._errors import quote
from tictactable._layout.contents import places_of_boards
from tictactable._layout.options import NO_COLUMN, NO_MOVES, Given, option_name
from tictactable._layout.replaying import combinations
from tictactable._layout.roles import ROLES, is_listed
from tictactable._layout.sample import Column
from tictactable._layout.trial import Trial, Unclear
from tictactable._notation.symbols import SIDE_LETTERS

_FEWEST_WINNERS = 10  # games, before a column is known to name the winner and not the starter


def check_other_headings(trial: Trial, others: list[Given]) -> None:
    """Stop if two columns have a listed heading for one role, and give different results."""
    for options in others:
        if (other := trial.but(options)).results != trial.results:
            option = option_name(next(filter(options.get, options)))
            reason = f"Two columns have a heading for {option}, and they give different results."
            raise Unclear(reason, [trial, other])


def check_unread_columns(trial: Trial) -> None:
    """Stop if an unread column would fit a log of moves in some role, and change its results."""
    doubts = []
    if trial.sample.request.is_grade and trial.layout.shape == "move":
        for option, options, is_typical in _possible_roles(trial):
            others = combinations(trial.but(options))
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
    ended = [each for each in trial.records if each.result]
    options = ["turn_column", "moved_column"]
    if trial.sample.request.is_grade:
        options = ["turn_column"] * (trial.layout.shape == "move") + ["first_column"]
    for column in [] if trial.says_sides else trial.unread:
        agrees = all((each.stated_result(column.place) or "draw") == each.result for each in ended)
        is_winner = agrees and len(ended) >= _FEWEST_WINNERS
        is_winner |= is_listed(column.heading, ROLES["winner_column"])
        if _may_name_sides(column) and not is_winner:
            choices = [{each: column.name} for each in options] + [{options[0]: NO_COLUMN}]
            reason = f"{quote(column.name)} was not read, but it may say who moves or who starts."
            raise Unclear(reason, list(map(named.but, choices)))


def _may_name_sides(column: Column) -> bool:
    """Return whether a column holds X and O, or the agents, or two words under a side's heading."""
    roles = [option for option, role in ROLES.items() if is_listed(column.heading, role)]
    is_headed = {"first_column", "turn_column"} & set(roles) and "agent_column" not in roles
    are_two_words = len(column.symbols) <= 2 and not column.holds_plies
    are_sides = column.symbols <= SIDE_LETTERS.keys() or column.names_players
    return are_sides or bool(is_headed and are_two_words)


def _possible_roles(trial: Trial) -> Iterator[tuple[str, Given, bool]]:
    """Yield each open role that a column could have, with the options that give it that role.

    The flag says whether the values are typical of the role, as times are of a ply.
    """
    sample, has_games, has_boards = trial.sample, not trial.stands_alone, bool(trial.layout.board)
    for column in trial.unread:
        has_true_flag = any(map(read_flag, column.symbols))
        is_typical = {
            "turn_column": column.holds_sides and not trial.says_sides,
            "valid_column": column.holds_flags and has_true_flag and has_games,
            "ply_column": column.holds_plies and ":" in column.filled[0] and has_games,
            "id_column": column.groups_rows and not has_boards,
        }
        is_possible = is_typical | {
            "ply_column": column.holds_plies,
            "id_column": column.groups_rows,
        }
        for option in filter(is_possible.get, is_possible):
            if option not in trial.options and column.may_be(ROLES[option]):
                yield option, {option: column.name}, is_typical[option]
        is_proven = sample.request.names_moves or has_boards or trial.is_confirmed()
        if column.holds_moves and column.may_be(ROLES["moves_column"]) and not is_proven:
            yield "moves_column", NO_MOVES | {"moves_column": column.name}, True
    if "board_column" not in trial.options:
        for span, is_after in product(places_of_boards(sample, trial.named_places), (None, True)):
            options = {"board_column": sample.table.name(span), "board_after": is_after}
            yield "board_column", options, True


def _fits(other: Trial, trial: Trial, is_typical: bool) -> bool:
    """Return whether a trial with one more column ends more games, or is as good and differs."""
    if other.layout.moves != trial.layout.moves:  # as when each side's moves have a column
        return other.legal >= trial.legal and other.results != trial.results
    counts_plies = other.layout.first_ply is not None and trial.layout.first_ply is None
    is_as_good = other.ended == trial.ended and other.flawed <= trial.flawed
    is_rival = (is_typical or counts_plies) and is_as_good and other.results != trial.results
    return other.ended > trial.ended or is_rival
