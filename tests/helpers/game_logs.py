"""Writes seeded logs of games and of a model's answers, each with the grades that `naive` gives.

Run it to count how many logs `grade` reads rightly, stops at and misreads, here of 5,000 seeds
from 200,000:

    python tests/helpers/game_logs.py 5000 200000
"""

import contextlib
import csv
import io
import json
import random
import re
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from naive import CLASSIC, free, other, put
from support import advice_in, endings, grade

AGENTS = ["greedy", "random", "gpt-x", "mcts 100", "deep"]
# For each column, some listed or usual headings, and some that say nothing to the program.
HEADINGS = {
    "id": (["game_id", "episode", "Match"], ["partie", "uid", "g"]),
    "x": (["player_x", "Player 1"], ["kreuz"]),
    "o": (["player_o", "Player 2"], ["kreis"]),
    "moves": (["moves", "history", "Actions"], ["zuege", "trace", "data"]),
    "move": (["move", "cell", "action"], ["feld", "where", "pick"]),
    "row": (["row"], ["zeile"]),
    "col": (["col", "column"], ["spalte"]),
    "first": (["first", "starter", "first_player"], ["anzug", "kickoff"]),
    "winner": (["winner", "result"], ["sieger", "end"]),
    "side": (["player", "side", "mark", "to_move"], ["wer", "colour"]),
    "agent": (["agent", "model", "llm"], ["spieler", "driver"]),
    "ply": (["ply", "step", "move_number"], ["zug", "n"]),
    "valid": (["valid", "is_legal"], ["gueltig", "took"]),
    "board": (["board", "state"], ["brett", "obs"]),
    "answer": (["prediction", "response", "output"], ["antwort", "said"]),
    "key": (["answer", "move"], ["gold", "target"]),
    "question": (["id"], ["frage"]),
    "correct": (["correct"], ["richtig"]),
    "count": (["n_moves", "moves", "length"], ["anzahl", "k"]),
    "reward": (["reward"], ["lohn"]),
    "time": (["timestamp"], ["zeit"]),
    "duration": (["time_ms"], ["dauer"]),
    "seed": (["seed"], ["saat"]),
    "serial": (["row_id"], ["nr"]),
    "done": (["done"], ["fertig"]),
    "depth": (["depth"], ["tiefe"]),
}
EXTRAS = list(HEADINGS)[-8:]
SIDES = [{"X": "X", "O": "O"}] * 3 + [{"X": 1, "O": 2}, {"X": 1, "O": -1}, {"X": 0, "O": 1}]
SHAPES = ["game rows", "run", "move rows", "json", "jsonl rows", "objects", "answers"]


def choose_style(chance):
    """Each property of a log, chosen independently of the others as far as they allow."""
    pick, maybe = chance.choice, lambda share: chance.random() < share
    style = SimpleNamespace(
        shape=pick([*SHAPES, "move rows", "answers"]),
        has_header=maybe(0.9),
        odd_share=pick([0, 0, 0.15, 0.3, 0.7]),  # of the headings are unusual or missing
        games_per_file=pick([None, None, None, 1, 3]),
        gives_base=maybe(0.25),  # the user passes --indexes or --squares
        has_key=maybe(0.5),
        base=pick([0, 1]),
        starter=pick(["X", "X", "either", "O"]),
        order=pick(["plain", "plain", "mixed", "newest first", "shuffled"]),
        tries=pick([0, 0, 0.03, 0.2]),
        games=pick([1, 2, 4, 8, 20, 20, 35, 60]),
        unfinished=pick([0, 0, 0, 0, 0.1, 1]),
        skill=pick([0, 0, 0.5, 1]),
        sides=pick(SIDES),
        extras=[name for name in EXTRAS if maybe(0.3)],
        has_winner=maybe(0.5),
        has_board=maybe(0.2),
        has_valid=maybe(0.4),
    )
    style.has_move_rows = style.shape in ("move rows", "jsonl rows", "objects")
    style.is_json = style.shape in ("json", "jsonl rows", "objects")
    style.is_json |= style.shape == "answers" and maybe(0.3)
    style.has_header |= style.is_json
    if style.shape not in ("move rows", "jsonl rows"):
        style.order = "plain"
    spellings = ["cell", "cell", "pair", "bare pair", "letter", "marked"]
    spellings += ["two columns"] * 2 if style.has_move_rows else []
    spellings += ["digits", "numbered", "sentence"] if style.shape in ("game rows", "json") else []
    style.spelling = pick(spellings)
    style.has_side = style.has_move_rows and maybe(0.6)
    style.has_valid &= style.has_move_rows
    # Without plies, only games that are won show that their rows come newest first.
    shows_order = style.games >= 8 and not style.unfinished and style.skill < 1
    needs_ply = style.order == "shuffled" or (style.order == "newest first" and not shows_order)
    style.has_ply = style.has_move_rows and (maybe(0.5) or needs_ply)
    return style


