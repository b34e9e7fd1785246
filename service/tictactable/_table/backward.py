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
from tictactable._table.cell_sets import Ints
from tictactable._table.choice import choose_move, count_traps
from tictactable._table.entry import NO_MOVE, UNREACHABLE, WON, Entry, back_up, pack


class Node(NamedTuple):
    """A position in the game's graph, with its moves."""

    position: Position
    children: dict[int, int]  # the slot after each action; none on a finished board


def solve(game: Game) -> Iterator[Ints]:
    """Yield the entries of the game's table as one array, in slot order."""
    nodes = game_graph(game)
    scores = _scores(game, nodes)
    traps = {slot: count_traps(_move_scores(node, scores).values()) for slot, node in nodes.items()}
    entries = np.full(game.slots, UNREACHABLE, np.uint16)
    for slot, node in nodes.items():
        move = _move_code(node, scores, traps)
        entries[slot] = pack(Entry(score=scores[slot], move=move, traps=traps[slot]))
    yield entries


def every_score(game: Game) -> Iterator[tuple[Position, int]]:
    """Yield a position for each slot that play reaches, with its score."""
    nodes = game_graph(game)
    for slot, score in _scores(game, nodes).items():
        yield nodes[slot].position, score


def game_graph(game: Game) -> dict[int, Node]:
    """Return a node for each slot that play reaches."""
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
    """Return the score of each slot, working backwards from the finished positions."""
    scores = dict.fromkeys(nodes, 0)
    parents = defaultdict(list)
    settled = []
    for slot, (position, children) in nodes.items():
        for child in children.values():
            parents[child].append(slot)
        if winner := game.ending(position).winner:
            scores[slot] = WON if winner == position.turn else -WON
            settled.append(slot)

    # For each position, the number of its moves that are not yet known to lose.
    open_moves = {slot: len(node.children) for slot, node in nodes.items()}
    for slot in settled:  # which grows as we go
        score = back_up(scores[slot])
        for parent in parents[slot]:
            open_moves[parent] -= 1
            if scores[parent] == 0 and (score > 0 or open_moves[parent] == 0):
                scores[parent] = score
                settled.append(parent)
    return scores


def _move_scores(node: Node, scores: dict[int, int]) -> dict[int, int]:
    """Return the score of each of the node's actions."""
    return {action: back_up(scores[child]) for action, child in node.children.items()}


def _move_code(node: Node, scores: dict[int, int], traps: dict[int, int]) -> int:
    """Return the code of the move to store."""
    position, children = node
    if not children:
        return NO_MOVE
    action = choose_move(position, _move_scores(node, scores), lambda each: traps[children[each]])
    return position.game.encode_move(position, action)
