"""Which format a file is in, judged by its contents and never by its name."""

import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

from tictactable._files.bytes import MAX_LINE_LENGTH, BadFile, decoded, peek, unpacked
from tictactable._files.rows.delimited import arff_sheet, text_sheets
from tictactable._files.rows.jsonfile import json_sheets
from tictactable._files.rows.sheet import Sheet
from tictactable._files.rows.xlsx import worksheets

_HEAD = 1 << 17  # characters by which the layout is judged
_OPENING = re.compile(r"(?:(?:```|//)[^\r\n]*[\r\n]+)+")


def readings(
    stream: BinaryIO, worksheet: str | None, advance: Callable[[int], None]
) -> Iterator[list[Sheet]]:
    """Groups of rival readings of the file. The first group in which boards are found is right."""
    chunks, is_gzip = unpacked(stream, advance)
    first, chunks = peek(chunks, _HEAD)
    start = b"".join(first)
    if start.startswith(b"PK\x03\x04"):
        yield from worksheets(chunks, worksheet)
        return
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile("This is an old or encrypted Excel file. Save it as xlsx or CSV.")
    if worksheet is not None:
        raise BadFile("--sheet is for xlsx files, and this is not one.")

    text, encoding = decoded(chunks, start)
    text, size = _unpasted(text), _HEAD
    head, text = peek(text, size)
    if sum(chunk.count("\n") + chunk.count("\r") for chunk in head) < 20:  # very long rows
        head, text = peek(text, size := 2 * MAX_LINE_LENGTH)
    for sheets in _text_readings(head, text, is_whole=sum(map(len, head)) < size):
        prefix = "gzip, " * is_gzip + encoding
        yield [sheet._replace(about=f"{prefix}, {sheet.about}") for sheet in sheets]


def _unpasted(chunks: Iterator[str]) -> Iterator[str]:
    """The text with a Markdown fence around it, or `//` comments above it, made blank lines."""
    held = next(chunks, "")
    if opening := _OPENING.match(held):
        held = re.sub(r"[^\r\n]", "", opening[0]) + held[opening.end() :]
    is_fenced = opening and "```" in opening[0]
    for chunk in chunks:
        if is_fenced and len(chunk) < 100:  # the closing fence may be split
            held += chunk
        else:
            yield held
            held = chunk
    if held := held.rstrip().removesuffix("```") if is_fenced else held:
        yield held


def _text_readings(head: list[str], text: Iterator[str], is_whole: bool) -> Iterator[list[Sheet]]:
    is_json = False
    for sheets in json_sheets(head, text, is_whole):
        is_json = True
        yield sheets
    if not is_json:
        yield [arff] if (arff := arff_sheet(head, text)) else text_sheets(head, text)
