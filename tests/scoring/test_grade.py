"""`tictactable grade`: the four layouts against `naive`, and files that need care."""

import gzip
import json
import random
from types import SimpleNamespace

import pytest

from naive import CLASSIC, Naive, free, other, put
from support import ROOT, columns, grade
from tictactable._answers import steps
from tictactable._files.batch import scoreboard

CASES = ROOT / "tests" / "cases" / "files"
AGENTS = ["alice", "bob", "carol"]


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("padded.csv", ["won X 0 1 2", "won X 0 1 4", "drawn - 0 0 -", "playing - 0 1 2"]),
        ("pairs.txt", ["won X 0 1 2", "playing - 1 0 4"]),
        ("match.json", ["won X 0 1 2"]),
    ],
)
def test_cases_by_game(name, games):
    result = grade(None, CASES / name, "--by", "game")
    assert result.status == 0
    assert columns(result, "status", "winner", "x_mistakes", "o_mistakes", "first_mistake") == games


def test_agents_are_counted_over_all_files():
    tries, match = CASES / "tries.csv", CASES / "match.json"
    assert grade(None, tries, match, match, "--by", "agent").out.splitlines() == [
        "agent,games,wins,draws,losses,moves,illegal,chances,mistakes,accuracy",
        "small,2,1,0,0,6,0,5,1,0.8",
        "large,2,0,0,1,5,1,1,1,0.0",
        "greedy,2,2,0,0,8,0,6,0,1.0",
        "lookahead,2,0,0,2,6,0,2,2,0.0",
    ]
    said = grade(None, tries).said
    assert "small 2 1 0 0 6 0 5 1 0.800" in " ".join(said.split())
    assert "--squares" in said


def random_games(count, naive=CLASSIC):
    """Some are unfinished, and some have illegal tries. `rows` is what `naive` says of them."""
    chance = random.Random(1)
    for number in range(1, count + 1):
        x, o = chance.sample(AGENTS, 2)
        game = SimpleNamespace(id=number, x=x, o=o, moves=[], rows=[])
        board, turn, ply = "." * naive.rows * naive.cols, "X", 1
        while not naive.over(board) and (ply < 4 or chance.random() > 0.05):
            is_try = ply > 1 and chance.random() < 0.03
            move = game.moves[0][2] if is_try else chance.choice(free(board))
            game.moves.append((turn, x if turn == "X" else o, move))
            start = f"{number} {ply} {turn} {board} {move}"
            if is_try:
                game.rows.append(f"{start} illegal - - - -")
                continue
            best, safe = naive.best(board, turn), naive.safe(board, turn)
            word = "best" if move in best else "safe" if move in safe else "mistake"
            outcomes = f"{naive.value(board, turn)[0]} {naive.move_value(board, turn, move)[0]}"
            is_chance = json.dumps(safe != free(board))
            game.rows.append(f"{start} {word} {outcomes} {is_chance} {' '.join(map(str, best))}")
            board, turn, ply = put(board, move, turn), other(turn), ply + 1
        game.cells = [move for _, _, move in game.moves]
        yield game


def joined(items, separator=" "):
    return separator.join(map(str, items))


def lines(header, line):
    return lambda games: header + "".join(line(game) + "\n" for game in games)


def a_move_a_row(header, row):
    return lines(header, lambda game: "\n".join(row(game, *move) for move in game.moves))


def padded(game, pad, base=0):
    return joined(([cell + base for cell in game.cells] + [pad] * 12)[:12], ",")