def play(number, style, chance):
    """A game, whose moves each have the `truth` that `grade` must give for them."""
    first = chance.choice("XO") if style.starter == "either" else style.starter
    agents = dict(zip("XO", chance.sample(AGENTS, 2), strict=True))
    game = SimpleNamespace(id=number, first=first, agents=agents, moves=[])
    board, turn = "." * 9, first
    length = chance.randint(2, 4) if chance.random() < style.unfinished else 9
    while not CLASSIC.over(board) and 9 - len(free(board)) < length:
        is_try = board != "." * 9 and chance.random() < style.tries
        if is_try:  # a log with flags can reject a try on an empty cell too
            cell = chance.choice([at for at in range(9) if style.has_valid or board[at] != "."])
            word = "illegal"
        else:
            best, safe = CLASSIC.best(board, turn), CLASSIC.safe(board, turn)
            cell = chance.choice(safe if chance.random() < style.skill else free(board))
            word = "best" if cell in best else "safe" if cell in safe else "mistake"
        truth = (turn, board, str(cell), word)
        game.moves.append(SimpleNamespace(side=turn, cell=cell, board=board, truth=truth))
        if not is_try:
            board, turn = put(board, cell, turn), other(turn)
    is_won = CLASSIC.over(board) and CLASSIC.value(board, turn)[0] == "loss"
    game.winner = other(turn) if is_won else "draw" if CLASSIC.over(board) else ""
    game.board = board
    return game


def spell(move, style):
    row, col = (part + style.base for part in divmod(move.cell, 3))
    return {
        "pair": f"({row}, {col})",
        "bare pair": f"{row},{col}",
        "letter": f"{'abc'[move.cell % 3]}{move.cell // 3 + 1}",
        "marked": f"{move.side}{move.cell + style.base}",
        "sentence": f"{move.side} plays {move.cell + style.base}",
    }.get(style.spelling, move.cell + style.base)


def spell_game(game, style):
    moves = [spell(move, style) for move in game.moves]
    if style.spelling == "numbered":
        moves = [f"{n // 2 + 1}. {move}" if n % 2 == 0 else move for n, move in enumerate(moves)]
    if style.shape == "json" and style.spelling in ("cell", "letter", "marked"):
        return moves
    return {"digits": "", "sentence": "\n"}.get(style.spelling, " ").join(map(str, moves))


def distractions(style, game, serial, chance, move=None):
    sign = {game.winner: 1, "draw": 0, "": 0}.get(move.side if move else "X", -1)
    is_last = move is None or move is game.moves[-1]
    values = {
        "count": len(game.moves),
        "reward": sign if is_last and game.winner else 0,
        "time": f"2026-03-01T{10 + serial // 3600}:{serial // 60 % 60:02}:{serial % 60:02}",
        "duration": chance.randint(1, 3000),
        "seed": game.id * 7919 % 1000,
        "serial": serial,
        "done": is_last,
        "depth": chance.randint(1, 9),
    }
    return {name: values[name] for name in style.extras}


def game_fields(game, style):
    fields = {"id": game.id}
    if not style.has_move_rows or style.shape == "objects":
        fields |= {"x": game.agents["X"], "o": game.agents["O"]}
    is_said = style.has_side or style.spelling in ("marked", "sentence")
    if style.starter != "X" and not is_said:
        fields["first"] = game.first
    return fields | ({"winner": game.winner} if style.has_winner else {})


def move_fields(game, nth, style):
    move, fields = game.moves[nth], {}
    if style.has_ply:
        fields["ply"] = nth + style.base
    if style.has_side:
        fields["side"] = style.sides[move.side]
    if style.shape != "objects":
        fields["agent"] = game.agents[move.side]
    if style.has_board:
        fields["board"] = move.board
    if style.spelling == "two columns":
        fields["row"], fields["col"] = (part + style.base for part in divmod(move.cell, 3))
    else:
        fields["move"] = spell(move, style)
    return fields | ({"valid": move.truth[-1] != "illegal"} if style.has_valid else {})


