"""Tells the readers of files what a command looks for, so that they find its header and rows."""

from collections.abc import Iterable
from typing import Any

from tictactable._answers.question import Options
from tictactable._errors import quote
from tictactable._files.batch.replay.row_moves import count_moves_in, is_one_move
from tictactable._files.batch.rules import game_named
from tictactable._files.layout.board_columns import is_board
from tictactable._files.layout.options import Request, format_options
from tictactable._files.layout.roles import ROLES, WHOLE_GAME, Role, is_listed
from tictactable._files.rows.source import BadFile


class FileSubject:
    """The `Subject` of `analyze`, which is boards, or of `grade`, which is games."""

    def __init__(self, request: Request) -> None:
        self.request, self.shows_objects = request, not request.is_grade
        self._item = WHOLE_GAME if request.is_grade else ROLES["board_column"]
        others = [ROLES["moves_column"], ROLES["id_column"]] if request.is_grade else []
        self._header_roles = [self._item, *others]
        names = [name.strip().casefold() for name in request.column_names()]
        parts = {part for name in names for part in (name, *name.split("-", 1), *name.split("."))}
        self._named = {part for part in parts if not part.isdecimal()}

    def _is_known(self, heading: str, roles: Iterable[Role]) -> bool:
        """Return whether a heading or a key is named by an option, or listed for these roles."""
        name = heading.strip().casefold()
        is_named = name in self._named or name.rpartition(".")[2] in self._named
        return is_named or (name[:1].isalpha() and any(is_listed(name, each) for each in roles))

    def is_heading(self, cell: str) -> bool:
        return self._is_known(cell, self._header_roles)

    def has_role(self, key: str) -> bool:
        return self._is_known(key, self.request.open_roles().values())

    def holds_data(self, cell: str) -> bool:
        is_move = self.request.is_grade and is_one_move(cell, self.request.game)
        is_sentence_or_pair = is_move and (" " in cell.strip() or "," in cell)
        return is_sentence_or_pair or self.is_item(cell) or is_board(cell, self.request)

    def is_item(self, cell: str) -> bool:
        game = self.request.game
        if self.request.is_grade:
            return count_moves_in(cell, game) > 1 and not is_one_move(cell, game)
        return is_board(cell, self.request)

    def is_item_key(self, key: str) -> bool:
        option = "moves_column" if self.request.is_grade else "board_column"
        named = self.request.given.get(option) or ""
        return is_listed(key, self._item) or key in (named, named.partition(".")[0])

    def json_row(self, value: Any, key: str | None) -> Any:
        if not self.request.is_grade:
            return value if key is None else {"key": key, "value": value}
        game = value if isinstance(value, dict) else {"moves": value}
        return game if key is None else {"id": key} | game

    def shared_by_rows(self, beside: dict[str, Any]) -> dict[str, Any]:
        if self.request.is_grade:  # what stands beside the games is no id of theirs
            ids = {key for key in beside if is_listed(key, ROLES["id_column"])}
            return {k: each for k, each in beside.items() if k not in ids or game_named(str(each))}
        for key in beside:
            if key in ("board", *Options._fields) or is_listed(key, ROLES["turn_column"]):
                raise BadFile(
                    f"The JSON has {quote(key)} beside its list of rows. "
                    "Move it into each row, or remove it and pass it as an option."
                )
        return {}

    def check_new_key(self, key: str, place: str) -> None:
        for option, role in self.request.open_roles().items():
            if is_listed(key, role):
                raise BadFile(
                    f"The key {quote(key)} first appears on {place}, after the layout was settled. "
                    f"Pass {format_options({option: key})}, or name another column or none."
                )
