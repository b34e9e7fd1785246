"""Step 3: stops where a sample goes against a convention, since none is switched silently."""

from collections.abc import Iterator

from tictactable._errors import quote
from tictactable._files.batch.rules import game_named
from tictactable._files.layout.board_columns import NUMBERINGS
from tictactable._files.layout.options import NO_COLUMN, Given
from tictactable._files.layout.replaying import QUESTIONS, combinations
from tictactable._files.layout.trial import TENTH, Trial, Unclear
from tictactable._notation.board_errors import KEEP_AS_TEXT


def check_rules(trial: Trial) -> None:
    """Stop if the file names other rules than --game. With --game, some rows may name others."""
    game, place = trial.layout.game, trial.layout.rules_column
    cells = [] if place is None else trial.sample.columns[place].filled
    named = dict.fromkeys(filter(None, map(game_named, cells)))
    others = [each for each in named if each != game]
    if others and not ("game" in trial.options and game in named):
        reason = f"The file says that its game is {others[0].name}, but --game is {game.name}."
        raise Unclear(reason, [{"game": each} for each in named])


def check_conventions(named: Trial, tried: list[Trial]) -> None:
    """Stop if an option would put right what is wrong in each of the combinations that remain."""
    can_end_more = named.sample.request.is_grade  # positions have no games for an option to end
    if any(not each.flawed_share and (each.is_confirmed() or not can_end_more) for each in tried):
        return
    for words, switches, kept in _conventions(named):
        if answers := [each for each in switches if _is_remedy(named.but(each), tried)]:
            raise Unclear(f"Many rows fail if {words}.", [kept, *answers])


def check_played_column(named: Trial) -> None:
    """Stop if --played-column, which counts from 0 by convention, may count from 1."""
    place = named.layout.played_column
    if place is None or "base" in named.options:
        return
    from_zero, from_one = (named.but({"base": base}) for base in (0, 1))
    is_as_legal = from_one.grades.count(None) <= from_zero.grades.count(None)
    # A player may choose a taken cell, so a few more illegal moves do not rule out counting from 1.
    has_no_zero = all(step.problem != "off_board" for step in from_one.steps)
    is_better_play = has_no_zero and from_one.grades.count("best") > from_zero.grades.count("best")
    is_headed_square = "square" in named.sample.columns[place].heading.lower()
    if from_one.grades != from_zero.grades and (is_as_legal or is_better_play or is_headed_square):
        raise Unclear(f"The file does not show {QUESTIONS['base']}.", [{"base": 0}, {"base": 1}])


def _is_remedy(switched: Trial, tried: list[Trial]) -> bool:
    """Return whether some combination of a trial puts right what is wrong in all those tried."""
    return any(all(_puts_right(other, each) for each in tried) for other in combinations(switched))


def _puts_right(other: Trial, trial: Trial) -> bool:
    """Return whether another trial ends more games, or is rid of most of a trial's many flaws.

    It also does if each game's moves give exactly the board beside them, which is never by chance.
    """
    if other.layout.shape != "move" and other.layout.board_after and not trial.layout.board_after:
        return other.error_share <= TENTH
    has_far_fewer = other.flawed_share <= max(TENTH, trial.flawed_share / 2) < trial.flawed_share
    if other.ended == trial.ended:
        return has_far_fewer
    is_no_worse = other.flawed_share <= trial.flawed_share or trial.stands_alone
    return other.ended > trial.ended and is_no_worse


def _conventions(trial: Trial) -> Iterator[tuple[str, list[Given], Given]]:
    """Yield each convention in force, with the options that switch it and those that keep it."""
    layout, options, request = trial.layout, trial.options, trial.sample.request
    has_numbers = layout.has_other_marks
    if "marks" not in options and (has_numbers or (trial.says_sides and not layout.board)):
        kept: Given = {"marks": layout.marks or NUMBERINGS[0]}
        yield "1 is X and 0 is empty", [{"marks": each} for each in NUMBERINGS], kept
    # A turn is not checked on a finished board, so there it would hide swapped numbers.
    is_in_play = any(not (e.result or e.played.error) for e in trial.but({"turn": "O"}).records)
    if not trial.says_sides and (is_in_play or request.is_grade or not has_numbers):
        turns: list[Given] = [{"turn": "X"}, {"turn": "O"}] if layout.board else []
        yield "X starts", [{"first": "O"}, *turns], {"first": "X"}
    sides = None if layout.turn_column is None else trial.sample.columns[layout.turn_column]
    if sides and all(map(layout.side, sides.filled)) and not request.settles("turn_column"):
        kept = {"turn_column": sides.name}
        moved: list[Given] = [{"moved_column": sides.name, "turn_column": None}]
        moved = [] if request.is_grade else moved
        yield f"{quote(sides.name)} says who moves", [*moved, {"turn_column": NO_COLUMN}], kept
    switches = {"transposed": "a letter is a column and a pair starts with its row"}
    if request.is_grade and layout.board:
        switches["board_after"] = "a board comes before its move"
    if request.is_grade and layout.shape == "move" and layout.ply_column is None:
        switches["newest_first"] = "a game's rows come in order"
    for name in (name for name in switches if name not in options):
        yield switches[name], [{name: True}], {name: False}


def check_rounded_boards(trial: Trial) -> None:
    """Stop if a spreadsheet has rounded the boards, since many would be read as other boards."""
    places = trial.layout.board
    if len(places) == 1 and trial.sample.boards(range(places[0], places[0] + 1)).are_rounded():
        raise Unclear(
            f"The boards are numbers that seem to have been rounded. {KEEP_AS_TEXT} If they are "
            "whole, remove the boards that no game reaches, or write all with X, O and a dot."
        )
