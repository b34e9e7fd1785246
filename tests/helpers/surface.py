"""What a program that follows the docs can see of tictactable.

`python tests/helpers/surface.py`, run at a release, prints that release's record.
"""

import hashlib
import inspect
import json
import random
import re
from itertools import product
from pathlib import Path

from click.testing import CliRunner

import tictactable
from tictactable._cli import main

EVERY_BOARD = ["".join(cells) for cells in product("XO.", repeat=9)]
LEVELS = ["perfect", "ruthless", "hard", "medium", "easy", "random", "danbot"]
QUESTIONS = {
    "3x3": {},
    "3x3, O first": {"first": "O"},
    "3x3, O to move": {"turn": "O"},
    "3x3-misere": {"game": "3x3-misere"},
    "3x3-misere, hard": {"game": "3x3-misere", "level": "hard"},
    **{f"3x3, {level}": {"level": level} for level in [*LEVELS, 37]},
}
ENDLESS_GAMES = ["3x3-vanishing", "3x3-sliding", "3x3-flying"]
BOARDS = ["XX..O....", "XXXOO....", "XXX......", "?"]
POSITIONS_FILE = "board,turn,order,played\nXX..O....,O,0 4 1,2\n"
GAMES_FILE = "id,x,o,moves\n17,greedy,random,4 1 0 8 6 3 2\n18,random,greedy,0 4 4 8 2\n"
ANSWERS_FILE = "model,board,turn,answer\nsmall,XX..O....,O,3\nsmall,X........,O,I resign\n"
TRIES_FILE = "game,side,player,row,col,valid\n17,O,al,2,3,y\n17,X,bo,1,1,n\n17,X,bo,2,2,y\n"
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
    "grade - --by agent --details --group-column id": GAMES_FILE,
    "grade - --details": GAMES_FILE,
    "grade - --board-column board --moves-column answer --indexes": ANSWERS_FILE,
    "grade - --board-column board --moves-column answer --squares --by agent": ANSWERS_FILE,
    "grade - --moves-column 1 --moves-as digits --indexes --first O": "408\n0314\n",
    "grade - --moves-column 1 --moves-as pairs --indexes": 'moves\n"1,1 0,0 2,2"\n',
    "grade - --moves-column 1-5 --indexes": "4,0,8,?,?,win\n0,3,1,4,2,win\n",
    "grade - --row-column row --col-column col --squares": TRIES_FILE,
    "grade - --id-column g --ply-column n --agent-column who --moves-column at --mixed --indexes": (
        "g,n,who,at\n1,2,bo,0\n2,1,bo,8\n1,1,al,4\n2,2,al,4\n"
    ),
    "grade - --moves-column move --newest-first --indexes": "game,move\n1,8\n1,0\n1,4\n",
    "grade - --board-column b --moves-column m --board-after --indexes": "b,m\nXXO.O....,2\n",
    "grade - --indexes": "x_starts,moves\ntrue,4 0\nfalse,4 0\n",
    "grade - --squares": "game,move,next_player,illegal\n1,5,X,no\n1,1,O,yes\n1,9,O,no\n",
    "grade - --transposed --indexes": "moves\n(0,1) (2,0) a3\n",
    "grade - --no-mixed --indexes --by game": "game,move\n1,4\n2,0\n1,8\n",
    "grade - --rules-column r --game 3x3-misere --indexes": "r,moves\nmisere,4 0 8\n",
    "grade - --squares --details": "llm,board,prediction\nm,X........,So \\boxed{5}\n",
    "analyze - --played-column played --indexes --turn-column none": POSITIONS_FILE,
    "analyze - --details --format jsonl": POSITIONS_FILE,
    "analyze - --board-column 1-9 --marks 1,0,-1": "1,0,-1,-1,1,-1,-1,-1,0\n",
    "analyze - --moved-column who": "board,who\nXX.OO....,X\n",
    "analyze - --restore-zeros --board-column 1": "10000\n",
    "analyze - --format tsv": "t9,t8,t7,t6,t5,t4,t3,t2,t1\nb,b,b,b,o,b,b,x,x\n",
    "analyze - --turn O": '{"XX..O....": 0.5, "XX.OO....": 1}',
    "move XX..O.... --json": "",
    "review 4 1 --json": "",
    "audit easy --json": "",
}
REQUESTS = [
    *("/move?board=XX..O....", "/move?squares=5,1&level=hard&seed=3", "/move?board=XXX......"),
    *("/move?moves=4,0,1,7,8,2&game=3x3-sliding", "/review?moves=4,1", "/review?moves=4,4"),
    *("/move?board=X........&play=1", "/move?board=X........&play_square=5&level=37&seed=3"),
]
REPLIES = [
    *("5", "b2", "2 2", r"So \boxed{2}", "<answer>5</answer>", "Hm.\nAnswer: 5", "I choose [5]"),
    *('{"row": 2, "col": 2}', "<think>[3]</think> 5", "1", "10", "I resign"),
]
FILES = ["/", "/embed.js", "/standalone.js", "/engine.js", "/engine.d.ts", "/engine-3x3-sliding.js"]


