"""Solves any game that is small enough to list, even one whose positions come back.

It works from the finished positions to their parents, the quickest ends first. A position is won
as soon as one of its moves wins, and lost when the last of them is known to lose. What is never
settled is a draw.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tictactable._games import Game, Position
from tictactable._table.entry import (
    NO_MOVE,
    QUICK_LOSS,
    UNREACHABLE,
    WON,
    Entry,
    back_up,
    outcome_of,
    pack,
)
from tictactable._table.vector import Ints


class Node(NamedTuple):
    position: Position
    children: dict[int, int]  # the slot after each action; none on a finished board


def solve(game: Game) -> Iterator[Ints]:
    """Every entry of the game's table, in slot order."""
    nodes = graph(game)
    scores = _scores(game, nodes)
    traps = {slot: _traps(node, scores[slot], scores) for slot, node in nodes.items()}
    entries = np.full(game.slots, UNREACHABLE, np.uint16)
    for slot, node in nodes.items():
        move = _pick(node, scores[slot], scores, traps)
        entries[slot] = pack(Entry(score=scores[slot], move=move, traps=traps[slot]))
    yield entries


def graph(game: Game) -> dict[int, Node]:
    """One position for each slot that play reaches."""
    nodes = {game.slot(game.start()): Node(game.start(), {})}
    waiting = list(nodes.values())
    while waiting:
        position, children = waiting.pop()
        if game.ending(position).status == "playing":
            for action in game.moves(position):
                after = game.play(position, action)
                slot = children[action] = game.slot(after)
                if slot not in nodes:
                    nodes[slot] = Node(after, {})
                    waiting.append(nodes[slot])
    return nodes


def _scores(game: Game, nodes: dict[int, Node]) -> dict[int, int]:
    scores = dict.fromkeys(nodes, 0)
    parents = defaultdict(list)
    settled = []
    for slot, (position, children) in nodes.items():
        for child in children.values():
            parents[child].append(slot)
        if winner := game.ending(position).winner:
            scores[slot] = WON if winner == position.turn else -WON
            settled.append(slot)

    hopes = {slot: len(node.children) for slot, node in nodes.items()}  # moves not known to lose
    for slot in settled:  # which grows as we go
        score = back_up(scores[slot])
        for parent in parents[slot]:
            hopes[parent] -= 1
            if scores[parent] == 0 and (score > 0 or hopes[parent] == 0):
                scores[parent] = score
                settled.append(parent)
    return scores


def _traps(node: Node, best: int, scores: dict[int, int]) -> int:
    moves = [back_up(scores[child]) for child in node.children.values()]
    return sum(outcome_of(score) != outcome_of(best) and score > QUICK_LOSS for score in moves)


def _pick(node: Node, best: int, scores: dict[int, int], traps: dict[int, int]) -> int:
    """The code of the table's move. Of equals, `max` takes the first."""
    position, children = node
    if not children:
        return NO_MOVE
    game = position.game
    actions = [action for action, child in children.items() if back_up(scores[child]) == best]
    action = max(actions, key=lambda each: (game.liking(position, each), traps[children[each]]))
    return game.move_code(position, action)
