"""Writing rows: the input's own columns, then the added ones."""

import gzip
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import islice, zip_longest
from pathlib import Path
from typing import IO, Any

from tictactable._atomic import replacing
from tictactable._files.bytes import BadFile
from tictactable._files.rows.jsontext import to_json
from tictactable._files.rows.sheet import Block
from tictactable._games import Game
from tictactable._memo import remembered
from tictactable._reading.boards import fitting_cuts, readings
from tictactable._reading.symbols import USUAL_NUMBERINGS, Marks

BY_SUFFIX = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".txt": "csv",
    ".parquet": "parquet",
}

_GZIP_LEVEL = 6  # the gzip command's own
_REMEMBERED_CELLS = 16_384
_REMEMBERED_LISTS = 65_536  # every set of moves on 4x4
_FORMULA_SIGNS = "-=+@＝＋－＠"
_FORMULA = re.compile(rf"[\t\r]|\s*[{_FORMULA_SIGNS}]")
_NUMBER = r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?%?"
_HARMLESS = re.compile(rf"{_NUMBER}|-[-xoXO]*|")  # a number, marks among dashes, or nothing
_SPECIAL = '"\n\r\t' + _FORMULA_SIGNS  # with none of these or a separator, a cell needs no care
_OTHER_SEPARATORS = re.compile("[;,\t]")

_to_json = partial(to_json, is_strict=True)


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
            with gzip.GzipFile(
                filename="", mode="wb", compresslevel=_GZIP_LEVEL, fileobj=file, mtime=0
            ) as packed:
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
    """Added values are encoded apart from their row, so that rows with one board can share them.

    With columns of the input's own, call `write`. With none, `send` what `encode` gives.
    """

    keeps_any_key = False  # whether a row may have keys that the first rows lacked

    def __init__(self, stream: IO[bytes], own: list[str], added: Sequence[str]) -> None:
        self._stream = stream
        self._own = own
        self._added = _free_names(added, own)

    @abstractmethod
    def encode(self, added: Sequence[Any]) -> str:
        """One row's added values, as text."""

    def encode_columns(self, columns: Sequence[Sequence[Any]]) -> list[str]:
        """`encode` for many rows, which come as columns."""
        return list(map(self.encode, zip(*columns, strict=True)))

    @abstractmethod
    def piece(self, start: int, values: Sequence[Any]) -> str:
        """Some added values, from the column at `start` on. A row is its pieces, end to end."""

    @abstractmethod
    def write(self, block: Block, encoded: list[str]) -> None:
        """One or more rows of even width, each followed by its added values."""

    def send(self, lines: Iterable[str]) -> None:
        """One or more whole lines."""
        self._stream.write(("\n".join(lines) + "\n").encode(errors="backslashreplace"))

    def finish(self) -> None:  # noqa: B027 - only some formats have an end
        """Call it after the last row."""


class _Separated(Writer):
    """CSV or TSV. Few cells need quoting or guarding, so many are checked at once."""

    def __init__(
        self,
        stream: IO[bytes],
        own: list[str],
        added: Sequence[str],
        separator: str,
        is_board: Callable[[str], bool],
    ) -> None:
        super().__init__(stream, own, added)
        self._separator = separator
        self._is_board = is_board
        self._special = _SPECIAL.replace(separator, "")
        self._needs_quotes = re.compile(f'["\\n\\r{separator}]').search
        self._remembered_cell = remembered(_REMEMBERED_CELLS)(self._cell)
        self.send([separator.join(map(self._cell, self._own + self._added))])

    def encode(self, added: Sequence[Any]) -> str:
        return self._separator.join(self._cells([_as_cell(value) for value in added]))

    def encode_columns(self, columns: Sequence[Sequence[Any]]) -> list[str]:
        cells = [self._cells(_as_cells(column)) for column in columns]
        return list(map(self._separator.join, zip(*cells, strict=True)))

    def piece(self, start: int, values: Sequence[Any]) -> str:
        text = self._separator.join(map(self._cell, map(_as_cell, values)))
        return self._separator + text if start else text

    def write(self, block: Block, encoded: list[str]) -> None:
        join = self._separator.join
        lines = list(map(join, block.rows))
        separators = len(lines) * (len(self._own) - 1)
        if not self._is_plain("".join(lines), separators):
            columns = map(self._cells, zip(*block.rows, strict=True))
            lines = list(map(join, zip(*columns, strict=True)))
        self.send(map(join, zip(lines, encoded, strict=True)))

    def _is_plain(self, text: str, separators: int = 0) -> bool:
        """Whether the cells that were joined into this text can all be written as they are."""
        has_special = any(character in text for character in self._special)
        return not has_special and text.count(self._separator) == separators

    def _cells(self, texts: Sequence[str]) -> Iterable[str]:
        return texts if self._is_plain("".join(texts)) else map(self._remembered_cell, texts)

    def _cell(self, text: str) -> str:
        """A cell that a spreadsheet would run gets an apostrophe, which keeps it text.

        One that it would run a part of, if it split at another separator, gets quotes.
        """
        if _is_formula(text) and not self._is_board(text):
            text = "'" + text
        hides_formula = any(map(_is_formula, _OTHER_SEPARATORS.split(text)[1:]))
        if hides_formula or self._needs_quotes(text):
            text = '"' + text.replace('"', '""') + '"'
        return text


