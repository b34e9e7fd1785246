"""A command's help mentions only options that the command has."""

import re

import pytest

from support import invoke
from tictactable._cli import main


@pytest.mark.parametrize("name", main.commands)
def test_every_option_in_the_help_exists(name):
    params = main.commands[name].params
    options = {spelling for option in params for spelling in option.opts + option.secondary_opts}
    text = re.sub(r"-\n\s+", "-", invoke(name, "--help").stdout)
    assert set(re.findall(r"--[a-z][a-z-]*", text)) == {"--help"} | {
        option for option in options if option.startswith("--")
    }
