"""Writing rows: the input's own columns, then the added ones."""

import gzip
import json
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import repeat
from operator import itemgetter
from pathlib import Path
from typing import IO, Any

from tictactable._atomic import replacing
from tictactable._files.bytes import BadFile
from tictactable._games import Game
from tictactable._memo import remembered
from tictactable._reading.boards import fitting_cuts, readings
from tictactable._reading.symbols import USUAL_NUMBERINGS, Marks

BY_SUFFIX = {".csv": "csv", ".tsv": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".txt": "csv"}
_FORMULA = re.compile(r"[\t\r]|\s*[-=+@＝＋－＠]")
_HARMLESS = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?%?|-[-xoXO]*|")
_TRIGGERS = '"\n\r\t=+-@＝＋－＠'

_to_json = json.JSONEncoder(ensure_ascii=False).encode


def format_for(path: Path | None, by_suffix: dict[str, str] = BY_SUFFIX) -> str:
    """The format that a file's name asks for. A closing `.gz` is not part of it."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix if path else ""
    if suffix and suffix not in by_suffix:
        raise BadFile(
            f"Cannot write {suffix} files. End the name in {', '.join(by_suffix)}, "
            "or pass --format."
        )
    return by_suffix.get(suffix, "csv")


@contextmanager
def opened(path: Path | None) -> Iterator[IO[bytes]]:
    """Standard output, or a file that appears only once it is whole."""
    if path is None or str(path) in ("-", "/dev/stdout"):
        yield sys.stdout.buffer
        return
    if not path.parent.is_dir():
        raise BadFile(f"The folder {path.parent} does not exist. Make it, or change --output.")
    with replacing(path) as file:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
                yield packed  # type: ignore[misc]
        else:
            yield file


def _free_names(added: Iterable[str], own: Collection[str]) -> list[str]:
    """The added columns' names, each with `table_` in front until the input does not have it."""
    names = []
    for name in added:
        while name in own:
            name = f"table_{name}"
        names.append(name)
    return names


class Writer(ABC):
    """Added values are encoded apart from their row, so that rows with one board can share them."""

    keeps_any_key = False  # whether a row may have keys that the first rows lacked

    def __init__(self, stream: IO[bytes], own: list[str], added: Sequence[str]) -> None:
        self._stream, self._own, self._added = stream, own, _free_names(added, own)

    @abstractmethod
    def encode(self, added: Sequence[Any]) -> str:
        """One row's added values, ready for `write`."""

    @abstractmethod
    def write(self, rows: list[list[str]], values: list[Any] | None, added: list[str]) -> None:
        """One or more rows of even width. `values` has them with their types, if they had any."""

    def send(self, lines: Iterable[str]) -> None:
        """Whole lines. With no columns of the input's own, what `encode` gives is one."""
        self._stream.write(("\n".join(lines) + "\n").encode(errors="backslashreplace"))


class _Separated(Writer):
    def __init__(
        self, stream: IO[bytes], own: list[str], added: Sequence[str], separator: str, game: Game,
        marks: Marks | None,
    ) -> None:  # fmt: skip
        super().__init__(stream, own, added)
        self._separator, self._game, self._marks = separator, game, marks
        self._triggers = _TRIGGERS.replace(separator, "")
        self._needs_quotes = re.compile(f'["\\n\\r{separator}]').search
        self._remembered_cell = remembered(1 << 14)(self._cell)
        self.send([separator.join(map(self._cell, self._own + self._added))])

    def _cell(self, text: str) -> str:
        """A cell that a spreadsheet would run gets an apostrophe, which keeps it text."""
        if _FORMULA.match(text) and not (_HARMLESS.fullmatch(text.strip()) or self._is_board(text)):
            text = "'" + text
        return '"' + text.replace('"', '""') + '"' if self._needs_quotes(text) else text

    def _is_board(self, text: str) -> bool:
        cuts = fitting_cuts(text, self._game, self._marks)
        return any(readings(cuts, marks) for marks in (self._marks, None, *USUAL_NUMBERINGS))

    def _column(self, cells: Sequence[str]) -> Iterable[str]:
        return cells if self._is_plain("".join(cells)) else map(self._remembered_cell, cells)

    def _is_plain(self, text: str, separators: int = 0) -> bool:
        """Whether the cells that were joined into this text can all be written as they are."""
        is_triggered = any(map(text.__contains__, self._triggers))
        return not is_triggered and text.count(self._separator) == separators

    def encode(self, added: Sequence[Any]) -> str:
        cells = [
            "" if v is None else " ".join(map(str, v)) if isinstance(v, tuple) else str(v)
            for v in added
        ]
        return self._separator.join(self._column(cells))

    def write(self, rows: list[list[str]], values: list[Any] | None, added: list[str]) -> None:
        join, width = self._separator.join, len(self._own)
        owns = list(map(join, rows))
        if not self._is_plain("".join(owns), len(rows) * (width - 1)):
            columns = [self._column(list(map(itemgetter(at), rows))) for at in range(width)]
            owns = list(map(join, zip(*columns, strict=True)))
        self.send(map(join, zip(owns, added, strict=True)))


class _JsonLines(Writer):
    keeps_any_key = True

    def encode(self, added: Sequence[Any]) -> str:
        return _to_json(dict(zip(self._added, added, strict=True)))

    def write(self, rows: list[list[str]], values: list[Any] | None, added: list[str]) -> None:
        owns = map(self._object, values or rows, repeat(self._keys(self._own)))
        self.send(f"{_to_json(o)[:-1]}, {a[1:]}" for o, a in zip(owns, added, strict=True))

    def _keys(self, names: Iterable[str]) -> Iterable[str]:
        """An object cannot hold two columns of one name, so a later one gains `_`."""
        keys: dict[str, None] = {}
        for name in names:
            while name in keys or name in self._added:
                name += "_"
            keys[name] = None
        return keys

    def _object(self, row: Any, keys: Iterable[str]) -> dict[str, Any]:
        if not isinstance(row, dict):
            return dict(zip(keys, [*row, *[None] * len(self._own)], strict=False))
        return dict(zip(self._keys(row), row.values(), strict=True)) or dict.fromkeys(keys)


def writer_for(
    name: str, stream: IO[bytes], own: list[str], added: Sequence[str], game: Game,
    marks: Marks | None = None,
) -> Writer:  # fmt: skip
    if name == "jsonl":
        return _JsonLines(stream, own, added)
    return _Separated(stream, own, added, "," if name == "csv" else "\t", game, marks)
