"""Adds the answer to each row of a file of positions."""

from collections.abc import Callable, Sequence

from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import Options
from tictactable._errors import pluralize
from tictactable._files.batch.answer_cache import AnswerCache
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.row_answers import BadRow, RowAnswerer, RowKey
from tictactable._files.batch.row_counts import RowCounts
from tictactable._files.batch.rules import with_rules_checked
from tictactable._files.rows.json_values import to_json
from tictactable._files.rows.row_table import RowTable
from tictactable._files.rows.sheet import RowBlock, is_blank_row
from tictactable._files.rows.writers import Writer
from tictactable._notation.boards import raw_board, split_board

_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's
_MISSING_CELL = "The board has a missing value, which is not an empty cell. Fill it in."


class Analysis:
    """One run of `tictactable analyze`. Call `run`, and then `summary`."""

    def __init__(self, table: RowTable, layout: Layout, options: Options, details: bool) -> None:
        self._table, self._layout = table, layout
        self._answerer = RowAnswerer(layout, options, details)
        self._cache = AnswerCache(self._answerer.answer, is_repeatable(options.level, options.seed))
        self._counts = RowCounts(table.sheet.unit, has_moves=layout.played_column is not None)
        self.own_columns = _own_column_names(table, needed=max(self._answerer.key_places) + 1)
        self.columns = self._answerer.column_names

    @property
    def has_bad_rows(self) -> bool:
        """Return whether any row has an error."""
        return bool(self._counts.bad_lines)

    def run(self, writer: Writer, report_progress: Callable[[], None]) -> None:
        """Write each of the table's rows of data with its result."""
        skip = self._counts.skipped.counter(self._table.sheet.unit)
        blocks = self._table.blocks(skip, self._layout.board, self._is_empty_board)
        for block in with_rules_checked(blocks, self._layout):
            faults = self._faults(block, writer.keeps_any_key)
            block = self._with_even_rows(block)
            results, verdicts = self._cache.results(self._keys(block, faults))
            self._counts.add(block.lines, verdicts)
            writer.write([], results, block)
            report_progress()

    def summary(self) -> str:
        """Return the counts of rows, grades and errors, with advice if one error is common."""
        return self._counts.summary(self._answerer.assumed_x_moves)

    def _faults(self, block: RowBlock, can_write_new_keys: bool) -> dict[int, str]:
        """Return what is wrong with each of a block's malformed rows, by its line."""
        faults = dict(block.faults)
        for line, unknown in block.missing.items():
            if any(place in self._layout.board for place in unknown):
                faults.setdefault(line, _MISSING_CELL)
        for line, new in {} if can_write_new_keys else block.new_keys.items():
            faults[line] = f"The first rows lack these keys, so pass --format jsonl: {to_json(new)}"
        if self._is_uneven(block):
            for line, row in zip(block.lines, block.rows, strict=True):
                if fault := self._length_fault(row):
                    faults.setdefault(line, fault)
        return faults

    def _is_uneven(self, block: RowBlock) -> bool:
        """Return whether some of a block's rows may be longer or shorter than the header."""
        width = len(self.own_columns)
        return block.widths != {width} or width > self._table.own_width

    def _with_even_rows(self, block: RowBlock) -> RowBlock:
        """Return a block in which each row has exactly one cell for each of `own_columns`."""
        if not self._is_uneven(block):
            return block
        width = len(self.own_columns)
        rows = [(row + [""] * width)[:width] for row in block.rows]
        return RowBlock(block.lines, rows, block.values)

    def _keys(self, block: RowBlock, faults: dict[int, str]) -> Sequence[RowKey]:
        """Return the key of each of a block's rows."""
        columns = list(map(block.text_column, self._answerer.key_places))
        keys: Sequence[RowKey] = columns[0]
        if len(columns) > 1:
            keys = list(zip(*columns, strict=True))
        if faults:
            pairs = zip(block.lines, keys, strict=True)
            keys = [BadRow(faults[line]) if line in faults else key for line, key in pairs]
        return keys

    def _is_empty_board(self, row: list[str]) -> bool:
        """Return whether a blank row is the empty board, in a file whose empty cells are blank."""
        board = raw_board(
            [row[at] for at in self._layout.board if at < len(row)], self._layout.game
        )
        return self._layout.blanks_are_empty and bool(split_board(board, self._layout.game, None))

    def _length_fault(self, row: list[str]) -> str | None:
        """Return why a row's length makes it unsafe to read or impossible to write, if it does."""
        board, usual = self._layout.board, self._table.own_width + len(self._table.keys)
        if not is_blank_row(extra := row[len(self.own_columns) :]):
            return f"The row has more cells than the others. Remove or quote: {to_json(extra)}"
        # A cell too few or too many would shift the board's.
        if len(board) > 1 and (len(row) <= max(board) or not is_blank_row(row[usual:])):
            return f"The row has {pluralize(len(row), 'cell')}, where others have {usual}."
        return None


def _own_column_names(table: RowTable, needed: int) -> list[str]:
    """Return a name for each column of the input, up to the last that has a heading or any data."""
    rows = [table.headings, *(row for _, row, _ in table.rows)]
    used = max((nth for row in rows for nth, cell in enumerate(row, 1) if cell.strip()), default=0)
    return list(map(table.title, range(max(min(used, table.own_width + _SPARE_COLUMNS), needed))))