def objects(game):
    return [
        {"player": side, "agent": agent, "row": cell // 3, "col": cell % 3, "why": "it's (good)"}
        for side, agent, cell in game.moves
    ]


def whole(game):
    return {"id": game.id, "x": game.x, "o": game.o, "moves": game.cells}


RUN = joined((f"m{n}" for n in range(1, 13)), ",")
WITH_AGENTS = {
    "cell": lines("id,x,o,moves\n", lambda g: f'{g.id},{g.x},{g.o},"{joined(g.cells, ",")}"'),
    "unquoted": lines("id,x,o,moves\n", lambda g: f"{g.id},{g.x},{g.o},{joined(g.cells, ',')}"),
    "titled": lines(
        "Round 2\n\nGame ID;Player X;Player O;Log\n", lambda g: f"{g.id};{g.x};{g.o};{g.cells}"
    ),
    "run": lines(f"id,x,o,{RUN},n\n", lambda g: f"{g.id},{g.x},{g.o},{padded(g, -1)},1"),
    "rows": a_move_a_row(
        "game,player,model,row,col\n", lambda g, s, a, c: f"{g.id},{s},{a},{c // 3 + 1},{c % 3 + 1}"
    ),
    "cells": a_move_a_row("match\tplayer\tmove\n", lambda g, s, a, c: f"{g.id}\t{a}\t{c}"),
    "sides": a_move_a_row(
        "id,x,o,turn,action\n",
        lambda g, s, a, c: f'{g.id},{g.x},{g.o},{"XO".index(s) + 1},"({c // 3},{c % 3})"',
    ),
    "json": lambda games: json.dumps(list(map(whole, games)), indent=1),
    "wrapped": lambda games: json.dumps({"version": 1, "games": list(map(whole, games))}),
    "keyed": lambda games: json.dumps({g.id: {"moves": objects(g)} for g in games}),
    "keyed objects": lambda games: json.dumps({g.id: objects(g) for g in games}),
    "jsonl": lines("", lambda g: json.dumps({"players": {"X": g.x, "O": g.o}, "log": g.cells})),
    "jsonl rows": a_move_a_row(
        "", lambda g, s, a, c: json.dumps({"game": g.id, "side": s, "agent": a, "cell": c})
    ),
}
WITHOUT_AGENTS = {
    "spaces": lines("", lambda g: joined(g.cells)),
    "commas": lines("", lambda g: joined((cell + 1 for cell in g.cells), ",")),
    "letters": lines("moves\n", lambda g: joined(f"{'abc'[c % 3]}{c // 3 + 1}" for c in g.cells)),
    "pairs": lines("", lambda g: joined((divmod(cell, 3) for cell in g.cells), " > ")),
    "tuples": lines("", lambda g: str([divmod(cell, 3) for cell in g.cells])),
    "no header": lines("", lambda g: f'{g.id},{g.x},{g.o},"{joined(g.cells)}"'),
    **{
        f"padded {pad}": lines("", lambda g, pad=pad: padded(g, pad, base=1) + ",win")
        for pad in ["", "?", "-", "---", -1]
    },
    "lists": lambda games: json.dumps([game.cells for game in games]),
    "texts": lambda games: json.dumps([joined(game.cells) for game in games]),
    "keyed lists": lambda games: json.dumps({game.id: game.cells for game in games}),
    "jsonl pairs": lines("", lambda g: json.dumps([divmod(cell, 3) for cell in g.cells])),
}
GRADED = [
    *("id", "ply", "player", "position", "played"),
    *("grade", "outcome_before", "outcome_after", "chance", "best_moves"),
]


@pytest.mark.parametrize("count", [5, 120])
@pytest.mark.parametrize("layout", WITH_AGENTS | WITHOUT_AGENTS)
def test_random_games_in_every_layout(layout, count):
    games = list(random_games(count))
    result = grade((WITH_AGENTS | WITHOUT_AGENTS)[layout](games))
    assert result.status == 0, result.said
    assert columns(result, *GRADED) == [row for game in games for row in game.rows]
    agents = [move[layout in WITH_AGENTS] for game in games for move in game.moves]
    assert columns(result, "agent") == agents


def test_another_game_gzip_and_a_full_memory(monkeypatch):
    monkeypatch.setattr(steps, "_CACHED_STEPS", 20)
    games = list(random_games(50, Naive(misere=True)))
    result = grade(gzip.compress(WITH_AGENTS["cell"](games).encode()), "--game", "3x3-misere")
    assert columns(result, *GRADED) == [row for game in games for row in game.rows]


@pytest.mark.parametrize(
    ("contents", "options", "played"),
    [
        ("[4, 0, 8]", "", "4 0 8"),
        ('["b2", "a1"]', "", "4 0"),
        ("[[1, 1], [0, 0], [2, 2]]", "", "4 0 8"),
        ('[{"row": 1, "col": 1}, {"row": 0, "col": 0}]', "", "4 0"),
        (
            '{"moves": [[1, 1], [0, 0]], "board": [[1, 0, 0], [0, 0, 0], [0, 0, 0]]}',
            "--board-column none",
            "4 0",
        ),
        ('{"games": {"a": [4, 0], "b": [8]}}', "", "4 0 8"),
        ('{"t": [{"i": 1, "j": 1}, {"i": 0, "j": 0}]}', "--row-column i --col-column j", "4 0"),
        ('{"t": [{"i": 1, "j": 0}]}', "--moves-column t --row-column i --col-column j", "3"),
        ("side,row,col\nO,1,1\nX,0,0\n", "", "4 0"),
        ("game,move,cell\n1,1,4\n1,2,0\n2,1,8\n", "", "4 0 8"),
        ('game,move\n1,"1,1"\n1,"0,0"\n', "", "4 0"),
        ("game,move\n1,4\n,0\n2,4\n", "", "4 0 4"),
        (
            "7,O,bob,2,3\n7,X,al,1,1\n",
            "--id-column 1 --turn-column 2 --row-column 4 --col-column 5",
            "5 0",
        ),
        ("1,4,0,8\n2,0,1,?\n", "--moves-column 2-4", "4 0 8 0 1"),
        ("4,0,8\n0,1\n", "--moves-column 1", "4 0 8 0 1"),
        ('{"board": [[1, 0, 0], [0, 0, 0], [0, 0, 0]], "moves": [0]}', "--board-after", "0"),
        ("m3,m1,m2\n8,4,0\n?,0,1\n", "", "4 0 8 0 1"),
        ('{"moves": [{"side": 1, "pos": 4}, {"side": 2, "pos": 0}]}', "--moves-column pos", "4 0"),
        ("id,board,move\n1,XX..O....,2\n2,.........,0\n", "--indexes", "2 0"),
        ("4 1 2\n", "--indexes", "4 1 2"),
        ("4 1 2\n", "--squares", "4 1 2"),
        ("4 0 12 4 8\n", "--indexes", "4 0 12 4 8"),
    ],
)
def test_small_files(contents, options, played):
    result = grade(contents, *options.split())
    assert (result.status, joined(columns(result, "played"))) == (0, played), result.said


@pytest.mark.parametrize(
    ("contents", "options", "words"),
    [
        ("4 1 2\n", "", "\n  --indexes\n"),
        ("4 0 2\n9 1\n", "", "--squares"),
        ("a,b\n4 0 8,0 1\n", "", "2 'b': '0 1'"),
        ("17,O,bob,2,3\n17,X,al,1,1\n", "", "not clear which column"),
        ("1,1,2,2\n1,2,1,1\n1,1,3,3\n", "", "--moves-column"),
        ("17,4,0,8\n18,0,1\n19,4,2,6\n", "", "1: '17', '18', '19'"),
        ("4 0 12 4 8\n", "", "\n  --indexes\n"),
        ("1,4,0,8\n2,0,1\n3,4,2,6\n4,8,0\n", "", "--moves-column"),
        ("row,col\n" + "0,0\n1,0\n0,1\n1,1\n0,2\n" * 2, "", "--id-column"),
        ("board\nXX..O....\n", "", "tictactable analyze"),
        ("board,turn\nXX.OO....,1\nXX.OO....,2\n", "", "not clear which column"),
        ("", "", "no rows"),
        ("id,moves\n", "", "no rows"),
        ("{}", "", "no rows"),
        ("id,who\n1,al\n", "--moves-column who", "Too few rows replay"),
        ('{"moves": [4, 0', "", "not valid"),
        ("id,moves\n1,4 0\n", "--x-column who", "--x-column 'who' names no column"),
        ("4 0\n", "--row-column 1", "go together"),
        ("4 0\n", "--squares --indexes", "one of them"),
    ],
)
def test_where_it_cannot_tell_it_stops(contents, options, words):
    result = grade(contents, *options.split())
    assert (result.status, result.out) == (2, "")
    assert words in result.said


@pytest.mark.parametrize("moves", ["banana", "0 3 1 4 2 5", "X4 X0", "4 " * 2001, '"4 0', "4,0"])
@pytest.mark.parametrize("by", ["move", "game"])
def test_one_bad_game_stops_no_other(moves, by):
    result = grade(f"id,moves,note\na,{moves},n\nb,4 0,\nc,8 4,\nd,0,\n", "--by", by, "--indexes")
    assert result.status == 1
    assert [row["id"] for row in result.rows if row["error"]] == ["a"]
    assert result.rows[-1]["id"] == "d"
    assert "4 games: 3 graded, 1 bad.\nBad games: - line 2." in result.said


@pytest.mark.parametrize(
    "rows", ["1,X,a,pass\n", "1,Z,b,0\n", "1,O,a,0\n1,X,b,1\n", "1,O,b,4\n" * 2000]
)
def test_a_bad_row_of_moves_spoils_only_its_game(rows):
    contents = f"id,side,agent,cell\n1,X,a,4\n{rows}2,O,a,0\n2,X,b,8\n"
    result = grade(
        contents, "--by", "game", "--turn-column", "side", "--no-newest-first", "--indexes"
    )
    assert [bool(row["error"]) for row in result.rows] == [True, False]
    assert columns(result, "x", "o", "plies")[1] == "b a 2"


def test_an_answer_that_is_no_move_belongs_to_the_side_that_its_row_names():
    result = grade("game,side,cell\n1,O,pass\n1,O,4\n1,X,0\n1,O,8\n", "--indexes")
    assert columns(result, "player", "grade")[:3] == ["O illegal", "O best", "X best"]


def test_a_broken_line_of_json_is_one_bad_game():
    result = grade('{"moves": [4,\n[4, 0]\n{"moves": [0]}\n', "--by", "game")
    assert [bool(row["error"]) for row in result.rows] == [True, False, False]


@pytest.mark.parametrize(
    "contents",
    [
        "move1,move2,move3\n4E+00,0,8\n",
        '{"moves": [{"row": null, "col": 1}, {"row": 0, "col": 0}]}',
    ],
)
def test_an_unreadable_first_move_is_not_passed_over(contents):
    assert grade(contents, "--indexes").rows[0]["error"].startswith("bad_move: Move 1:")


def test_too_many_agents(monkeypatch):
    monkeypatch.setattr(scoreboard, "MAX_AGENTS", 3)
    result = grade("x,o,moves\na,b,4 0\nc,d,4 0\n")
    assert result.status == 2
    assert "Over 3 agents" in result.said


def test_who_starts():
    assert columns(grade("4 0\n", "--first", "O"), "player") == ["O", "X"]
    assert "X is to move" in grade("moves\nO4 X0\n", "--first", "X", "--indexes").out


def test_names_stay_text():
    result = grade("id,x,o,moves\n=1+1,@a,\x1b[2J,4 0\n")
    assert columns(result, "id", "agent")[0] == "'=1+1 '@a"
    assert "\\x1b[2J" in result.said


@pytest.mark.parametrize("by", ["move", "game", "agent"])
def test_json_lines_have_the_same_columns(by):
    contents = "4 4 0 8\n0 3 1 4 2 5\n"
    rows = list(map(json.loads, grade(contents, "--by", by, "--format", "jsonl").out.splitlines()))
    assert list(map(list, rows)) == list(map(list, grade(contents, "--by", by).rows))


def test_an_input_is_never_overwritten(tmp_path):
    (path := tmp_path / "games.csv").write_text("4 0\n")
    assert grade(None, CASES / "pairs.txt", path, "--output", path).status == 2
    assert path.read_text() == "4 0\n"
