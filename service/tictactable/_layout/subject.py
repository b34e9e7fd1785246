"""Tells the readers of files what a command looks for, so that they find its header and rows."""

from dataclasses import dataclass
from typing import Any

from tictactable._answers.question import Options
from tictactable._batch.replay.moves import count_moves_in, is_one_move
from tictactable._batch.rules import game_named
from tictactable._errors import quote
from tictactable._layout.boards import is_board
from tictactable._layout.options import NO_COLUMN, Request, format_options
from tictactable._layout.roles import ROLES, WHOLE_GAME, is_listed
from tictactable._notation.symbols import read_side
from tictactable._rows.source import BadFile


@dataclass
class FileSubject:
    """The `Subject` of `analyze`, which is boards, or of `grade`, which is games."""

    request: Request

    def __post_init__(self) -> None:
        self.shows_objects = self._is_analyze = not self.request.is_grade
        self._item = ROLES["board_column"] if self._is_analyze else WHOLE_GAME
        names = [name.strip().casefold() for name in self.request.column_names()]
        parts = {part for name in names for part in (name, *name.split("-", 1), *name.split("."))}
        self._named = {part for part in parts if not part.isdecimal()}

    def _is_named(self, heading: str) -> bool:
        """Return whether an option names this heading, or the last part of this key."""
        name = heading.strip().casefold()
        return name in self._named or name.rpartition(".")[2] in self._named

    def is_heading(self, cell: str) -> bool:
        others = () if self._is_analyze else ("moves_column", "id_column")
        is_known = any(
            is_listed(cell, role) for role in [self._item, *map(ROLES.__getitem__, others)]
        )
        return (is_known and cell.strip()[:1].isalpha()) or self._is_named(cell)

    def holds_data(self, cell: str) -> bool:
        game = self.request.game
        is_sentence = " " in cell.strip() and is_one_move(cell, game)
        is_game = not self._is_analyze and (is_sentence or count_moves_in(cell, game) > 1)
        return is_game or is_board(cell, self.request)

    def is_item_key(self, key: str) -> bool:
        option = "board_column" if self._is_analyze else "moves_column"
        named = self.request.given.get(option) or ""
        return is_listed(key, self._item) or key in (named, named.partition(".")[0])

    def has_role(self, key: str) -> bool:
        return self._is_named(key) or any(
            is_listed(key, role) for role in self.request.open_roles().values()
        )

    def json_row(self, value: Any, key: str | None, shared: dict[str, Any]) -> Any:
        for name, each in shared.items():
            self._check_shared_key(name, each)
        if self._is_analyze:
            return value if key is None else {"key": key, "value": value}
        moves = self.request.given.get("moves_column", "moves")
        game = value if isinstance(value, dict) else {moves: value}
        return game if key is None else {"id": key} | game

    def _check_shared_key(self, key: str, value: Any) -> None:
        """Raise an error if a key beside a document's rows may say how to read them all."""
        roles = [ROLES["first_column"], ROLES["turn_column"]]
        is_side = any(is_listed(key, role) for role in roles) and read_side(str(value)) != "X"
        has_side = not self.request.given.keys().isdisjoint(("first", "turn"))
        is_rules = key == "game" and game_named(str(value)) not in (None, self.request.game)
        is_parameter = self._is_analyze and key in ("board", *Options._fields) and key != "game"
        if (is_side and not has_side) or is_rules or is_parameter:
            raise BadFile(
                f"The JSON has {quote(key)} beside its list of rows. "
                "Move it into each row, or remove it and pass it as an option."
            )

    def check_new_key(self, key: str, place: str) -> None:
        for option, role in self.request.open_roles().items():
            if is_listed(key, role):
                choices = [format_options({option: each}) for each in (key, NO_COLUMN)]
                raise BadFile(
                    f"The key {quote(key)} first appears on {place}, after the layout was settled, "
                    f"so pass {choices[0]} to read it, or {choices[1]}."
                )
