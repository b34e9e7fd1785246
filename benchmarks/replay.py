"""The plain way to grade games: `python replay.py EXPORT GAMES OUTPUT`.

It knows one layout, `id,x,o,moves`, checks nothing and counts nothing. Its rows are `grade`'s.
"""

import csv
import sys
from functools import cache

export, source, output = sys.argv[1:]
REVERSE = {"win": "loss", "draw": "draw", "loss": "win"}

with open(export, newline="") as file:
    table = {row["position"]: row for row in csv.DictReader(file)}


@cache
def step(board: str, move: str) -> tuple[str, str, tuple[str, ...]]:
    """The next board, the player, and the columns from `player` on."""
    now, index = table[board], int(move)
    after = board[:index] + now["turn"] + board[index + 1 :]
    then = table[after]
    outcome = REVERSE.get(then["outcome"], "win" if then["winner"] else "draw")
    best, safe = now["best_moves"].split(), now["safe_moves"].split()
    grade = "best" if move in best else "safe" if move in safe else "mistake"
    chance = "true" if len(safe) < board.count(".") else "false"
    values = now["turn"], board, move, grade, now["outcome"], outcome, chance, now["best_moves"], ""
    return after, now["turn"], values


with open(source, newline="") as games, open(output, "w", newline="") as out:
    reader, writer = csv.reader(games), csv.writer(out, lineterminator="\n")
    next(reader)
    out.write("file,id,ply,agent,player,position,played,grade,")
    out.write("outcome_before,outcome_after,chance,best_moves,error\n")
    for id_, x, o, moves in reader:
        board = "........."
        for ply, move in enumerate(moves.split(), 1):
            board, player, values = step(board, move)
            writer.writerow((source, id_, ply, x if player == "X" else o, *values))
