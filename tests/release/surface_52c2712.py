"""What 52c2712 added to the surface. `python -m release.surface_52c2712` prints its JSON file."""

import hashlib
import json
import random

from click.testing import CliRunner

import tictactable
from release import surface
from tictactable._cli import main

NEW_GAMES = ["3x3-vanishing", "3x3-sliding", "3x3-flying"]
BOARDS = ["XX..O....", "XXXOO....", "XXX......", "?"]
POSITIONS_FILE = "board,turn,order,played\nXX..O....,O,0 4 1,2\n"
GAMES_FILE = "id,x,o,moves\n17,greedy,random,4 1 0 8 6 3 2\n18,random,greedy,0 4 4 8 2\n"
COMMANDS = {
    "analyze -": POSITIONS_FILE,
    "analyze - --played-column played --squares": POSITIONS_FILE.replace(",2\n", ",3\n"),
    "analyze - --game 3x3-vanishing": POSITIONS_FILE,
    "grade -": GAMES_FILE,
    "grade - --by game": GAMES_FILE,
    "grade - --by agent": GAMES_FILE,
    "grade - --format jsonl": GAMES_FILE,
    "grade - --game 3x3-vanishing": GAMES_FILE,
    "grade - --game 3x3-sliding --squares": "5 1 2 8 9 3 9-6\n",
}


def command_output(command):
    """The exit status and the lines that a command writes for its small file."""
    result = CliRunner().invoke(main, command.split(), COMMANDS[command])
    return [result.exit_code, *result.stdout.splitlines()]


def array_results():
    """The name, dtype and values of each array that the array functions return."""
    results = {
        "analyze_many": tictactable.analyze_many(BOARDS, played=[2, -1, 0, 0]),
        "targets": tictactable.targets(BOARDS),
        "review_many": tictactable.review_many([[4, 1], "b2 b2 a1", "what"]),
        "review_many, vanishing": tictactable.review_many([[4, 1]], game="3x3-vanishing"),
    }
    return {
        f"{call}: {name}": [str(array.dtype), json.loads(json.dumps(array.tolist()))]
        for call, arrays in results.items()
        for name, array in arrays.items()
    }


def export_digest(game):
    result = CliRunner().invoke(main, ["export", "--game", game])
    return hashlib.sha256(result.stdout_bytes).hexdigest()


def play_digest(game):
    """A digest of the answers and reviews of seeded games, in which a random level moves."""
    chance, hashed = random.Random(1), hashlib.sha256()
    for _ in range(100):
        moves = []
        while len(moves) < 20:
            level = surface.LEVELS[int(chance.random() * 6)]  # danbot plays only 3x3
            seed = int(chance.random() * 2**53)
            answer = tictactable.analyze(moves=moves, game=game, level=level, seed=seed)
            hashed.update(json.dumps(answer.to_dict()).encode())
            if answer.move is None:
                break
            moves.append(answer.move.action)
        hashed.update(json.dumps(tictactable.review(moves, game=game).to_dict()).encode())
    return hashed.hexdigest()


if __name__ == "__main__":
    parts = {
        "names": tictactable.__all__,
        "signatures": surface.signatures(),
        "errors": surface.errors(),
        "options": surface.options(),
        "routes": surface.routes(),
        "commands": {command: command_output(command) for command in COMMANDS},
        "arrays": array_results(),
        "exports": {game: export_digest(game) for game in NEW_GAMES},
        "play": {game: play_digest(game) for game in ["3x3", *NEW_GAMES]},
    }
    print(json.dumps(parts, indent=1))
