"""A sheet with its header: the names of its columns, and the rows that hold its data."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from tictactable._errors import TooLarge, join_words, quote
from tictactable._files.rows.formats import read_sheets
from tictactable._files.rows.header import Header, find_header
from tictactable._files.rows.json_values import cell_text, flatten, listed_objects
from tictactable._files.rows.sheet import (
    MAX_COLUMNS,
    TOO_WIDE,
    DataRow,
    RowBlock,
    Sheet,
    Subject,
    cell_at,
    data_rows,
)
from tictactable._files.rows.skipped import RowFilter, RowTest, Skip, ignore_skips
from tictactable._files.rows.source import BadFile, Source

_HEADINGS_SHOWN = 12
_LONGEST_ENDING = 200  # characters of a key, by which an option may name it
_COLUMN_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")


@dataclass(eq=False)
class RowTable:
    """A sheet's rows of data. Columns are indexes from 0."""

    sheet: Sheet
    subject: Subject
    header: Header
    # A column whose cells are lists of objects. Each object becomes a row of its own.
    nested: int | None = None
    keys: tuple[str, ...] = ()  # of those objects, and then `late_keys`; they follow the others
    late_keys: tuple[str, ...] = ()  # that options name, and that only later rows can have

    @property
    def own_width(self) -> int:
        """Return how many columns the sheet itself has."""
        return max(len(self.header.headings), self.header.width)

    @cached_property
    def rows(self) -> list[DataRow]:
        """Return the first rows of data, from which the layout is found."""
        rows = RowFilter(self.sheet, self.header, self.subject)
        blocks = rows.data(self.sheet.head, ignore_skips)
        return list(data_rows(map(self._with_keys, blocks)))

    @cached_property
    def headings(self) -> list[str]:
        """Return a heading for each column of the first rows. It is blank if there is none."""
        headings = self.header.headings + [""] * (self.own_width - len(self.header.headings))
        widest = min(max((len(row) for _, row, _ in self.rows), default=0), MAX_COLUMNS)
        return headings + (list(self.keys) or [""] * (widest - len(headings)))

    def unnested(self, place: int) -> "RowTable":
        """Return this table with a row for each object that a column lists."""
        table = replace(self, nested=place)
        objects = chain.from_iterable(table._objects(row) for _, row, _ in self.rows)
        return replace(table, keys=tuple(dict.fromkeys(chain.from_iterable(objects)))[:MAX_COLUMNS])

    def expecting(self, names: Iterable[str]) -> "RowTable":
        """Return this table with a column for each name that may be a key of later rows only."""
        has_keys = self.nested is not None or self.sheet.has_keys
        absent = tuple(name for name in names if self.find(name) is None)
        may_come = absent and has_keys and not self.sheet.is_whole
        return replace(self, keys=self.keys + absent, late_keys=absent) if may_come else self

    def blocks(
        self, skip: Skip, first_checked: Sequence[int] = (), is_data: RowTest | None = None
    ) -> Iterator[RowBlock]:
        """Yield all the rows of data. See `RowFilter` for the arguments.

        A key that would change the layout must not first appear after the first rows.
        """
        rows = RowFilter(self.sheet, self.header, self.subject, first_checked, is_data)
        unseen = list(map(self.headings.index, self.late_keys))
        for block in map(self._with_keys, rows.data(self.sheet.blocks, skip)):
            for line, keys in block.new_keys.items():
                for key in keys:
                    self.subject.check_new_key(key, f"{self.sheet.unit} {line:,}")
            unseen = [at for at in unseen if not any(cell_at(row, at) for row in block.rows)]
            yield block
        if unseen:
            raise BadFile(f"No row has the key {quote(self.headings[unseen[0]])}. Check its name.")

    def _objects(self, row: list[str]) -> list[dict[str, object]]:
        """Return the objects in a row's nested column, with keys such as `moves.row`."""
        if self.nested is None:
            return [{}]
        name = cell_at(self.header.headings, self.nested).strip() or f"column_{self.nested + 1}"
        return [flatten({name: each}) for each in listed_objects(cell_at(row, self.nested))]

    def _with_keys(self, block: RowBlock) -> RowBlock:
        """Return a block with a cell for each of `keys`. A row that lists no objects gets none."""
        if not self.keys:
            return block
        lines, rows, new_keys, known = [], [], {}, set(self.keys)
        for line, row in zip(block.lines, block.rows, strict=True):
            own = [cell_at(row, place) for place in range(self.own_width)]
            objects = [block.new_keys.get(line, {}) | each for each in self._objects(row)]
            rows += [own + [cell_text(o.get(key)) for key in self.keys] for o in objects] or [own]
            lines += [line] * max(len(objects), 1)
            if others := {key: o[key] for o in objects for key in o if key not in known}:
                new_keys[line] = others
        values = block.values if self.nested is None else None
        return RowBlock(lines, rows, values, block.faults, block.missing, new_keys)

    def find(self, text: str) -> range | None:
        """Return the columns that a text names: by heading, by number, or as in `2-10`."""
        for ends in ([text], text.split("-", 1)):  # a heading may have a dash in it
            first, last = self._place(ends[0]), self._place(ends[-1])
            if first is not None and last is not None and 0 <= first <= last < len(self.headings):
                return range(first, last + 1)
        return None

    def span(self, option: str, text: str) -> range:
        """Return the columns that an option names, or else raise an error."""
        if span := self.find(text):
            return span
        first_row = self.headings if any(self.headings) or not self.rows else self.rows[0][1]
        shown = join_words(map(quote, first_row[:_HEADINGS_SHOWN] or [""]))
        raise BadFile(
            f"{option} {quote(text)} names no column. Give a heading, or a number from 1 to "
            f"{len(self.headings)}. The first row has {shown}."
        )

    def _place(self, name: str) -> int | None:
        """Return the column that a number, a heading or the last part of a key names."""
        if _COLUMN_NUMBER.fullmatch(name):
            return int(name) - 1
        return self._places_by_name.get(name.strip().casefold())

    @cached_property
    def _places_by_name(self) -> dict[str, int]:
        """Return the first column that has each heading, or else each ending of a nested key."""
        headings = [each.strip().casefold() for each in self.headings]
        places: dict[str, int] = {}
        for place, heading in enumerate(headings):
            places.setdefault(heading, place)
        for place, heading in enumerate(headings):
            for dot in re.finditer(r"\.", heading[-_LONGEST_ENDING:]):
                places.setdefault(dot.string[dot.end() :], place)
        return places

    def name(self, places: Sequence[int]) -> str:
        """Return a column or a run as an option names it, such as `moves`, `3` or `2-10`."""
        if len(places) > 1:
            return f"{min(places) + 1}-{max(places) + 1}"
        heading = self.headings[places[0]].strip()
        is_plain = re.fullmatch(r"[^\W\d][\w. ]{0,39}", heading)
        return heading if is_plain and self._place(heading) == places[0] else str(places[0] + 1)

    def title(self, place: int) -> str:
        """Return the name that a column has in results: its heading, or such as `column_3`."""
        heading = self.headings[place]
        if self.nested is not None and place >= self.own_width:
            return heading.removeprefix(f"{self.title(self.nested)}.")
        return heading if heading.strip() else f"column_{place + 1}"

    def describe(self) -> list[str]:
        """Return the phrases of the `Found` line that give the format, titles and header."""
        unit, header = self.sheet.unit, self.header
        if self.sheet.names:
            return [self.sheet.about]
        titles = [f"a title on {unit} {join_words(header.titles)}"] if header.titles else []
        place = f"the header on {unit} {header.line}" if header.line else "no header"
        return [self.sheet.about, *titles, place]


def read_tables(source: Source, worksheet: str | None, subject: Subject) -> Iterator[RowTable]:
    """Yield the ways to read a file as a table, in a fixed order.

    If some separators give a header with a heading for each column, the others are left out.
    """
    for sheets in read_sheets(source, worksheet, subject):
        tables = [RowTable(sheet, subject, find_header(sheet, subject)) for sheet in sheets]
        tables = list(filter(_has_full_header, tables)) or tables
        if tables[0].own_width > MAX_COLUMNS:
            raise TooLarge(TOO_WIDE)
        yield from tables


def _has_full_header(table: RowTable) -> bool:
    """Return whether each of several columns has a heading. Between spaces, one must be known."""
    headings = table.header.headings
    is_known = bool(table.rows) and any(map(table.subject.is_heading, headings))
    is_sure = is_known or not table.sheet.is_split_at_spaces
    return len(headings) == table.header.width > 1 and is_sure
