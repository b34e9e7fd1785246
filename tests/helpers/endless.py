"""An independent answer for the games without end, sharing no code with the product.

It solves by looking forward, one ply deeper in each round. Values are (outcome, plies).
"""

from functools import cache
from typing import NamedTuple

from naive import CLASSIC, RANK, REVERSE, free, merit, other, put

NAMES = ["3x3-vanishing", "3x3-sliding", "3x3-flying"]
LINES = CLASSIC.lines
STEPS = {(line[a], line[b]) for line in LINES for a, b in [(0, 1), (1, 0), (1, 2), (2, 1)]}
DRAW = ("draw", 0)
made = CLASSIC.made


class State(NamedTuple):
    """Where marks vanish, `mine` and `theirs` are the two sides' cells, oldest first."""

    board: str
    turn: str
    mine: tuple = ()
    theirs: tuple = ()

    def passed(self):
        return State(self.board, other(self.turn), self.theirs, self.mine)

    def with_sides_swapped(self):
        board = self.board.translate(str.maketrans("XO", "OX"))
        return State(board, other(self.turn), self.mine, self.theirs)

    def order(self):
        """The marks as they were played."""
        cells = [None] * len(self.mine + self.theirs)
        cells[::2], cells[1::2] = self.theirs[::-1], self.mine[::-1]
        return cells[::-1]


START = State("." * 9, "X")


class Step(NamedTuple):
    index: int
    source: int | None
    after: State


class Endless:
    def __init__(self, name):
        self.name, self.vanishes = name, name == "3x3-vanishing"
        self.steps, self.threats = cache(self.steps), cache(self.threats)
        self.slips, self.table_move = cache(self.slips), cache(self.table_move)
        self.routes = self.explore()
        self.in_play = [state for state in self.routes if not made(state.board)]
        self.values = self.solve()

    def steps(self, state):
        """Every legal move, by its action."""
        board, turn, mine, theirs = state
        if made(board):
            return {}
        found = {}
        is_placing = board.count(turn) < 3
        for index in free(board):
            filled = put(board, index, turn)
            if self.vanishes:
                source = None if is_placing else mine[0]
                left = filled if is_placing else put(filled, source, ".")
                after = State(left, other(turn), theirs, (*mine, index)[-3:])
                found[index] = Step(index, source, after)
            elif is_placing:
                found[index] = Step(index, None, State(filled, other(turn)))
            else:
                for source in [cell for cell in range(9) if board[cell] == turn]:
                    if self.name == "3x3-flying" or (source, index) in STEPS:
                        after = State(put(filled, source, "."), other(turn))
                        found[9 * (source + 1) + index] = Step(index, source, after)
        return dict(sorted(found.items()))

    def explore(self):
        """Every state of the games that X starts, with the actions of a shortest way there."""
        routes, queue = {START: ()}, [START]
        for state in queue:
            for action, step in self.steps(state).items():
                if step.after not in routes:
                    routes[step.after] = (*routes[state], action)
                    queue.append(step.after)
        return routes

    def solve(self):
        """Round n finds the games that are decided within n plies. What is left is drawn."""
        won, lost = {}, {state: 0 for state in self.routes if made(state.board)}
        left = {s: [step.after for step in self.steps(s).values()] for s in self.in_play}
        for plies in range(1, len(left)):
            wins = [s for s, nexts in left.items() if any(map(lost.__contains__, nexts))]
            losses = [s for s, nexts in left.items() if all(map(won.__contains__, nexts))]
            if not wins and not losses:
                break
            won.update(dict.fromkeys(wins, plies))
            lost.update(dict.fromkeys(losses, plies))
            for state in wins + losses:
                del left[state]
        values = dict.fromkeys(left, DRAW)
        values.update({state: ("win", plies) for state, plies in won.items()})
        values.update({state: ("loss", plies) for state, plies in lost.items()})
        return values

    def value(self, state):
        """A game that O starts is one that X starts, with the sides swapped."""
        return self.values.get(state) or self.values[state.with_sides_swapped()]

    def move_values(self, state):
        values = {}
        for action, step in self.steps(state).items():
            outcome, plies = self.value(step.after)
            values[action] = DRAW if outcome == "draw" else (REVERSE[outcome], plies + 1)
        return values

    def best(self, state):
        return [a for a, value in self.move_values(state).items() if value == self.value(state)]

    def slips(self, state):
        """How many moves worsen the outcome without losing within 2 plies."""
        held, values = RANK[self.value(state)[0]], self.move_values(state).values()
        return sum(RANK[o] < held and not (o == "loss" and p <= 2) for o, p in values)

    def threats(self, state):
        """The cells where the side to move can complete a line, each with those lines."""
        found = {}
        for step in self.steps(state).values():
            if lines := made(step.after.board):
                found.setdefault(step.index, []).extend(lines)
        return found

    def is_fork(self, step):
        return len(self.threats(step.after.passed())) > 1

    def forks(self, state):
        return sorted({step.index for step in self.steps(state).values() if self.is_fork(step)})

    def table_move(self, state):
        def tie_break(action):
            index, _, after = self.steps(state)[action]
            blocks = index in self.threats(state.passed())
            return blocks, sum(index in line for line in LINES), self.slips(after), -action

        best = self.best(state)
        return max(best, key=tie_break) if len(best) > 1 else best[0]

    def within_sight(self, state, sight):
        """The best moves, if whatever lies more than `sight` plies off counts as a draw."""
        seen = {a: merit(v if v[1] <= sight else DRAW) for a, v in self.move_values(state).items()}
        return [action for action in seen if seen[action] == max(seen.values())]

    def continuation(self, state):
        actions, seen = [], set()
        while not made(state.board) and state not in seen:
            seen.add(state)
            actions.append(self.table_move(state))
            state = self.steps(state)[actions[-1]].after
        return actions

    def question(self, state):
        """The keywords that ask the product about a state."""
        order = {"order": state.order()} if self.vanishes else {}
        return {"game": self.name, "board": state.board, "turn": state.turn, **order}
