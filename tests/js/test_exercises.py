"""Every exercise of the page's practice, against the naive minimax."""

import json
import re
import subprocess
from collections import Counter

import pytest

from naive import CLASSIC, free, other, put
from reasoning import forks
from support import copy_js_sources

pytestmark = pytest.mark.slow

POSITIONS = CLASSIC.in_play("X") + CLASSIC.in_play("O")
THEMES = ["win", "block", "fork", "defend"]

SCRIPT = """
import { readFileSync } from "node:fs";
import { analyze } from "./games/3x3.js";
import { Course } from "./page/course.js";
import { allExercises, exerciseOf } from "./page/exercises.js";
import { refutation, solution } from "./page/feedback.js";

const positions = JSON.parse(readFileSync(0, "utf8"));
const named = positions.map(([board, turn]) => exerciseOf(analyze(board, { turn })));
const offered = allExercises();

const feedback = [];
for (const exercise of new Map(offered.map((each) => [each.canonical, each])).values()) {
  for (const { index } of analyze(exercise.board).moves) {
    const explain = exercise.right.includes(index) ? solution : refutation;
    feedback.push([exercise, index, await explain(exercise, index)]);
  }
}

let seed = 1;
Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
const courses = {};
for (const theme of ["win", "block", "fork", "defend", "mixed"]) {
  const course = new Course(offered);
  courses[theme] = Array.from({ length: 100 }, () => {
    const exercise = course.next(theme);
    course.remember(exercise);
    course.score(exercise, true);
    return exercise;
  });
}
console.log(JSON.stringify({ named, offered, feedback, courses }));
"""


@pytest.fixture(scope="module")
def practice(node, tmp_path_factory):
    """What the script prints, when it is run in a copy of the sources."""
    copy = copy_js_sources(tmp_path_factory.mktemp("practice"))
    (copy / "script.js").write_text(SCRIPT)
    printed = subprocess.check_output(
        [node, copy / "script.js"], input=json.dumps(POSITIONS), text=True
    )
    return json.loads(printed)


def can_fork(board, player):
    return any(forks(CLASSIC, board, player, cell) for cell in free(board))


def naive_exercise(board, turn):
    """A position's theme and right cells, or None."""
    safe = CLASSIC.safe(board, turn)
    if safe == free(board):
        return None
    for theme, cells in [
        ("win", CLASSIC.completing(board, turn)),
        ("block", CLASSIC.completing(board, other(turn))),
        ("fork", [cell for cell in free(board) if forks(CLASSIC, board, turn, cell)]),
    ]:
        if cells:
            return theme, [cell for cell in cells if cell in safe]
    if CLASSIC.value(board, turn)[0] == "draw" and can_fork(board, other(turn)):
        return "defend", safe
    return None


def test_every_position_is_the_exercise_that_minimax_says(practice):
    for position, exercise in zip(POSITIONS, practice["named"], strict=True):
        found = exercise and (exercise["theme"], sorted(exercise["right"]))
        assert found == naive_exercise(*position), position
        assert not exercise or exercise["right"]


def test_the_exercises_on_offer_are_those_of_the_games_that_x_starts(practice):
    offered = Counter((each["board"], each["turn"]) for each in practice["offered"])
    assert offered == Counter(each for each in CLASSIC.in_play("X") if naive_exercise(*each))
    assert naive_exercise("X...O...X", "O") == ("defend", [1, 3, 5, 7])  # the corner trap


def test_a_right_move_gets_its_reason_and_a_wrong_one_its_refutation(practice):
    reasons = {"win": "Completes", "block": "Blocks", "fork": "Forks", "defend": "Guards"}
    verdicts = {"win": "still wins", "draw": "gives up the win", "loss": "loses"}
    assert {exercise["theme"] for exercise, _, _ in practice["feedback"]} == set(THEMES)
    for exercise, cell, told in practice["feedback"]:
        board, turn = exercise["board"], exercise["turn"]
        assert told["moves"][0] == cell
        if cell in exercise["right"]:
            assert told["text"].startswith(reasons[exercise["theme"]]), exercise
            continue
        outcome = CLASSIC.move_value(board, turn, cell)[0]
        assert verdicts[outcome] in told["title"]
        assert outcome == "win" or len(told["moves"]) > 1
        board = put(board, cell, turn)
        if named := re.search(r"(fork at|starting with) square (\d)", told["text"]):
            winning = int(named[2]) - 1
            assert CLASSIC.move_value(board, other(turn), winning)[0] == "win", told
            assert forks(CLASSIC, board, other(turn), winning) == (named[1] == "fork at"), told
        for reply in told["moves"][1:]:
            turn = other(turn)
            assert reply in CLASSIC.best(board, turn)
            board = put(board, reply, turn)


@pytest.mark.parametrize("theme", [*THEMES, "mixed"])
def test_a_course_gets_harder_and_does_not_repeat_a_position_soon(practice, theme):
    course = practice["courses"][theme]
    assert {each["theme"] for each in course} == (set(THEMES) if theme == "mixed" else {theme})
    shapes = [CLASSIC.canonical(each["board"]) for each in course]
    for start in range(len(shapes) - 12):
        assert len(set(shapes[start : start + 13])) == 13
    right_shares = [len(each["right"]) / len(free(each["board"])) for each in course]
    assert sum(right_shares[:3]) / 3 > sum(right_shares[20:]) / 80
