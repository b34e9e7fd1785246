"""Recognises a file's format by its contents, never by its name, and reads it as sheets."""

import re
from collections.abc import Iterator
from itertools import chain

from tictactable._files.formats.arff import arff_sheet
from tictactable._files.formats.delimited import text_sheets
from tictactable._files.formats.json_rows import json_sheets
from tictactable._files.formats.json_walk import JsonRules
from tictactable._files.formats.parquet import parquet_sheet
from tictactable._files.formats.xlsx import worksheets
from tictactable._files.sheet import Sheet
from tictactable._files.source import HEAD_SIZE, MAX_LINE_LENGTH, BadFile, Source, peek

_FEWEST_HEAD_LINES = 20  # with fewer, the rows are very long, and the head grows
_ZIP_SIGNATURE = b"PK\x03\x04"
_OLD_EXCEL_SIGNATURE = b"\xd0\xcf\x11\xe0"
_PARQUET_SIGNATURE = re.compile(rb"PAR1(?![ -~\t\r\n]{8})")  # but not a heading such as PAR1,PAR2
_FENCE = "```"
_FENCE_OR_COMMENT_LINES = re.compile(r"(?:(?:```|//)[^\r\n]*[\r\n]+)+")
_SHORT_CHUNK = 100  # characters


def read_sheets(source: Source, worksheet: str | None, rules: JsonRules) -> Iterator[list[Sheet]]:
    """Yield the ways to read a file as rows, in groups of alternatives, the likeliest group first.

    The caller uses the first group in which it finds what it is looking for.
    """
    if source.start.startswith(_ZIP_SIGNATURE):
        yield from worksheets(source.chunks, worksheet)
    elif source.start.startswith(_OLD_EXCEL_SIGNATURE):
        raise BadFile("This is an old or encrypted Excel file. Save it as xlsx or CSV.")
    elif worksheet is not None:
        raise BadFile("--sheet is for xlsx files, and this is not one.")
    elif _PARQUET_SIGNATURE.match(source.start):
        yield [parquet_sheet(source)]
    else:
        for sheets in _sheets_in_text(_without_wrapping(source.text()), rules):
            source.named_encoding = source.encoding_name()
            saved_as = ("gzip, " if source.is_gzip else "") + source.named_encoding
            yield [sheet._replace(about=f"{saved_as}, {sheet.about}") for sheet in sheets]


def _sheets_in_text(text: Iterator[str], rules: JsonRules) -> Iterator[list[Sheet]]:
    """Yield the text's sheets as JSON if it is JSON, and otherwise as ARFF or as plain text."""
    size = HEAD_SIZE
    head, text = peek(text, size)
    if sum(chunk.count("\n") + chunk.count("\r") for chunk in head) < _FEWEST_HEAD_LINES:
        size = 2 * MAX_LINE_LENGTH
        head, text = peek(text, size)
    is_json = False
    for sheets in json_sheets(head, text, rules, is_whole=sum(map(len, head)) < size):
        is_json = True
        yield sheets
    if not is_json:
        arff = arff_sheet(head, text)
        yield [arff] if arff else text_sheets(head, text)


def _without_wrapping(chunks: Iterator[str]) -> Iterator[str]:
    """Return the text with blank lines in place of a Markdown fence or opening `//` comments."""
    first = next(chunks, "").removeprefix("\ufeff")  # --encoding utf-8 leaves a byte order mark
    opening = _FENCE_OR_COMMENT_LINES.match(first)
    if opening:
        line_ends = re.sub(r"[^\r\n]", "", opening[0])
        first = line_ends + first[opening.end() :]
    chunks = chain([first], chunks)
    if opening and _FENCE in opening[0]:
        chunks = _without_closing_fence(chunks)
    return (chunk for chunk in chunks if chunk)


def _without_closing_fence(chunks: Iterator[str]) -> Iterator[str]:
    """Yield the text without the Markdown fence at its end."""
    held = ""
    for chunk in chunks:
        if len(chunk) < _SHORT_CHUNK:  # it may be only the end of the fence
            held += chunk
        else:
            yield held
            held = chunk
    yield held.rstrip().removesuffix(_FENCE)