def move_rows(games, style, chance):
    """A row for each move, in the order that the style asks for."""
    turns = [(game, nth) for game in games for nth in range(len(game.moves))]
    if style.order == "mixed":  # up to about five games are in play at once
        turns.sort(key=lambda turn: turn[0].id * 1.5 + turn[1])
    rows = [
        game_fields(game, style)
        | move_fields(game, nth, style)
        | distractions(style, game, serial, chance, game.moves[nth])
        for serial, (game, nth) in enumerate(turns, 1)
    ]
    if style.order == "shuffled":
        chance.shuffle(rows)
    return rows[::-1] if style.order == "newest first" else rows


def game_rows(games, style, chance):
    """A row for each game."""
    longest = max(len(game.moves) for game in games)
    for serial, game in enumerate(games, 1):
        row = game_fields(game, style)
        if style.shape == "run":
            moves = [spell(move, style) for move in game.moves] + [""] * (longest + 9)
            row |= dict(enumerate(moves[: max(longest, 9)], 1))
        elif style.shape == "objects":
            row["moves"] = [move_fields(game, nth, style) for nth in range(len(game.moves))]
        else:
            row["moves"] = spell_game(game, style)
        if style.has_board and style.shape != "objects":
            row["board"] = game.board
        yield row | distractions(style, game, serial, chance)


def choose_headings(style, chance):
    """A heading for each column. Each is usual, unusual or missing, whatever the others are."""
    names = {}
    for key, (usual, unusual) in (HEADINGS | {"run": (["move"], ["z"])}).items():
        is_odd = chance.random() < style.odd_share
        is_missing = is_odd and not style.is_json and chance.random() < 0.3  # JSON needs keys
        names[key] = "" if is_missing else chance.choice(unusual if is_odd else usual)
    if names["count"] == names["moves"] != "":
        names["moves"] = "log"
    return names


def write(rows, style, names, delimiter):
    """The text of one file."""

    def heading(key):
        return names[key] if key in names else names["run"] and f"{names['run']}{key}"

    def headed(value):
        if isinstance(value, dict):
            return {heading(key): headed(each) for key, each in value.items()}
        return list(map(headed, value)) if isinstance(value, list) else value

    if style.shape in ("json", "objects"):
        return json.dumps(headed(rows[0] if style.games_per_file == 1 else rows))
    if style.is_json:
        return "".join(json.dumps(row) + "\n" for row in headed(rows))
    text = io.StringIO()
    header = [list(map(heading, rows[0]))] * style.has_header
    csv.writer(text, delimiter=delimiter).writerows(header + [row.values() for row in rows])
    return text.getvalue()


def ask(style, chance):
    """Some models' answers to the same questions. Each is a game of one move, as far as we test."""
    games = [play(number, style, chance) for number in range(style.games)]
    questions = [chance.choice(game.moves) for game in games]
    for agent in chance.sample(AGENTS, chance.randint(1, 2)):
        for number, question in enumerate(questions, 1):
            board, side = question.board, question.side
            best, safe = CLASSIC.best(board, side), CLASSIC.safe(board, side)
            cell = chance.choice(safe if chance.random() < style.skill else free(board))
            cell = chance.randrange(9) if chance.random() < style.tries else cell
            word = "best" if cell in best else "safe" if cell in safe else "mistake"
            truth = (side, board, str(cell), word if board[cell] == "." else "illegal")
            move = SimpleNamespace(side=side, cell=cell, truth=truth)
            row = {"question": number} if "serial" in style.extras else {}
            row |= {"agent": agent, "board": board}
            row |= {"side": side} if style.starter != "X" or style.has_winner else {}
            row |= (
                {"key": spell(SimpleNamespace(side=side, cell=best[0]), style)}
                if style.has_key
                else {}
            )
            row |= {"answer": spell(move, style)}
            row |= {"correct": cell in best} if "done" in style.extras else {}
            yield SimpleNamespace(moves=[move], agents={side: agent}, winner="", row=row)


