"""Helpers for the tests that run over every ready game, and so over any that is added."""

import json
from hashlib import sha1
from subprocess import PIPE, Popen

import pytest

import tictactable
from support import engine_js
from tictactable._games import COMMITTED, WITH_ENGINE

# A digest of an answer's JSON covers the order of its keys too.
DRIVER = """
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { TictactableError, analyze, review } from "./engine.mjs";
const results = JSON.parse(readFileSync(0, "utf8")).map(({ board, reviewed, ...options }) => {
  try {
    const result = reviewed === undefined ? analyze(board, options) : review(reviewed, options);
    return createHash("sha1").update(JSON.stringify(result)).digest("hex");
  } catch (error) {
    if (!(error instanceof TictactableError)) return String(error);
    return { code: error.code, problem: error.problem, index: error.index };
  }
});
console.log(JSON.stringify(results));
"""


def each_of(games):
    """Runs a test for each game. The `game` fixture sees to it that the table is built."""
    return pytest.mark.parametrize("game", list(games), ids=lambda game: game.name, indirect=True)


each_ready_game = each_of(WITH_ENGINE)


def build_ready_games(built):
    """Gives Python a table for each game that has only an engine."""
    for game in WITH_ENGINE:
        if game not in COMMITTED:
            built(game.name)


def asking(position):
    return {"board": position.board, "turn": position.turn, "order": position.order}


def random_game(game, chance, longest=20):
    """Some moves, each as its position and action, and the position that they reach."""
    position, played = game.start(chance.choice("XO")), []
    for _ in range(chance.randrange(longest + 1)):
        if game.ending(position).status == "playing":
            action = chance.choice(game.moves(position))
            played.append((position, action))
            position = game.play(position, action)
    return played, position


def compare_engine(node, folder, game, questions):
    """Checks that the engine answers as Python does. Gives the error codes, and None for answers.

    A question has the arguments of `analyze`, or those of `review` with its moves as `reviewed`.
    """
    (folder / "engine.mjs").write_text(engine_js(game.name))
    (folder / "driver.mjs").write_text(DRIVER)
    (folder / "questions.json").write_text(json.dumps(questions))
    client = tictactable.create_app().test_client()
    with (
        (folder / "questions.json").open() as source,
        Popen([node, folder / "driver.mjs"], stdin=source, stdout=PIPE) as engine,
    ):
        # Python answers while Node does.
        expected = [in_python(client, {"game": game.name, **each}) for each in questions]
        results = json.load(engine.stdout)
    for question, result, wanted in zip(questions, results, expected, strict=True):
        assert result == wanted, question
    return {result["code"] if isinstance(result, dict) else None for result in results}


def in_python(client, question):
    if "reviewed" in question:
        question["moves"] = question.pop("reviewed")
        response = client.post("/review", json=question)
        error = response.json.get("error")
        if error:
            return {key: value for key, value in error.items() if key != "message"}
        return sha1(response.data.strip()).hexdigest()
    try:
        answer = tictactable.analyze(**question)
    except tictactable.Error as error:
        return {"code": error.code, **error.details()}
    return sha1(json.dumps(answer.to_dict(), separators=",:").encode()).hexdigest()
