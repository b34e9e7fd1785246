"""Stands in for the bot's module in a process that the bot has started.

A child that is not forked imports the module of each function that it is sent. Importing this one
loads the bot's own file, which takes this module's place in `sys.modules`.
"""

import os

from tictactable._audit.functions import FILE_VARIABLE, load_module

load_module(os.environ[FILE_VARIABLE])
