"""An independent answer: plain minimax over strings, sharing no code with the product."""

from functools import cache
from itertools import count

RANK = {"loss": -1, "draw": 0, "win": 1}
REVERSE = {"win": "loss", "draw": "draw", "loss": "win"}


def other(player):
    return "O" if player == "X" else "X"


def put(board, index, player):
    return board[:index] + player + board[index + 1 :]


def free(board):
    return [index for index, cell in enumerate(board) if cell == "."]


def merit(value):
    """Sorts values from worst to best: the winner hurries and the loser delays."""
    outcome, plies = value
    return RANK[outcome], -RANK[outcome] * plies


def depth(values):
    """The look-ahead at which every move that looks best is safe, by trying each in turn."""
    outcome = max(values, key=merit)[0]
    for sight in count():
        seen = [merit(value if value[1] <= sight else ("draw", 0)) for value in values]
        chosen = [value for value, looks in zip(values, seen, strict=True) if looks == max(seen)]
        if all(value[0] == outcome for value in chosen):
            return sight


class Naive:
    def __init__(self, rows=3, cols=3, k=3, misere=False):
        self.rows, self.cols, self.misere = rows, cols, misere
        self.lines = []
        for r in range(rows):
            for c in range(cols):
                for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]:
                    spots = [(r + i * dr, c + i * dc) for i in range(k)]
                    if all(0 <= y < rows and 0 <= x < cols for y, x in spots):
                        self.lines.append([y * cols + x for y, x in spots])
        self.value, self.made, self.reachable = map(cache, (self.value, self.made, self.reachable))
        self.table_move = cache(self.table_move)

    def made(self, board):
        return [
            line
            for line in self.lines
            if board[line[0]] != "." and all(board[i] == board[line[0]] for i in line)
        ]

    def over(self, board):
        return bool(self.made(board)) or "." not in board

    def winner(self, board):
        if not self.made(board):
            return None
        maker = board[self.made(board)[0][0]]
        return other(maker) if self.misere else maker

    def reachable(self, first="X"):
        """Every board that play reaches, with the side that did not move last."""
        found, stack = {}, [("." * (self.rows * self.cols), first)]
        while stack:
            board, turn = stack.pop()
            if board not in found:
                found[board] = turn
                if not self.over(board):
                    stack += [(put(board, i, turn), other(turn)) for i in free(board)]
        return found

    def in_play(self, first="X"):
        return [(b, turn) for b, turn in self.reachable(first).items() if not self.over(b)]

    def value(self, board, turn):
        if self.over(board):
            return {None: "draw", turn: "win", other(turn): "loss"}[self.winner(board)], 0
        return max((self.move_value(board, turn, i) for i in free(board)), key=merit)

    def move_value(self, board, turn, index):
        outcome, plies = self.value(put(board, index, turn), other(turn))
        return REVERSE[outcome], plies + 1

    def traps(self, board, turn, index):
        board, turn = put(board, index, turn), other(turn)
        if self.over(board):
            return 0
        held = RANK[self.value(board, turn)[0]]
        replies = [self.move_value(board, turn, i) for i in free(board)]
        return sum(RANK[o] < held and not (o == "loss" and p <= 2) for o, p in replies)

    def completing(self, board, player):
        """The cells where the player would make a line on an unfinished board."""
        return [i for i in free(board) if self.made(put(board, i, player))]

    def best(self, board, turn):
        value = self.value(board, turn)
        return [i for i in free(board) if self.move_value(board, turn, i) == value]

    def safe(self, board, turn):
        outcome = self.value(board, turn)[0]
        return [i for i in free(board) if self.move_value(board, turn, i)[0] == outcome]

    def depth(self, board, turn):
        return depth([self.move_value(board, turn, i) for i in free(board)])

    def tie_break(self, board, turn, index):
        return (
            index in self.completing(board, other(turn)),
            sum(index in line for line in self.lines),
            self.traps(board, turn, index),
            -index,
        )

    def table_move(self, board, turn):
        return max(self.best(board, turn), key=lambda i: self.tie_break(board, turn, i))

    def canonical(self, board):
        rows = [board[i : i + self.cols] for i in range(0, len(board), self.cols)]
        views = []
        for _ in range(4):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
            if len(rows) == self.rows:
                views += ["".join(rows), "".join(reversed(rows))]
        return min(views)

    def state(self, board, turn):
        return {
            "board": board,
            "turn": None if self.over(board) else turn,
            "status": "won" if self.made(board) else "drawn" if self.over(board) else "playing",
            "winner": self.winner(board),
            "line": sorted({i for line in self.made(board) for i in line}),
        }

    def answer(self, board, turn):
        """The contract's answer, less `game` and the move's reason and explanation."""
        answer = {**self.state(board, turn), "canonical": self.canonical(board)}
        if self.over(board):
            lists = {key: [] for key in ["best_moves", "safe_moves", "moves", "continuation"]}
            return {**answer, **lists, "outcome": None, "plies": 0, "move": None, "after": None}

        def describe(i):
            outcome, plies = self.move_value(board, turn, i)
            traps = self.traps(board, turn, i)
            return {"index": i, "outcome": outcome, "plies": plies, "traps": traps}

        move = self.table_move(board, turn)
        rest = [i for i in free(board) if i != move]
        rest.sort(key=lambda i: merit(self.move_value(board, turn, i)), reverse=True)
        continuation, later, side = [], board, turn
        while not self.over(later):
            continuation.append(self.table_move(later, side))
            later, side = put(later, continuation[-1], side), other(side)
        place = {"square": move + 1, "row": move // self.cols, "col": move % self.cols}
        return {
            **answer,
            "outcome": self.value(board, turn)[0],
            "plies": self.value(board, turn)[1],
            "move": {**describe(move), **place},
            "after": self.state(put(board, move, turn), other(turn)),
            "best_moves": self.best(board, turn),
            "safe_moves": self.safe(board, turn),
            "moves": [describe(i) for i in [move, *rest]],
            "continuation": continuation,
        }


CLASSIC = Naive()
