"""The errors that a user can meet, and helpers for writing their messages."""

import reprlib
from collections.abc import Iterable
from typing import Any, ClassVar, Literal, NamedTuple

_HUGE_BITS = 2_000
_CONTROLS = [code for code in [*range(32), *range(127, 160)] if chr(code) not in "\t\n"]
_RAW_BYTES = range(0xDC80, 0xDD00)  # how Python holds the bytes of a file's name that are not text
_ESCAPES = {code: f"\\u{code:04x}" for code in [*_CONTROLS, *_RAW_BYTES]}

MoveProblem = Literal["no_move", "off_board", "not_allowed", "out_of_turn", "game_over"]
BoardProblem = Literal[
    "uneven_marks",
    "too_many_marks",
    "both_have_lines",
    "separate_lines",
    "moved_after_end",
    "wrong_first",
    "wrong_turn",
    "first_needed",
]


class Parameter(NamedTuple):
    """A parameter that an error message mentions, with the value that it advises, if any."""

    name: str
    value: object = None
    option: str = ""  # its name on the command line, if that is another

    def __str__(self) -> str:
        return self.name if self.value is None else f"{self.name}={self.value}"

    def with_options(self) -> str:
        """Return the parameter as the command line spells it, such as `--first O`."""
        option = "--" + (self.option or self.name.replace("_", "-"))
        return option if self.value is None else f"{option} {self.value}"


class Aside(NamedTuple):
    """A part of a message that helps a programmer, and what a player is shown in its place."""

    text: str
    for_player: str = ""

    def __str__(self) -> str:
        return self.text


class Error(Exception):
    """The base of all tictactable errors. `code` is stable; the message may be reworded."""

    code: ClassVar[str]

    def __init__(self, *parts: object) -> None:
        """Build the message from text, any `Parameter` that it mentions, and any error it wraps."""
        super().__init__("".join(map(str, parts)))
        self.parts = parts

    def append(self, text: str) -> None:
        """Add text to the end of the message."""
        self.parts += (text,)
        self.args = (f"{self}{text}",)

    def with_options(self) -> str:
        """Return the message for the command line, where `first=O` is written `--first O`."""
        return "".join(
            part.with_options() if isinstance(part, Parameter | Error) else str(part)
            for part in self.parts
        )

    def for_player(self) -> str:
        """Return the message as a player is shown it."""
        return "".join(p.for_player if isinstance(p, Aside) else str(p) for p in self.parts)

    def details(self) -> dict[str, Any]:
        """Return what a program needs, besides the code, to write a message of its own."""
        return {}

    def with_code(self) -> str:
        """Return `code: message`, as the error column of a result file has it."""
        return f"{self.code}: {self.with_options()}"


class BadParameter(Error, ValueError):
    """A parameter is missing, malformed, contradictory or unknown."""

    code = "bad_parameter"


class MissingTurn(BadParameter):
    """The counts of marks cannot tell who moves, and no turn was given."""


class BadOrder(BadParameter):
    """The order of the marks is wrong, or is needed and was not given."""


class BadBoard(Error, ValueError):
    """The input is not a board of this game."""

    code = "bad_board"


class ImpossibleBoard(Error, ValueError):
    """The input is a board, but no game reaches it."""

    code = "impossible_board"

    def __init__(self, *parts: object, problem: BoardProblem | None = None) -> None:
        """Build the error. `problem` names its cause in one word."""
        super().__init__(*parts)
        self.problem = problem

    def details(self) -> dict[str, Any]:
        """Return the `problem`, which is the word for why no game reaches the board."""
        return {"problem": self.problem}


class BadMove(Error, ValueError):
    """A move is unreadable, illegal, out of turn or after the end, or a bot failed to give one."""

    code = "bad_move"
    problem: MoveProblem  # the cause, in one word
    index: int | None  # the cell that the move names, if the board has it

    def __init__(
        self, *parts: object, problem: MoveProblem = "no_move", index: int | None = None
    ) -> None:
        """Build the error. One that wraps another `BadMove` takes its `problem` and `index`."""
        super().__init__(*parts)
        self.problem, self.index = problem, index
        for part in parts:
            if isinstance(part, BadMove):
                self.problem, self.index = part.problem, part.index

    def details(self) -> dict[str, Any]:
        """Return the `problem` with the move, and the `index` of the cell that it names."""
        return {"problem": self.problem, "index": self.index}


class TooLarge(Error, ValueError):
    """The input is past a documented limit."""

    code = "too_large"


class NoTable(Error):
    """The game is valid, but its table is not built."""

    code = "no_table"


class BadTable(Error):
    """The table file is damaged, or of a newer format."""

    code = "bad_table"


class _ShortRepr(reprlib.Repr):
    """A `repr` that shortens long values."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 2  # of nested lists

    def repr_int(self, x: int, level: int) -> str:
        """Describe a huge integer in words, since Python refuses to print one."""
        return "a huge number" if x.bit_length() > _HUGE_BITS else super().repr_int(x, level)


def quote(value: object) -> str:
    """Return a user's value for a message: shortened, on one line, with no control characters."""
    return " ".join(_ShortRepr().repr(value).splitlines())


def printable(text: str) -> str:
    """Return a user's text with a space in place of each control character."""
    return "".join([each if each.isprintable() else " " for each in text])


def escape_controls(text: str) -> str:
    """Return the text with an escape in place of each character that a terminal would obey.

    Tabs and newlines stay as they are. The escapes are valid in JSON too.
    """
    return text.translate(_ESCAPES)


def join_words(items: Iterable[object], word: str = "and") -> str:
    """Join the items as in a sentence: `1, 2 and 3`."""
    *most, final = map(str, items)
    return f"{', '.join(most)} {word} {final}" if most else final


def alternatives(parameters: Iterable[Parameter]) -> list[str | Parameter]:
    """Return the pieces of a message that offers a choice: `a=1, a=2 or a=3`."""
    parts: list[str | Parameter] = []
    for parameter in parameters:
        parts += [", ", parameter]
    if len(parts) > 2:
        parts[-2] = " or "
    return parts[1:]


def pluralize(number: int, noun: str, plural: str = "") -> str:
    """Return the number with its noun in the right form: `1 mark`, `2 marks`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"
