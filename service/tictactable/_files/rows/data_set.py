"""Lists the parts of a Parquet data set, and the columns that their folders' names hold."""

import os
import re
from itertools import takewhile
from pathlib import Path
from urllib.parse import unquote

from tictactable._errors import TooLarge
from tictactable._files.rows.source import BadFile

MAX_PARTS = 100_000
PARQUET_SIGNATURE = re.compile(rb"PAR1(?![ -~\t\r\n]{8})")  # but not a heading such as PAR1,PAR2

_NO_VALUE = "__HIVE_DEFAULT_PARTITION__"
_NOT_DATA = (".", "_")  # how the names of files such as _SUCCESS start
_OR_NAME_THE_FILES = "or name the files, if they hold every column themselves."


def parts_in(folder: Path) -> list[Path]:
    """Return the files of a data set, in order, with `part.2` before `part.10`."""
    parts: list[Path] = []
    for path in sorted(folder.iterdir(), key=_natural_order):
        if path.name.startswith(_NOT_DATA) and "=" not in path.name:
            continue
        if path.is_dir() and "=" not in path.name:
            fix = f"Rename it, as in model={path.name}, {_OR_NAME_THE_FILES}"
            raise BadFile(f"{path} does not say which column its name belongs to. {fix}")
        if not (path.is_dir() or _is_parquet(path)):
            fix = f"Save the data set as Parquet, {_OR_NAME_THE_FILES}"
            raise BadFile(f"{path} is not Parquet, so the folder cannot be read. {fix}")
        parts += parts_in(path) if path.is_dir() else [path]
        if len(parts) > MAX_PARTS:
            raise TooLarge(f"The folder has over {MAX_PARTS:,} files. Join some of them.")
    return parts


def folder_columns(part: Path) -> dict[str, str | None]:
    """Return the column and value that each enclosing folder names, as `model=gpt` does."""
    outwards = reversed(Path(os.path.abspath(part)).parent.parts)
    pairs = [name.split("=", 1) for name in takewhile(lambda name: "=" in name, outwards)]
    return {unquote(key): None if text == _NO_VALUE else unquote(text) for key, text in pairs[::-1]}


def _is_parquet(path: Path) -> bool:
    """Return whether a file starts as Parquet does."""
    with path.open("rb") as file:
        return bool(PARQUET_SIGNATURE.match(file.read(100)))


def _natural_order(path: Path) -> str:
    """Return a key that sorts the numbers in a name by their values."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.name)
