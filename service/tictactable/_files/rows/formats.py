"""Which format a file is in, judged by its contents and never by its name."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from tictactable._files.bytes import MAX_LINE_LENGTH, BadFile, decoded, peek, unpacked
from tictactable._files.rows.arff import arff_sheet
from tictactable._files.rows.delimited import text_sheets
from tictactable._files.rows.jsonfile import json_sheets
from tictactable._files.rows.parquet import parquet_sheet
from tictactable._files.rows.sheet import Sheet
from tictactable._files.rows.xlsx import worksheets

# Takes the head, the whole text, and whether the head is all of it. Gives nothing but for JSON.
JsonReader = Callable[[list[str], Iterator[str], bool], Iterator[list[Sheet]]]

_HEAD_SIZE = 131_072  # bytes or characters by which the layout is judged
_FEWEST_HEAD_LINES = 20  # with fewer, the rows are very long, and the head grows
_ZIP_SIGNATURE = b"PK\x03\x04"
_OLD_EXCEL_SIGNATURE = b"\xd0\xcf\x11\xe0"
_PARQUET_SIGNATURE = re.compile(rb"PAR1(?![ -~\t\r\n]{8})")  # unlike a heading, no text follows
_FENCE = "```"
_FENCE_OR_COMMENT_LINES = re.compile(r"(?:(?:```|//)[^\r\n]*[\r\n]+)+")
_SHORT_CHUNK = 100  # characters


def rival_sheets(
    chunks: Iterator[bytes], worksheet: str | None, read_json: JsonReader = json_sheets
) -> Iterator[list[Sheet]]:
    """Groups of rival readings of a file. The first group that has what is sought is right."""
    chunks, is_gzip = unpacked(chunks)
    head, chunks = peek(chunks, _HEAD_SIZE)
    start = b"".join(head)
    if start.startswith(_ZIP_SIGNATURE):
        yield from worksheets(chunks, worksheet)
        return
    if start.startswith(_OLD_EXCEL_SIGNATURE):
        raise BadFile("This is an old or encrypted Excel file. Save it as xlsx or CSV.")
    if worksheet is not None:
        raise BadFile("--sheet is for xlsx files, and this is not one.")
    if _PARQUET_SIGNATURE.match(start):
        yield [parquet_sheet(chunks)]
        return

    text, encoding = decoded(chunks, start)
    saved_as = f"gzip, {encoding}" if is_gzip else encoding
    for sheets in _rivals_in_text(_unpasted(text), read_json):
        yield [sheet._replace(about=f"{saved_as}, {sheet.about}") for sheet in sheets]


def _rivals_in_text(text: Iterator[str], read_json: JsonReader) -> Iterator[list[Sheet]]:
    size = _HEAD_SIZE
    head, text = peek(text, size)
    if sum(chunk.count("\n") + chunk.count("\r") for chunk in head) < _FEWEST_HEAD_LINES:
        size = 2 * MAX_LINE_LENGTH
        head, text = peek(text, size)
    is_json = False
    for sheets in read_json(head, text, sum(map(len, head)) < size):
        is_json = True
        yield sheets
    if not is_json:
        arff = arff_sheet(head, text)
        yield [arff] if arff else text_sheets(head, text)


def _unpasted(chunks: Iterator[str]) -> Iterator[str]:
    """The text with a Markdown fence around it, or `//` comments above it, made blank lines."""
    first = next(chunks, "")
    opening = _FENCE_OR_COMMENT_LINES.match(first)
    if opening:
        line_ends = re.sub(r"[^\r\n]", "", opening[0])
        first = line_ends + first[opening.end() :]
    chunks = chain([first], chunks)
    if opening and _FENCE in opening[0]:
        chunks = _without_closing_fence(chunks)
    return (chunk for chunk in chunks if chunk)


def _without_closing_fence(chunks: Iterator[str]) -> Iterator[str]:
    held = ""
    for chunk in chunks:
        if len(chunk) < _SHORT_CHUNK:  # it may be only the end of the fence
            held += chunk
        else:
            yield held
            held = chunk
    yield held.rstrip().removesuffix(_FENCE)
