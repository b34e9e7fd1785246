"""Solve a game and write its table into data/. See `python build_table.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "service"))
    try:
        from tictactable._cli.build_command import script

        script()
    except ModuleNotFoundError as missing:
        print(f"Error: {missing.name} is missing. Run: pip install -e .", file=sys.stderr)
        sys.exit(2)
