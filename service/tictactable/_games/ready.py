"""The one list of the games that come ready to play.

`make js` builds an engine for each, and adds it to the element, the page and the npm package.
"""

from typing import NamedTuple

from tictactable._games.game import Game
from tictactable._games.in_a_row import in_a_row
from tictactable._games.sliding import Flying, Sliding
from tictactable._games.vanishing import Vanishing


class ReadyGame(NamedTuple):
    """A game that plays in JavaScript with no service."""

    game: Game
    title: str  # as the page shows it
    js_rules: str  # the file in service/js/engine/ that has the same rules


CLASSIC = in_a_row(3, 3, 3, True)

READY = [
    ReadyGame(CLASSIC, "Classic", "k-in-a-row.js"),
    ReadyGame(in_a_row(3, 3, 3, False), "Reverse (misère)", "k-in-a-row.js"),
    ReadyGame(Vanishing(has_independent_sides=True), "Vanishing marks", "vanishing.js"),
    ReadyGame(Sliding(has_independent_sides=True), "Three men's morris", "sliding.js"),
    ReadyGame(Flying(has_independent_sides=True), "Terni lapilli", "sliding.js"),
    ReadyGame(in_a_row(4, 4, 4, True), "4 by 4, 4 in a row", "k-in-a-row.js"),
    ReadyGame(in_a_row(4, 4, 3, True), "4 by 4, 3 in a row", "k-in-a-row.js"),
]

WITH_ENGINE = [ready.game for ready in READY]
# The Python package has the tables of these. Those of larger boards take megabytes.
COMMITTED = [game for game in WITH_ENGINE if game.cells == CLASSIC.cells]
