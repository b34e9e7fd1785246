"""The games without end, through the public functions, against the solver in `endless`."""

import random
import re
import struct
from collections import Counter
from functools import cache
from itertools import product
from math import comb, perm

import numpy as np
import pytest

from endless import DRAW, NAMES, Endless, made
from naive import CLASSIC, depth, free, merit, other
from reasoning import line_in, squares_in
from support import ROOT
from tictactable import BadParameter, ImpossibleBoard, analyze, analyze_many, best_move, review

pytestmark = pytest.mark.slow

# From a third program: all positions, those as mover and opponent, the finished ones, the mover's
# wins, losses and draws, and the most plies.
FIGURES = {
    "3x3-vanishing": (128_170, 73_450, 12_096, 78_613, 24_268, 13_193, 17),
    "3x3-sliding": (5_390, 3_870, 416, 2_997, 769, 1_208, 10),
    "3x3-flying": (5_390, 3_870, 416, 3_334, 668, 972, 5),
}
OPENINGS = {  # a corner, an edge and the centre
    "3x3-vanishing": (DRAW, ("win", 13), DRAW),
    "3x3-sliding": (DRAW, ("loss", 8), ("win", 9)),
    "3x3-flying": (DRAW, DRAW, DRAW),
}
SIGHT = {"perfect": 99, "ruthless": 99, "hard": 4, "medium": 2, "easy": 1, "random": 0}
PLACES = {"center": "the centre", "opposite_corner": "the opposite corner"}
PLACES |= {"corner": "a corner", "edge": "an edge"}

canonical, board_keys = cache(CLASSIC.canonical), cache(CLASSIC.state)


@pytest.fixture(scope="module", params=NAMES)
def game(request):
    return Endless(request.param)


def sample(states, count):
    return random.Random(12).sample(list(states), count)


def standing(game, state):
    """The keys that an answer and its `after` share."""
    order = {"order": state.order()} if game.vanishes else {}
    return {**board_keys(state.board, state.turn), **order}


