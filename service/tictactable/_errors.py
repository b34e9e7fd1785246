"""Every error that a user can meet, and the helpers that word them."""

import reprlib
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

_HUGE_BITS = 2_000


class Setting(NamedTuple):
    """A parameter that a message names, with the value to give it if there is one."""

    name: str
    value: object = None

    def __str__(self) -> str:
        return self.name if self.value is None else f"{self.name}={self.value}"

    def as_option(self) -> str:
        """As the command line spells it."""
        return f"--{self.name}" if self.value is None else f"--{self.name} {self.value}"


class Error(Exception):
    """The base of all tictactable errors. `code` is stable; the message may be reworded."""

    code: ClassVar[str]

    def __init__(self, *parts: object) -> None:
        """The message comes in parts: text, and a `Setting` wherever it names a parameter."""
        super().__init__("".join(map(str, parts)))
        self.parts = parts

    def with_options(self) -> str:
        """The message for the command line, where `first=O` is `--first O`."""
        return "".join(
            part.as_option() if isinstance(part, Setting) else str(part) for part in self.parts
        )

    def to_dict(self) -> dict[str, dict[str, str]]:
        """The error as the service sends it."""
        return {"error": {"code": self.code, "message": str(self)}}


class BadParameter(Error, ValueError):
    """A parameter is missing, malformed, contradictory or unknown."""

    code = "bad_parameter"


class BadBoard(Error, ValueError):
    """The input is not a board of this game."""

    code = "bad_board"


class ImpossibleBoard(Error, ValueError):
    """The input is a board, but no game reaches it."""

    code = "impossible_board"


class BadMove(Error, ValueError):
    """A move is on a taken or missing cell, or comes after the end."""

    code = "bad_move"


class TooLarge(Error, ValueError):
    """The input is past a documented limit."""

    code = "too_large"


class NoTable(Error):
    """The game is valid, but its table is not built."""

    code = "no_table"


class BadTable(Error):
    """The table file is damaged, or of a newer format."""

    code = "bad_table"


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        """Python refuses to print a number of thousands of digits."""
        return "a huge number" if x.bit_length() > _HUGE_BITS else super().repr_int(x, level)


def quote(value: object) -> str:
    """A user's value as a message may show it: short, on one line, with no control characters."""
    return " ".join(_Brief().repr(value).splitlines())


def described(error: BaseException) -> str:
    """What a user's own code raised, on one line."""
    return f"{type(error).__name__}: {' '.join(str(error).split())}"


def listed(items: Iterable[object], word: str = "and") -> str:
    """`1, 2 and 3`."""
    *most, final = map(str, items)
    return f"{', '.join(most)} {word} {final}" if most else final


def either(settings: Iterable[Setting]) -> list[str | Setting]:
    """`a=1, a=2 or a=3`, as parts of a message."""
    parts: list[str | Setting] = []
    for setting in settings:
        parts += [", ", setting]
    if len(parts) > 2:
        parts[-2] = " or "
    return parts[1:]


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 mark`, `2 marks`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"