def make_log(seed):
    """The texts of a run's files, the options that its user passes, and the true grades."""
    chance = random.Random(seed)
    style = choose_style(chance)
    names, delimiter = choose_headings(style, chance), chance.choice(",,;\t")
    if style.shape == "answers":
        games = list(ask(style, chance))
    else:
        games = [play(number, style, chance) for number in range(1, style.games + 1)]
    size = style.games_per_file or len(games)
    files = [(games[start : start + size], style) for start in range(0, len(games), size)]
    # One run in eight has a further file, whose cells count the other way. Only a replay of whole
    # games can show that, and only if the user does not say how they count.
    counts_two_ways = seed % 8 == 0 and style.shape != "answers" and not style.gives_base
    if counts_two_ways:
        odd = SimpleNamespace(**vars(style) | {"base": 1 - style.base, "games_per_file": None})
        more = [play(len(games) + number, odd, chance) for number in range(1, 9)]
        files.insert(chance.randint(0, len(files)), (more, odd))
        games = games + more
    texts, in_order = [], []
    for part, own_style in files:
        if style.shape == "answers":
            rows = [game.row for game in part]
        else:
            is_flat = style.shape in ("move rows", "jsonl rows")
            rows = list((move_rows if is_flat else game_rows)(part, own_style, chance))
            part = [games[number - 1] for number in dict.fromkeys(row["id"] for row in rows)]
        texts.append(write(rows, own_style, names, delimiter))
        in_order += part
    return SimpleNamespace(
        style=style,
        texts=texts,
        counts_two_ways=counts_two_ways,
        options=[["--indexes", "--squares"][style.base]] * style.gives_base,
        truth=[[move.truth for move in game.moves] for game in in_order],
        agents=[game.agents[move.side] for game in in_order for move in game.moves],
        ended=sum(bool(game.winner) for game in games),
    )


def graded(log, *options):
    """The status of `grade`, what it said, its games, and the agent of each move."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        names = [f"file{nth}" for nth in range(len(log.texts))]
        for name, text in zip(names, log.texts, strict=True):
            Path(name).write_text(text, newline="")
        result, games = grade(None, *names, *options), {}
    base = "--squares" in options
    for nth, row in enumerate(result.rows):
        played = str(int(row["played"]) - base) if row["played"].isdecimal() else row["played"]
        move = row["player"], row["position"], played, row["grade"]
        key = nth if log.style.shape == "answers" else (row["file"], row["id"])
        games.setdefault(key, []).append(move)
    result.games = list(games.values())
    result.agents = [row["agent"] if row["agent"] != row["player"] else None for row in result.rows]
    return result


def is_right(result, log):
    """Whether the games are the true ones. An agent may be lacking only if a column was unread."""
    allowed = [None] if "; not read: " in result.said else []
    named = zip(result.agents, log.agents, strict=False)
    is_same = result.status == 0 and result.games == log.truth
    return is_same and all(agent in (true, *allowed) for agent, true in named)


def shows_its_game(result):
    """Whether the game that the `Found` line shows is among the results."""
    found, example = advice_in(result.said)[0]
    shown = re.findall(r"([XO])(\d)\b", re.split(r", which| on |\?|no move", example)[0])
    moves = [side + str(int(cell) - ("--squares" in found)) for side, cell in shown]
    played = " ".join(side + cell for game in result.games for side, _, cell, _ in game)
    return " ".join(moves) in played


def check_found_line(log, result):
    """Checks that the `Found` line, pasted back, gives the same again."""
    (options, example), *other_layouts = advice_in(result.said)
    if not other_layouts:  # files with other columns have options of their own
        pasted = graded(log, *options)
        assert (pasted.games, pasted.agents) == (result.games, result.agents), result.said
        assert advice_in(pasted.said) == [(options, example)], result.said


def outcome(log):
    """`right`, `wrong`, or else `stopped`, with a remark if some answers lead to the right result.

    It fails an assertion if any printed line of options does not give what it showed.
    """
    ends = list(endings(partial(graded, log), *log.options))
    graded_ends = [result for _, result in ends if result.status != 2]
    for result in graded_ends:
        assert shows_its_game(result), result.said
        check_found_line(log, result)
    if graded_ends and ends[0][0] == log.options:
        return "right" if is_right(graded_ends[0], log) else "wrong"
    is_helped = any(result.games == log.truth for result in graded_ends)
    return "stopped, with the right answer on offer" if is_helped else "stopped"


if __name__ == "__main__":
    counts, (count, start) = Counter(), map(int, sys.argv[1:])
    for seed in range(start, start + count):
        try:
            found = outcome(make_log(seed))
        except AssertionError:
            found = "a line did not give what it showed"
        counts[found] += 1
        if not found.startswith(("right", "stopped")):
            print(f"{seed}: {found}", flush=True)
    print(dict(counts))
