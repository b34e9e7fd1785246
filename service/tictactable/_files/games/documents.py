"""JSON as a row for each game: one game, a list of them, one a line, or games keyed by id."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from tictactable._files.bytes import BadFile
from tictactable._files.games.cells import count_in, is_one_move
from tictactable._files.games.request import Request
from tictactable._files.rows.jsonfile import (
    Items,
    NotJson,
    closes,
    document_items,
    flattened,
    item_sheets,
    line_items,
    most_lines_parse,
)
from tictactable._files.rows.jsonscan import Scanner
from tictactable._files.rows.sheet import Sheet, as_text
from tictactable._reading.moves import MAX_MOVES

_MOST_KEYS = 200  # of one game; an object with more is keyed by id
_SAMPLED_ITEMS = 20  # by which a list of games is told from a list of moves


def game_sheets(
    request: Request, head: list[str], chunks: Iterator[str], is_whole: bool
) -> Iterator[list[Sheet]]:
    """The text as rows, if it is JSON."""
    first_line, _, rest = "".join(head).lstrip().replace("\r", "\n").partition("\n")
    if rest.strip() and most_lines_parse(head):
        first = list(_rows(line_items(head), request))
        if any(isinstance(item, list | dict) for _, item in line_items(head)):
            yield item_sheets("JSON Lines", "line", first, _rows(line_items(chunks), request))
    elif first_line.startswith(("[", "{")):
        is_bracketed = closes(first_line) and count_in(first_line, request) > 0
        try:
            first, items = document_items(
                lambda text: _document(text, request), head, chunks, is_whole or is_bracketed
            )
        except BadFile:
            if is_bracketed:
                return  # moves in brackets, as some language prints them
            raise
        yield item_sheets("JSON", "item", first, items)


def _rows(items: Items, request: Request) -> Items:
    for number, item in items:
        yield number, item if item is None or isinstance(item, NotJson) else _row(item, request)


def _row(game: Any, request: Request) -> dict[str, Any]:
    """An object within the game gives a column for each of its keys, such as `players.x`."""
    if not isinstance(game, dict):
        return {request.moves_column or "moves": game}
    return flattened(game, depth=1)


def _document(chunks: Iterable[str], request: Request) -> Items:
    scanner = Scanner(chunks)
    read = _in_list if scanner.upcoming() == "[" else _in_object
    yield from _rows(enumerate(read(scanner, request), 1), request)
    scanner.take_end()


def _in_list(scanner: Scanner, request: Request) -> Iterator[Any]:
    items = scanner.items()
    start = list(islice(items, _SAMPLED_ITEMS))
    if _are_moves(start, request) and not isinstance(start[0], dict):
        start += islice(items, MAX_MOVES)
        if _are_moves(start, request):
            start = [start]
    return chain(start, items)  # objects that are moves are left as rows of moves


def _are_moves(items: list[Any], request: Request) -> bool:
    """Whether the list is one game. `[[0, 1], [1, 1]]` is, for both pairs are on the board."""
    if any(isinstance(item, dict) for item in items):
        return not any(_is_game(item, request) for item in items)
    if any(isinstance(item, list) for item in items):
        pairs = [as_text(item) for item in items if isinstance(item, list) and len(item) == 2]
        on_board = [pair for pair in pairs if is_one_move(pair, request)]
        return len(pairs) == len(items) and len(on_board) > len(items) / 2
    texts = map(as_text, items)
    return bool(items) and all(is_one_move(t, request) or not count_in(t, request) for t in texts)


def _is_game(value: Any, request: Request) -> bool:
    if isinstance(value, dict):
        return any(
            request.names_a_list(key.rpartition(".")[2])
            or (isinstance(each, list) and len(each) > 2 and _is_game(each, request))
            for key, each in _row(value, request).items()
        )
    return value == [] or (isinstance(value, list | str) and count_in(as_text(value), request) > 0)


def _in_object(scanner: Scanner, request: Request) -> Iterator[Any]:
    """The object is one game, or is keyed by id, or has its games under a key.

    What is small is held until the end shows which. What is large can only be games.
    """
    held: dict[str, Any] = {}
    is_keyed = has_games = False
    for key in scanner.each_key():
        if scanner.upcoming() == "{" and key.lower() in ("games", "matches"):
            has_games = True
            yield from (_keyed(id_, scanner.value(), request) for id_ in scanner.each_key())
        elif scanner.upcoming() == "[" and not is_keyed:
            items = scanner.items()
            start = list(islice(items, _SAMPLED_ITEMS))
            may_be_games = len(start) == _SAMPLED_ITEMS and not _has_moves([*held, key], request)
            if may_be_games and _are_games(start, request):
                has_games = True
                yield from chain(start, items)
            else:
                held[key] = start + list(islice(items, MAX_MOVES))
                for _skipped in items:  # as moves, the list is past the limit already
                    pass
        else:
            held[key] = scanner.value()
        if is_keyed := is_keyed or len(held) > _MOST_KEYS:
            yield from (_keyed(id_, game, request) for id_, game in held.items())
            held.clear()
    yield from _in_held(held, has_games, request)


def _in_held(held: dict[str, Any], has_games: bool, request: Request) -> Iterable[Any]:
    if _has_moves(held, request):
        return [held]
    lists = [each for each in held.values() if isinstance(each, list) and _are_games(each, request)]
    games = [each for each in held.values() if _is_game(each, request) and each not in lists]
    if has_games or (lists and len(lists) >= len(games)):
        return chain(*lists)
    if len(games) > len(held) / 2:
        return (_keyed(id_, game, request) for id_, game in held.items())
    return [held]


def _has_moves(keys: Iterable[str], request: Request) -> bool:
    return any(map(request.names_a_list, keys))


def _are_games(items: list[Any], request: Request) -> bool:
    return not _are_moves(items, request) and any(_is_game(item, request) for item in items)


def _keyed(key: str, game: Any, request: Request) -> dict[str, Any]:
    return {"id": key} | _row(game, request)
