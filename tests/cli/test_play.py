"""The game in a terminal."""

import re
import signal
import subprocess

import pytest

from support import invoke, started


def test_a_game_asks_again_after_bad_input_and_ends_with_the_review():
    result = invoke("play", typed=b"\n0\nfive\n\xff\n1\n5\n2\nh\n4\n")
    assert (result.stdout.count("from 1 to 9"), result.stdout.count("not one move")) == (1, 3)
    assert "Square 5 is taken" in result.stdout
    assert "Play 7. Blocks O's diagonal from the top right." in result.stdout
    assert re.search(r"O won\.\n.*5\. X square 4 +mistake", result.stdout, re.S)
    assert (result.exit_code, "\x1b" in result.stdout) == (0, False)


def test_playing_as_o_and_as_two_people():
    assert "X plays 5" in invoke("play", "--human", "o", typed="q\n").stdout
    result = invoke("play", "--human", "both", "--first", "O", typed="1\n4\n2\n5\n3\n")
    assert ("O won." in result.stdout, " plays " in result.stdout) == (True, False)


@pytest.mark.parametrize("how", ["ctrl-c", "end of input"])
def test_leaving_a_game_is_quiet(how):
    with started("play", stdin=subprocess.PIPE) as game:
        while game.stdout.read(1) != ":":
            assert game.poll() is None
        if how == "ctrl-c":
            game.send_signal(signal.SIGINT)
        assert (game.communicate(timeout=30)[1], game.returncode) == ("", 0)