def _is_formula(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _HARMLESS.fullmatch(text.strip())


def _as_cell(value: object) -> str:
    if isinstance(value, tuple):
        return _spaced(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)


@lru_cache(_REMEMBERED_LISTS)
def _spaced(moves: tuple[object, ...]) -> str:
    return " ".join(map(str, moves))


def _as_cells(column: Sequence[Any]) -> Sequence[str]:
    kinds = set(map(type, column))
    if kinds == {str}:
        return column
    if kinds == {tuple}:
        return list(map(_spaced, column))
    texts = {value: _as_cell(value) for value in set(column)}
    return list(map(texts.__getitem__, column))


def _is_board(game: Game, marks: Marks | None, text: str) -> bool:
    cuts = fitting_cuts(text, game, marks)
    return any(readings(cuts, each) for each in (marks, None, *USUAL_NUMBERINGS))


class JsonLines(Writer):
    keeps_any_key = True

    def encode(self, added: Sequence[Any]) -> str:
        return _to_json(dict(zip(self._added, added, strict=True)))

    def piece(self, start: int, values: Sequence[Any]) -> str:
        members = _to_json(dict(zip(self._added[start:], values, strict=False)))[1:-1]
        is_last = start + len(values) == len(self._added)
        return (", " if start else "{") + members + ("}" if is_last else "")

    def write(self, block: Block, encoded: list[str]) -> None:
        keys = self._keys(self._own)
        objects = (_to_json(self._object(row, keys)) for row in block.values or block.rows)
        self.send(
            f"{own.removesuffix('}')}, {added.removeprefix('{')}"  # two objects made one
            for own, added in zip(objects, encoded, strict=True)
        )

    def _keys(self, names: Iterable[str]) -> list[str]:
        """An object cannot hold two columns of one name, so a later one gains `_`."""
        keys: dict[str, None] = {}  # a set that keeps its order
        for name in names:
            while name in keys or name in self._added:
                name += "_"
            keys[name] = None
        return list(keys)

    def _object(self, row: list[Any] | dict[str, Any], keys: list[str]) -> dict[str, Any]:
        """An object keeps its own keys. A list, or an empty object, gets the file's."""
        if isinstance(row, dict) and row:
            return dict(zip(self._keys(row), row.values(), strict=True))
        return dict(zip_longest(keys, islice(row, len(keys))))


def writer_for(
    format_name: str,
    stream: IO[bytes],
    own: list[str],
    added: Sequence[str],
    game: Game,
    marks: Marks | None = None,
) -> Writer:
    """`own` and `added` name the columns. `game` and `marks` tell a board from a formula."""
    if format_name == "parquet":
        from tictactable._files.parquet import Parquet  # which needs PyArrow

        return Parquet(stream, own, added)
    if format_name == "jsonl":
        return JsonLines(stream, own, added)
    separator = "," if format_name == "csv" else "\t"
    return _Separated(stream, own, added, separator, is_board=partial(_is_board, game, marks))
