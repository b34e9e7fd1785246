"""The one committed table of 25 cells. It is tiny, but would take too long to build in a test."""

import os
import shutil

from support import ROOT

GAME = "5x5-k3"


def install():
    """Puts the table where this process and the servers look."""
    table = ROOT / "tests" / "release" / "format-2" / f"{GAME}.table"
    target = os.path.join(os.environ["TICTACTABLE_DATA"], table.name)
    if not os.path.exists(target):
        shutil.copy(table, target)
