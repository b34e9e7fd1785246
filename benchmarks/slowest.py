"""The slowest legal requests that are known, against a plain batch of 10,000 boards.

They run in this process, and each figure is a ratio of processor times.
"""

import json
import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import cache

import tictactable
from tictactable._games import read_game
from tictactable._notation.moves import MAX_MOVES
from tictactable._web.incoming import MAX_BOARDS, MAX_BODY_BYTES

from .harness import COMMAND, Line, check, classic_positions, process, random_positions

LIMIT = 5
ROUNDS = 3
VANISHING, FLYING = "3x3-vanishing", "3x3-flying"

_chance = random.Random(1)
_to_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


@cache
def _moves_that_go_on(name: str) -> list[list[tuple[int, int]]]:
    """For each position, by number, the actions that do not end the game and where they lead."""
    game = read_game(name)
    in_play = [each for each in game.positions() if game.ending(each).status == "playing"]
    numbers = {position: number for number, position in enumerate(in_play)}
    return [
        [
            (action, numbers[after])
            for action in game.moves(position)
            if (after := game.play(position, action)) in numbers
        ]
        for position in in_play
    ]


def _random_game(name: str, length: int) -> list[int]:
    """The actions of a random game that is still in play after `length` moves."""
    choices, actions, at = _moves_that_go_on(name), list[int](), 0
    for _ in range(length):
        action, at = _chance.choice(choices[at])
        actions.append(action)
    return actions


def _batch(make_item: Callable[[], object], **shared: object) -> dict[str, object]:
    """A batch with as many items as the limits allow."""
    items, size = list[object](), len(_to_json(shared | {"boards": []}).encode())
    while len(items) < MAX_BOARDS:
        item = make_item()
        size += len(_to_json(item).encode()) + 1
        if size > MAX_BODY_BYTES:
            break
        items.append(item)
    return shared | {"boards": items}


def _games(name: str, length: int, write: Callable[[list[int]], object]) -> dict[str, object]:
    return _batch(lambda: {"moves": write(_random_game(name, length))}, game=name)


def _digits(actions: list[int]) -> str:
    return "".join(map(str, actions))


def _commas(actions: list[int]) -> str:
    return ",".join(map(str, actions))


def _with_marks(actions: list[int]) -> str:
    return "".join(f"{'XO'[ply % 2]}{action}" for ply, action in enumerate(actions))


def _respelled(actions: list[int]) -> str:
    """Each move in one of many spellings, such as X:(001,02), so that few can be remembered."""
    zeros = ["0" * count for count in range(9)]
    return "".join(
        f"{'XO'[ply % 2]}{_chance.choice(['', ':', '=', ' '])}({_chance.choice(zeros)}{action // 3}"
        f"{_chance.choice([',', ' ', ', '])}{_chance.choice(zeros)}{action % 3})"
        for ply, action in enumerate(actions)
    )


def _noise(alphabet: str, length: int) -> Callable[[], str]:
    return lambda: "".join(_chance.choices(alphabet, k=length))


def _batches() -> dict[str, Callable[[], object]]:
    """The name of each slow batch, and a function that makes it."""
    large = random_positions("4x4", 16, MAX_BOARDS)
    classic = classic_positions()

    def padded() -> str:
        cells = _chance.choice(classic)
        return ",".join(f"{' ' * _chance.randrange(9)}[{cell}]" for cell in cells)

    return {
        "long games as lists": lambda: _games(VANISHING, MAX_MOVES, list),
        "long games as digits": lambda: _games(VANISHING, MAX_MOVES, _digits),
        "long games with commas": lambda: _games(VANISHING, MAX_MOVES, _commas),
        "long games with marks": lambda: _games(VANISHING, MAX_MOVES, _with_marks),
        "long games respelled": lambda: _games(VANISHING, MAX_MOVES, _respelled),
        "long games as pairs": lambda: _games(
            VANISHING, MAX_MOVES, lambda game: [divmod(move, 3) for move in game]
        ),
        "long games as objects": lambda: _games(
            VANISHING, MAX_MOVES, lambda game: [{"to": move} for move in game]
        ),
        "long games that end badly": lambda: _games(
            VANISHING, MAX_MOVES - 1, lambda game: _digits(game) + "9"
        ),
        "long games of slides": lambda: _games(FLYING, MAX_MOVES, list),
        "10,000 games as digits": lambda: _games(VANISHING, 185, _digits),
        "10,000 games of slides": lambda: _games(FLYING, 60, _commas),
        "10,000 short games": lambda: _games(VANISHING, 8, _digits),
        "10,000 short slides": lambda: _games(FLYING, 8, _commas) | {"level": "ruthless"},
        "4x4, distinct boards": lambda: {"game": "4x4", "boards": large},
        "4x4, empty, 10,000 seeds": lambda: _batch(
            lambda: {"moves": [], "seed": _chance.randrange(1 << 30)}, game="4x4", level="ruthless"
        ),
        "lists for cells": lambda: _batch(lambda: [[]] * 66),
        "wide moves": lambda: _batch(lambda: {"moves": _noise("1ﷺ", 1_000)()}),
        "no table": lambda: _batch(lambda: {"moves": [], "game": "4x5"}),
        "a long shared order": lambda: _batch(
            lambda: ["XX.OO...."], game=VANISHING, order=[0] * MAX_MOVES
        ),
        "long orders": lambda: _batch(
            lambda: {"board": "XX.OO....", "order": _noise("012345678", 150)()}, game=VANISHING
        ),
        "padded boards": lambda: _batch(padded),
        "separators": lambda: _batch(_noise("xo,;|/: \n", 170)),
        "groups": lambda: _batch(lambda: "[]" * 94 + _noise("xo.", 9)()),
        "wide text": lambda: _batch(_noise("ﷺ㌀x", 80)),
    }


def _requests() -> Iterator[tuple[str, str, object]]:
    """The route, the name and the body of each slow request."""
    for name, make in _batches().items():
        yield "/analyze", name, make()
    game = _random_game(FLYING, MAX_MOVES)
    yield "/review", "a long game", {"game": FLYING, "moves": game}
    yield "/move", "a huge object", {"moves": [dict.fromkeys(map(str, range(170_000)), 0)]}
    yield "/move", "wide text", {"moves": "ﷺ" * 200_000}
    yield "/move", "a run of spaces", {"moves": "4" + " " * 199_000 + "?"}


def slowest() -> Iterator[Line]:
    process(*COMMAND, "build", "4x4")
    client = tictactable.create_app().test_client()

    def seconds(route: str, body: object) -> float:
        data = _to_json(body).encode()
        start = time.process_time()
        status = client.post(route, data=data).status_code
        taken = time.process_time() - start
        check(status == (400 if route == "/move" else 200), f"{route} gave {status}")
        return taken

    plain = _chance.choices(classic_positions(), k=MAX_BOARDS)
    for route, name, body in _requests():
        times = [(seconds(route, body), seconds("/analyze", plain)) for _ in range(ROUNDS)]
        found = statistics.median(ours / theirs for ours, theirs in times)
        detail = "{:.2f} s against {:.2f}".format(*map(statistics.median, zip(*times, strict=True)))
        yield Line(f"POST {route}, {name}", f"{found:.1f}x, limit {LIMIT}x", detail, found <= LIMIT)