def expected_answer(game, state):
    """The contract's answer, less the move's reason and explanation."""
    answer = {"game": game.name, **standing(game, state)}
    answer["canonical"] = canonical(state.board)
    if made(state.board):
        lists = {key: [] for key in ["best_moves", "safe_moves", "moves", "continuation"]}
        return {**answer, **lists, "outcome": None, "plies": 0, "move": None, "after": None}

    steps, values, pick = game.steps(state), game.move_values(state), game.table_move(state)
    outcome, plies = game.value(state)
    ranked = sorted(steps, key=lambda a: (a == pick, merit(values[a])), reverse=True)
    moves = [
        {
            "index": steps[action].index,
            "outcome": values[action][0],
            "plies": values[action][1],
            "traps": game.slips(steps[action].after),
            "action": action,
            "source": steps[action].source,
        }
        for action in ranked
    ]
    index = steps[pick].index
    return {
        **answer,
        "outcome": outcome,
        "plies": plies,
        "move": {**moves[0], "square": index + 1, "row": index // 3, "col": index % 3},
        "after": standing(game, steps[pick].after),
        "best_moves": [action for action in steps if values[action] == (outcome, plies)],
        "safe_moves": [action for action in steps if values[action][0] == outcome],
        "moves": moves,
        "continuation": game.continuation(state),
    }


def check_words(game, state, action, text):
    """Checks the sentence on what a move does. Gives the first reason that is true of it."""
    step, rival = game.steps(state)[action], other(state.turn)
    if lines := made(step.after.board):
        assert re.fullmatch(r"Completes the [a-z ]+\.", text)
        assert line_in(CLASSIC, text) in lines
        return "win"
    if lines := game.threats(state.passed()).get(step.index):
        assert re.fullmatch(rf"Blocks {rival}'s [a-z ]+\.", text)
        assert line_in(CLASSIC, text) in lines
        return "block"
    if game.is_fork(step):
        assert text.startswith("Forks, threatening to win at ")
        assert squares_in(text) == sorted(game.threats(step.after.passed()))
        return "fork"
    if game.value(step.after)[0] != "win" and (forks := game.forks(state.passed())):
        assert text.startswith(f"Guards against {rival}'s fork at ")
        assert squares_in(text) == forks
        return "block_fork"
    reason = "center" if step.index == 4 else "edge" if step.index % 2 else "corner"
    if reason == "corner" and state.board[8 - step.index] == rival:
        reason = "opposite_corner"
    assert text == f"Takes {PLACES[reason]}, square {step.index + 1}."
    return reason


def check_answer(game, state, answer):
    found = answer.to_dict()
    if move := found["move"]:
        reason, text = move.pop("reason"), move.pop("explanation")
        assert reason == check_words(game, state, move["action"], text), state
    assert found == expected_answer(game, state)


def test_every_position_and_the_figures(game):
    """Two positions that differ only by swapping X and O share a table entry. One is asked."""
    outcomes, values, details = Counter(), {}, {}
    for state in game.routes:
        as_mover = state if state.turn == "X" else state.with_sides_swapped()
        if as_mover not in values:
            answer = analyze(**game.question(state))
            check_answer(game, state, answer)
            values[as_mover] = answer.outcome, answer.plies
            if answer.move:
                details[state] = (
                    answer.move.reason,
                    depth([(m.outcome, m.plies) for m in answer.moves]),
                )
        outcomes[values[as_mover][0]] += 1
    counts = [outcomes[outcome] for outcome in (None, "win", "loss", "draw")]
    most_plies = max(plies for _, plies in values.values())
    assert (outcomes.total(), len(values), *counts, most_plies) == FIGURES[game.name]
    assert all(map(game.steps, game.in_play))
    check_details_of_arrays(game, details)


def check_details_of_arrays(game, details):
    """`details` has each state's reason and depth, from answers that have been checked."""
    boards = np.array([[".XO".index(cell) for cell in state.board] for state in details])
    orders = np.array([(state.order() + [-1] * 6)[:6] for state in details])
    turns = [state.turn for state in details]
    found = analyze_many(boards, turn=turns, order=orders, game=game.name, details=True)
    assert list(zip(found["reason"], found["depth"], strict=True)) == list(details.values())


def test_the_openings(game):
    corner, edge, centre = OPENINGS[game.name]
    found = {m.index: (m.outcome, m.plies) for m in analyze(moves=[], game=game.name).moves}
    assert found == {i: centre if i == 4 else edge if i % 2 else corner for i in range(9)}


def test_moves_need_neither_turn_nor_order_whoever_starts(game):
    for state in sample(game.routes, 500):
        moves, swapped = list(game.routes[state]), state.with_sides_swapped()
        check_answer(game, state, analyze(moves=moves, game=game.name))
        check_answer(game, swapped, analyze(moves=moves, game=game.name, first="O"))
        check_answer(game, swapped, analyze(**game.question(swapped)))


def test_every_move_from_a_board_leads_where_the_rules_say(game):
    for state in sample(game.in_play, 300):
        for action, step in game.steps(state).items():
            check_answer(game, step.after, analyze(**game.question(state), moves=[action]))


# Boards that are refused


def why_impossible(board):
    """Words from the reason that no game reaches a board, whoever starts."""
    xs, os = board.count("X"), board.count("O")
    makers = {board[line[0]] for line in made(board)}
    reasons = {
        "only 3 marks": max(xs, os) > 3,
        "take turns": abs(xs - os) > 1,
        "both have a line": len(makers) > 1,
    }
    return [words for words, is_true in reasons.items() if is_true]


def test_every_board_and_turn_is_answered_or_refused_with_its_reason(game):
    states = {(state.board, state.turn) for state in game.routes}
    states |= {(b.translate(str.maketrans("XO", "OX")), other(turn)) for b, turn in states}
    shuffle = random.Random(12).sample
    for board, turn in product(map("".join, product("XO.", repeat=9)), "XO"):
        marked = [cell for cell in range(9) if board[cell] != "."]
        order = shuffle(marked, len(marked)) if game.vanishes else None
        question = {"game": game.name, "turn": turn, "order": order}
        if (board, turn) in states:
            assert (best_move(board, **question) is None) == bool(made(board))
        elif (board, other(turn)) in states and made(board):  # at the end, turn is not checked
            assert best_move(board, **question) is None
        else:
            with pytest.raises(ImpossibleBoard) as refusal:
                best_move(board, **question)
            reasons = why_impossible(board) or [f"turn={other(turn)}"]
            assert any(words in str(refusal.value) for words in reasons), (board, turn)


def test_a_missing_turn_says_how_to_send_it(game):
    for state in {state.board: state for state in game.routes}.values():
        question = {**game.question(state), "turn": None}
        if len(free(state.board)) == 3 and not made(state.board):
            with pytest.raises(BadParameter, match=r"turn=X or turn=O.* moves=\d"):
                analyze(**question)
        else:
            check_answer(game, state, analyze(**question))


def test_a_missing_order_says_how_to_send_it(game):
    for state in {state.board: state for state in game.routes}.values():
        question = {**game.question(state), "order": None}
        if game.vanishes and len(state.order()) > 2:
            with pytest.raises(BadParameter, match=r"order=\d.* moves=\d") as refusal:
                analyze(**question)
            example = re.search(r"order=([\d,]*\d)", str(refusal.value))[1]
            assert analyze(**{**question, "order": example}).board == state.board
        else:
            assert best_move(**question) == (None if made(state.board) else game.table_move(state))


def test_order_is_read_within_each_side_and_must_list_the_marks(game):
    chance = random.Random(12)
    for state in sample(list(game.routes)[1:], 500):
        question = game.question(state)
        marked = [cell for cell in range(9) if state.board[cell] != "."]
        if game.vanishes:
            for order in (state.mine + state.theirs, state.theirs + state.mine):
                check_answer(game, state, analyze(**{**question, "order": order}))
            *most, last = state.order()
            empty = chance.choice(free(state.board))
            wrong = [[*most, empty], [*most, last, empty], [*most, last, last], [*most, 9]]
            wrong += [most, [*most, most[0]]] if most else []
        else:
            wrong = [marked]
        for order in wrong:
            with pytest.raises(BadParameter, match="order"):
                analyze(**{**question, "order": order})


# Levels


@pytest.mark.parametrize("level", SIGHT)
def test_a_level_chooses_within_its_sight_and_gives_a_true_reason(game, level):
    for seed, state in enumerate(sample(game.in_play, 600)):
        answer = analyze(**game.question(state), level=level, seed=seed)
        move, choices = answer.move, game.within_sight(state, SIGHT[level])
        assert move.action in choices
        assert move.action == best_move(**game.question(state), level=level, seed=seed)
        index, source, after = game.steps(state)[move.action]
        assert (move.index, move.source, move.traps) == (index, source, game.slips(after))
        assert (move.outcome, move.plies) == game.move_values(state)[move.action]
        assert answer.to_dict()["after"] == standing(game, after)
        assert move.reason == check_words(game, state, move.action, move.explanation)
        if level == "ruthless":
            assert move.traps == max(game.slips(game.steps(state)[a].after) for a in choices)


@pytest.mark.parametrize("level", ["perfect", "hard", "medium", "easy", "random"])
def test_seeds_reach_every_move_within_sight(game, level):
    for state in sample(game.in_play, 8):
        found = {best_move(**game.question(state), level=level, seed=seed) for seed in range(100)}
        assert sorted(found) == game.within_sight(state, SIGHT[level])


@pytest.mark.parametrize(("level", "seed"), [("perfect", None), ("perfect", 7), ("ruthless", None)])
def test_a_win_takes_exactly_its_plies_against_a_defence_that_delays(game, level, seed):
    chance = random.Random(12)
    wins = [state for state in game.in_play if game.value(state)[0] == "win"]
    wins.sort(key=game.value)
    for state in wins[-200:] + sample(wins, 200):
        winner, plies = state.turn, analyze(**game.question(state), level=level, seed=seed).plies
        for _ in range(plies):
            if state.turn == winner:
                action = best_move(**game.question(state), level=level, seed=seed)
            else:
                action = chance.choice(game.best(state))
            state = game.steps(state)[action].after  # a finished game has no steps
        assert CLASSIC.winner(state.board) == winner


def test_danbot_does_not_play(game):
    with pytest.raises(BadParameter, match="danbot"):
        analyze(moves=[], game=game.name, level="danbot")


# Reviews


def actions_in(text):
    """The actions that a sentence names, as squares or as slides between them."""
    named = re.findall(r"(?:(\d)-)?(\d)", text)
    return [9 * int(source or 0) + int(square) - 1 for source, square in named]


def check_fault(game, state, after, text):
    rival = after.turn
    assert text.endswith(", and loses") == (game.value(state)[0] == game.value(after)[0] == "win")
    text = text.removesuffix(", and loses")
    if text.startswith("Misses the win on the "):
        assert any(line_in(CLASSIC, text) in lines for lines in game.threats(state).values())
    elif fault := re.match(rf"(Fails to block|Opens) {rival}'s ", text):
        line = line_in(CLASSIC, text)
        assert any(line in lines for lines in game.threats(after).values())
        was_threat = any(line in lines for lines in game.threats(state.passed()).values())
        assert was_threat == (fault[1] == "Fails to block"), (state, after)
    elif missed := re.fullmatch(r"Misses a win in (\d+) moves", text):
        assert game.value(state) == ("win", 2 * int(missed[1]) - 1)
    else:
        allowed = re.fullmatch(rf"Lets {rival} force a win in (\d+) moves", text)
        assert game.value(after) == ("win", 2 * int(allowed[1]) - 1)


def check_graded(game, state, action, move):
    step, values, best = game.steps(state)[action], game.move_values(state), game.best(state)
    before, after = game.value(state)[0], values[action][0]
    grade = "best" if action in best else "safe" if after == before else "mistake"
    assert (move.player, move.action, move.index, move.source) == (state.turn, action, *step[:2])
    assert (move.grade, list(move.best_moves)) == (grade, best)
    assert (move.outcome_before, move.outcome_after) == (before, after)
    assert move.chance == any(outcome != before for outcome, _ in values.values())

    if grade == "mistake":
        words = re.fullmatch(r"(?P<fault>.+); play (?P<better>.+) instead\.", move.explanation)
        check_fault(game, state, step.after, words["fault"])
    else:
        pattern = {
            ("best", False): r"(?P<does>.+)\.",
            ("safe", False): r"(?P<does>.+), but (?P<better>.+) wins sooner\.",
            ("best", True): r"The game was already lost\. (?P<does>.+)\.",
            ("safe", True): r"The game was already lost, though (?P<better>.+) holds out longer\. "
            r"(?P<does>.+)\.",
        }[grade, before == "loss"]
        words = re.fullmatch(pattern, move.explanation)
        check_words(game, state, action, words["does"] + ".")
    if grade != "best":
        assert actions_in(words["better"]) == best


def test_reviews_are_true_of_every_move_or_a_sample_where_marks_vanish(game):
    """Each game goes to a move that is still unchecked, and on through others while it can."""
    starts = sample(game.in_play, 1500) if game.vanishes else game.in_play
    checked = set()

    def unchecked(state):
        steps = game.steps(state)
        actions = [action for action in steps if (state, action) not in checked]
        return sorted(actions, key=lambda action: made(steps[action].after.board))  # wins last

    for start in starts:
        while unchecked(start):
            state, route, walk = start, game.routes[start], []
            while (actions := unchecked(state)) and len(walk) < (6 if game.vanishes else 200):
                walk.append((state, actions[0]))
                checked.add(walk[-1])
                state = game.steps(state)[actions[0]].after
            graded = review([*route, *(action for _, action in walk)], game=game.name)
            assert graded.winner == CLASSIC.winner(state.board)
            assert graded.status == ("won" if graded.winner else "playing")
            for (before, action), move in zip(walk, graded.moves[len(route) :], strict=True):
                check_graded(game, before, action, move)
    assert len(checked) > 15_000


# The table, by the words of docs/table-format.md


def rank(members):
    return sum(comb(member, nth) for nth, member in enumerate(members, 1))


def slot_of(game, state):
    occupied = [cell for cell in range(9) if state.board[cell] != "."]
    n = len(occupied)
    if game.vanishes:
        place, unlisted = 0, list(range(9))
        for cell in state.order():
            place = place * len(unlisted) + unlisted.index(cell)
            unlisted.remove(cell)
        return sum(perm(9, fuller) for fuller in range(n + 1, 7)) + place
    held = [nth for nth, cell in enumerate(occupied) if state.board[cell] != state.turn]
    start = sum(comb(9, fuller) * comb(fuller, (fuller + 1) // 2) for fuller in range(n + 1, 7))
    return start + rank(occupied) * comb(n, (n + 1) // 2) + rank(held)


def test_the_committed_table_is_as_its_format_says(game):
    data = (ROOT / "data" / f"{game.name}.table").read_bytes()
    version, name, count = struct.unpack_from("<I32sQ", data, 12)
    assert (version, name.rstrip(b"\0").decode()) == (1, game.name)
    assert count == (79_210 if game.vanishes else 4_030)
    expected = [0] * count
    for state in game.routes:
        if expected[slot := slot_of(game, state)]:
            continue  # the same position with the sides swapped
        outcome, plies = game.value(state)
        score = {"win": 31 - plies, "draw": 0, "loss": plies - 31}[outcome]
        move = 31
        if steps := game.steps(state):
            move = game.table_move(state)
            move = move if game.vanishes else list(steps).index(move)
        expected[slot] = (score + 32) << 10 | move << 5 | game.slips(state)
    assert list(struct.unpack_from(f"<{count}H", data, 64)) == expected