def parameters(function):
    """Each parameter's name, kind and default, in order."""
    return [
        [
            each.name,
            each.kind.name,
            "required" if each.default is each.empty else repr(each.default),
        ]
        for each in inspect.signature(function).parameters.values()
    ]


def signatures():
    public = {name: getattr(tictactable, name) for name in tictactable.__all__}
    return {name: parameters(value) for name, value in public.items() if inspect.isfunction(value)}


def errors():
    public = {name: getattr(tictactable, name) for name in tictactable.__all__}
    return {
        name: [getattr(value, "code", None), issubclass(value, ValueError)]
        for name, value in public.items()
        if inspect.isclass(value) and issubclass(value, tictactable.Error)
    }


def options():
    """For each command, whether each option is a flag, and the words that it may take."""
    return {
        name: {
            spelling: [option.is_flag, sorted(getattr(option.type, "choices", []))]
            for option in command.params
            for spelling in option.opts
            if spelling.startswith("--")
        }
        for name, command in main.commands.items()
    }


def responses():
    """The status of each request, with its JSON or the code of its error."""
    client = tictactable.create_app().test_client()
    sent = {path: client.get(path) for path in REQUESTS}
    sent["POST /move"] = client.post("/move", json={"board": BOARDS[0]})
    sent["POST /analyze"] = client.post("/analyze", json={"boards": BOARDS[:2]})
    sent["POST /review"] = client.post("/review", json={"squares": [5, 2]})
    found = {
        name: [each.status_code, each.json["error"]["code"] if "error" in each.json else each.json]
        for name, each in sent.items()
    }
    others = [*FILES, "/games", "/health", "/openapi.json"]
    return found | {path: [client.get(path).status_code] for path in others}


def graded_replies():
    """What `grade_reply` gives for each reply, less the words of its explanation."""
    graded = {reply: tictactable.grade_reply("X........", reply, base=1) for reply in REPLIES}
    return {
        reply: [each.grade, each.index, each.action, each.problem] for reply, each in graded.items()
    }


def npm_entries():
    return list(json.loads((Path(__file__).parents[2] / "package.json").read_text())["exports"])


def digest(question):
    """Of the answer or error code for every 3x3 board. A level gets a new seed for each board."""
    hashed = hashlib.sha256()
    for nth, board in enumerate(EVERY_BOARD):
        seed = pow(nth, 5, 2**53) if "level" in question else None
        try:
            found = tictactable.analyze(board, seed=seed, **question).to_dict()
        except tictactable.Error as error:
            found = error.code
        hashed.update(json.dumps(found).encode())
    return hashed.hexdigest()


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
        "review_many, first": tictactable.review_many([[4, 1], [0]], first=["O", "X"]),
        "review_many, vanishing": tictactable.review_many([[4, 1]], game="3x3-vanishing"),
    }
    return {
        f"{call}: {name}": [str(array.dtype), json.loads(json.dumps(array.tolist()))]
        for call, arrays in results.items()
        for name, array in arrays.items()
    }


def without_gains(text):
    """JSON without what graded moves have gained since the release: `kind`, and two words."""
    return re.sub(r', "kind": (null|"\w+")|, and loses(?=; play)', "", text)


def play_digest(game):
    """A digest of the answers and reviews of seeded games, in which a random level moves."""
    chance, hashed = random.Random(1), hashlib.sha256()
    for _ in range(100):
        moves = []
        while len(moves) < 20:
            level = LEVELS[int(chance.random() * 6)]  # danbot plays only 3x3
            seed = int(chance.random() * 2**53)
            answer = tictactable.analyze(moves=moves, game=game, level=level, seed=seed)
            hashed.update(json.dumps(answer.to_dict()).encode())
            if answer.move is None:
                break
            moves.append(answer.move.action)
        reviewed = json.dumps(tictactable.review(moves, game=game).to_dict())
        hashed.update(without_gains(reviewed).encode())
    return hashed.hexdigest()


if __name__ == "__main__":
    record = {
        "names": tictactable.__all__,
        "npm": npm_entries(),
        "signatures": signatures(),
        "errors": errors(),
        "options": options(),
        "responses": responses(),
        "replies": graded_replies(),
        "commands": {command: command_output(command) for command in COMMANDS},
        "arrays": array_results(),
        "digests": {name: digest(question) for name, question in QUESTIONS.items()},
        "play": {game: play_digest(game) for game in ["3x3", *ENDLESS_GAMES]},
    }
    parts = []
    for name, part in record.items():
        if isinstance(part, dict):
            lines = [f"    {json.dumps(key)}: {json.dumps(part[key])}" for key in part]
            parts.append(f'  "{name}": {{\n' + ",\n".join(lines) + "\n  }")
        else:
            parts.append(f'  "{name}": {json.dumps(part)}')
    print("{\n" + ",\n".join(parts) + "\n}")
