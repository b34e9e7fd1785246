"""`tictactable build` and `python build_table.py`."""

import sys
import time
from pathlib import Path

import click

from tictactable._atomic import atomic_write
from tictactable._cli.common import Command, note, progress, report
from tictactable._games import CLASSIC, COMMITTED, Game, read_game
from tictactable._table import folders
from tictactable._table.entry import outcome_of, plies_of


@click.command(cls=Command)
@click.argument("game")
def build(game: str) -> None:
    """Solve GAME, such as 4x4 or 5x5-k4, so that every command and route can answer it.

    The table goes into your data folder, or into $TICTACTABLE_DATA. A game of more than 20 cells
    takes minutes, and first says how much memory and disk it needs.
    """
    _build(read_game(game), folders.build_folder(), check=False)


@click.command(cls=Command)
@click.option("--game", metavar="GAME", help="Such as 4x4. By default, the committed tables.")
@click.option("--check", is_flag=True, help="Compare with the file, and write nothing.")
def script(game: str | None, check: bool) -> None:
    """Solve a game and write its table into data/, or into $TICTACTABLE_DATA.

    The table of 3x3 is also written as plain JSON, in 3x3.json.
    """
    folder = folders.chosen_folder() or folders.CHECKOUT_DATA
    games = COMMITTED if game is None else [read_game(game)]
    sound = {each: _build(each, folder, check) for each in games}
    # The JSON is made from the table, so it is left alone unless that is sound.
    json_is_sound = _build_json(folder, check) if sound.get(CLASSIC) else True
    if not (all(sound.values()) and json_is_sound):
        sys.exit(1)


def _build_json(folder: Path, check: bool) -> bool:
    """Write or check 3x3.json, print the result, and return whether the file is sound."""
    from tictactable._files.batch.export_json import json_table

    path = folder / f"{CLASSIC.name}.json"
    if check and folder != folders.CHECKOUT_DATA and not path.exists():
        return True  # a user's folder of tables is whole without it
    contents = json_table(CLASSIC)
    if not check:
        with atomic_write(path) as file:
            file.write(contents)
    elif not path.exists() or path.read_bytes() != contents:
        _note_unsound(path, f"python build_table.py --game {CLASSIC.name}")
        return False
    report(f"{path} is up to date." if check else f"Wrote {path}")
    return True


def _note_unsound(path: Path, command: str) -> None:
    """Say that a file failed its check, and which command rebuilds it."""
    fault = "differs from a fresh build" if path.exists() else "is missing"
    note(f"{path} {fault}. To rebuild it, run: {command}")


def _build(game: Game, folder: Path, check: bool) -> bool:
    """Build or check one table, print the result, and return whether the table is sound."""
    from tictactable._table.build import build_for, describe_size

    path = folders.table_path(folder, game)
    run, started = build_for(game), time.perf_counter()
    if run.memory_needed:
        disk = "" if check else f" and up to {describe_size(run.disk_needed)} of disk"
        note(f"Solving {game.name} needs {describe_size(run.memory_needed)} of memory{disk}.")
    with progress(f"Solving {game.name}", game.slots) as advance:
        if not check:
            run.write(path, advance)
        is_sound = not check or run.matches(path, advance)
    if not is_sound:
        _note_unsound(path, folders.build_command(game, folder))
        return False
    plies = plies_of(run.score)
    value = {"win": f"X wins in {plies} plies", "loss": f"O wins in {plies} plies"}
    report(
        f"{game.name}: {run.positions:,} positions, {value.get(outcome_of(run.score), 'a draw')}, "
        f"{path.stat().st_size:,} bytes, {time.perf_counter() - started:.2f} s. "
        + (f"{path} is up to date." if check else f"Wrote {path}")
    )
    if (used := folders.find_table(game)) != path:
        note(f"{used} is found first, so it is the one in use. Delete it to use this one.")
    return True
