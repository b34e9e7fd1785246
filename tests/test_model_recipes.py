"""The recipes in "Evaluate a model", against the libraries that they are for."""

import asyncio
import random
import re
import runpy
import sys
from importlib.util import find_spec

import pytest

from support import ROOT, doc_files, lacking
from tictactable import grade_reply

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::DeprecationWarning")]


def saved(name, library, folder):
    if not find_spec(library):
        lacking(library, "pip install -e '.[recipes]'")
    (folder / name).write_text(doc_files("guides/evaluate-a-model.md")[name])
    return str(folder / name)


@pytest.mark.parametrize("side", [0, 1])
def test_the_opponent_never_loses_in_textarena(side, tmp_path):
    recipe, chance = runpy.run_path(saved("arena.py", "textarena", tmp_path)), random.Random(1)

    def talkative(observation):
        moves = observation.rpartition("Available Moves:")[2].split(",")
        return f"Current Board: I think it is mine. {chance.choice(moves)}"

    agents = {side: recipe["perfect"], 1 - side: talkative}
    assert {recipe["play"](agents)[side] for _ in range(300)} == {0, 1}


def test_the_pattern_finds_the_move_that_textarena_plays():
    if not find_spec("textarena"):
        lacking("textarena", "pip install -e '.[recipes]'")
    import textarena

    guide = (ROOT / "docs/guides/evaluate-a-model.md").read_text("utf-8")
    pattern = re.search(r'FIRST_BRACKETS = r"(.*)"', guide)[1]
    for reply in ["[4]", "Not [a].\n[ 2 ] or [4]?", "[7]\nAnswer: 3", "[1, 1] is [5], so [8]"]:
        env = textarena.make("TicTacToe-v0")
        env.reset(num_players=2)
        env.step(reply)
        played = [cell for row in env.state.game_state["board"] for cell in row].index("O")
        assert grade_reply("." * 9, reply, base=0, first="O", pattern=pattern).index == played


def test_a_client_plays_a_whole_game_with_the_mcp_server_and_is_told_of_a_mistake(tmp_path):
    script = saved("move_server.py", "mcp", tmp_path)
    from mcp import Client, StdioServerParameters

    async def talk():
        async with Client(StdioServerParameters(command=sys.executable, args=[script])) as client:
            [tool] = (await client.list_tools()).tools
            assert tool.input_schema["required"] == ["board", "turn"]
            board = "." * 9
            for turn in "OXOXOXOXO":
                result = await client.call_tool(tool.name, {"board": board, "turn": turn})
                found = result.structured_content
                board = found["after"]["board"]
                assert (found["outcome"], board[found["move"]["square"] - 1]) == ("draw", turn)
            assert found["after"]["status"] == "drawn"
            return await client.call_tool(tool.name, {"board": "XXX......", "turn": "O"})

    refusal = asyncio.run(talk())
    assert refusal.is_error
    assert "X has 3 marks and O has 0" in refusal.content[0].text
