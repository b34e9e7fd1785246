"""The table of roles: what a column can hold, with its option and its headings."""

import re
from typing import NamedTuple

from tictactable._games import Player
from tictactable._memo import memoize
from tictactable._notation.symbols import SIDE_LETTERS, normalize_heading


class Role(NamedTuple):
    """Something that a column can hold."""

    commands: str  # that read it
    headings: str  # the listed ones, with spaces between them
    help: str
    is_of_move: bool = False  # it describes one move, and not a whole game


# fmt: off
# Each role is under its option. Where a heading has two roles, the first that fits takes it.
ROLES = {
    "board_column": Role(
        "analyze grade", "board board_state state position grid observation",
        "The board: a heading, a number from 1, a run (2-10) or planes (1-18).", True),
    "moves_column": Role(
        "grade",
        "move cell square position action played answer response reply completion output "
        "prediction predicted pred guess to index",
        "A move, or a game's moves in one column or in a run (1-9).", True),
    "row_column": Role("grade", "row move_row", "A move's row.", True),
    "col_column": Role("grade", "col column move_col", "A move's column.", True),
    "rules_column": Role("analyze grade", "game", "The game's name, which must equal --game."),
    "id_column": Role(
        "grade", "game game_id game_number match match_id episode episode_id id",
        "The column that says which game a row belongs to."),
    "x_column": Role("grade", "x player_x player1 players.x", "X's agent."),
    "o_column": Role("grade", "o player_o player2 players.o", "O's agent."),
    "first_column": Role(
        "grade",
        "first starter first_player starting_player x_starts o_starts x_first o_first",
        "The side or agent that started."),
    "turn_column": Role(
        "analyze grade",
        "turn side mark player mover to_move player_to_move current_player next_player",
        "Who moves: X or O, 1 or 2, 1 or -1, or 0 or 1.", True),
    "moved_column": Role("analyze", "", "Who has just moved."),
    "agent_column": Role(
        "grade", "agent model llm bot player player_name model_name",
        "A move's agent.", True),
    "winner_column": Role("grade", "winner result", "The result, to check against the replay."),
    "ply_column": Role(
        "grade", "ply step turn turn_number move_number",
        "The numbers or times that put a game's rows in order.", True),
    "valid_column": Role(
        "grade", "valid legal is_valid is_legal illegal is_illegal",
        "The column that is false for a rejected try.", True),
    "source_column": Role("grade", "source from", "The cell that a slide leaves.", True),
    "order_column": Role(
        "analyze grade", "order",
        "In 3x3-vanishing: the board's marks, oldest first.", True),
    "played_column": Role("analyze", "", "Grade the move in this column."),
}
# fmt: on
# --moves-column also names a whole game, which has other headings and other values.
WHOLE_GAME = Role("grade", "moves move_history history actions sequence log", "")
# Under such a heading, a column of sides or of flags says the opposite of its role's usual ones.
NAMES_THE_WAITING_SIDE = re.compile("(next|opponent|other|waiting)(player|side|mark)?")
NAMES_THE_STARTER = re.compile("first|(?<!re)start|open(er|s|ed|ing)|beg[ai]n")
NAMES_REJECTION = re.compile("invalid|illegal|reject|error")

_ADDED = (
    "position canonical turn order status winner outcome plies move best_moves safe_moves "
    "reason chance depth grade error"
)


def added_columns(headings: list[str]) -> dict[int, str]:
    """Return the columns that `export` or `analyze` worked out, with the name of each.

    Their `move` is always perfect, so grading it in place of a player's would flatter the player.
    """
    added = {}
    for name in _ADDED.split() if {"best_moves", "safe_moves"} <= set(headings) else ():
        # A result's name gains `table_` where the input already had a column of that name.
        if found := [each for each in (f"table_{name}", name) if each in headings]:
            added[headings.index(found[0])] = name
    return added


def is_listed(heading: str, role: Role) -> bool:
    """Return whether a heading is listed for a role. A nested key counts by its last part."""
    return not _listed(role.headings).isdisjoint(
        [normalize_heading(heading[:100]), last_part(heading)]
    )


def last_part(heading: str) -> str:
    """Return the last part of a key, as headings are compared. `players.X.name` gives `x`."""
    return normalize_heading(heading[-100:].removesuffix(".name").rpartition(".")[2])


def side_that_starts(heading: str) -> Player | None:
    """Return the side that a heading such as `o_first` asks about, or else None."""
    verbs = "(goes|went|moves|moved|plays|played)?(first|start|open|beg[ai]n)"
    match = re.match(f"(?:is|did|does|player)*([xo]){verbs}", last_part(heading))
    return match and SIDE_LETTERS[match[1]]


@memoize(len(ROLES) + 1)
def _listed(headings: str) -> set[str]:
    """Return a role's headings in the form in which they are compared."""
    return set(map(normalize_heading, headings.split()))
