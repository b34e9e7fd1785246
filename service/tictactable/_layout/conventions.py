"""Step 3: stops where a sample goes against a convention, since none is switched silently."""

from collections.abc import Iterator

from tictactable._batch.rules import game_named
from tictactable._errors import quote
from tictactable._layout.boards import NUMBERINGS
from tictactable._layout.options import NO_COLUMN, Given, format_options
from tictactable._layout.replaying import QUESTIONS, combinations
from tictactable._layout.trial import TENTH, Trial, Unclear


def check_rules(trial: Trial) -> None:
    """Stop if the file names other rules than --game. With --game, some rows may name others."""
    game, place = trial.layout.game, trial.layout.rules_column
    cells = [] if place is None else trial.sample.columns[place].filled
    named = dict.fromkeys(filter(None, map(game_named, cells)))
    others = [each for each in named if each != game]
    if others and not ("game" in trial.options and game in named):
        reason = f"The file says that its game is {others[0].name}, but --game is {game.name}."
        raise Unclear(reason, [trial.but({"game": each}) for each in named])


def check_conventions(named: Trial, tried: list[Trial]) -> None:
    """Stop if an option would put right what is wrong in each of the combinations that remain."""
    played = named.layout.played_column
    is_square = played is not None and "square" in named.sample.columns[played].heading.lower()
    if is_square and "base" not in named.options:
        bases = [named.but({"base": base}) for base in (1, 0)]
        if bases[0].results != bases[1].results:
            raise Unclear(f"The file does not show {QUESTIONS['base']}.", bases)
    can_end_more = named.sample.request.is_grade  # positions have no games for an option to end
    if any(not each.flawed_share and (each.is_confirmed() or not can_end_more) for each in tried):
        return
    for words, switches, kept in _conventions(named):
        others = [(each, other) for each in switches for other in combinations(named.but(each))]
        better = [pair for pair in others if all(_puts_right(pair[1], each) for each in tried)]
        if better:
            reason = f"Many rows fail if {words}, and {format_options(better[0][0])} fits better."
            raise Unclear(reason, [other for _, other in better] + [t.but(kept) for t in tried])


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
    has_numbers = layout.marks is not None and layout.marks.x != "x"
    if "marks" not in options and (has_numbers or (trial.says_sides and not layout.board)):
        kept = {"marks": layout.marks or NUMBERINGS[0]}
        yield "1 is X and 0 is empty", [{"marks": each} for each in NUMBERINGS], kept
    # A turn is not checked on a finished board, so there it would hide swapped numbers.
    is_in_play = any(not (e.result or e.played.error) for e in trial.but({"turn": "O"}).records)
    if not trial.says_sides and (is_in_play or request.is_grade or not has_numbers):
        turns: list[Given] = [{"turn": "X"}, {"turn": "O"}] if layout.board else []
        yield "X starts", [{"first": "O"}, *turns], {"first": "X"}
    sides = None if layout.turn_column is None else trial.sample.columns[layout.turn_column]
    if sides and all(map(layout.side, sides.filled)) and not request.settles("turn_column"):
        moved: list[Given] = [{"moved_column": sides.name, "turn_column": None}]
        moved = [] if request.is_grade else moved
        yield f"{quote(sides.name)} says who moves", [*moved, {"turn_column": NO_COLUMN}], {}
    if layout.played_column is not None and "base" not in options:
        yield "moves count from 0", [{"base": 1}], {"base": 0}
    switches = {"transposed": "a letter is a column and a pair starts with its row"}
    if request.is_grade and layout.board:
        switches["board_after"] = "a board comes before its move"
    if request.is_grade and layout.shape == "move" and layout.ply_column is None:
        switches["newest_first"] = "a game's rows come in order"
    for name in (name for name in switches if name not in options):
        yield switches[name], [{name: True}], {name: False}
