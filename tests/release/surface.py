"""What a program can see of tictactable. `python surface.py` prints it as `5392b01.json` has it."""

import dataclasses
import hashlib
import inspect
import json
from itertools import product

import tictactable
from tictactable._cli import main

EVERY_BOARD = ["".join(cells) for cells in product("XO.", repeat=9)]
LEVELS = ["perfect", "ruthless", "hard", "medium", "easy", "random", "danbot"]
QUESTIONS = {
    "3x3": {},
    "3x3, O first": {"first": "O"},
    "3x3, O to move": {"turn": "O"},
    "3x3-misere": {"game": "3x3-misere"},
    "3x3-misere, hard": {"game": "3x3-misere", "level": "hard"},
    **{f"3x3, {level}": {"level": level} for level in LEVELS},
}


def parameters(function):
    """Each parameter's name, kind and default, in order."""
    return [
        [
            each.name,
            each.kind.name,
            "required" if each.default is each.empty else repr(each.default),
        ]
        for each in inspect.signature(function).parameters.values()
    ]


def signatures():
    public = {name: getattr(tictactable, name) for name in tictactable.__all__}
    return {
        name: parameters(value)
        for name, value in public.items()
        if inspect.isfunction(value) or dataclasses.is_dataclass(value)
    }


def errors():
    public = {name: getattr(tictactable, name) for name in tictactable.__all__}
    return {
        name: [getattr(value, "code", None), issubclass(value, ValueError)]
        for name, value in public.items()
        if inspect.isclass(value) and issubclass(value, tictactable.Error)
    }


def options():
    """For each command, whether each option is a flag, and the words that it may take."""
    return {
        name: {
            spelling: [option.is_flag, sorted(getattr(option.type, "choices", []))]
            for option in command.params
            for spelling in option.opts
            if spelling.startswith("--")
        }
        for name, command in main.commands.items()
    }


def check_signature(name, released):
    """Assert that every call that the released signature allowed still means the same."""
    now = signatures()[name]
    positional = [each[:2] for each in released if each[1] != "KEYWORD_ONLY"]
    assert [each[:2] for each in now[: len(positional)]] == positional
    defaults = {parameter: default for parameter, _, default in now}
    for parameter, _, default in released:
        assert default in (defaults.pop(parameter), "required")
    assert "required" not in defaults.values()


def check_options(command, released):
    """Assert that the command still takes each released option, with each of its choices."""
    now = options()[command]
    for option, (is_flag, choices) in released.items():
        assert now[option][0] == is_flag
        assert set(choices) <= set(now[option][1])
        assert choices or not now[option][1]


def routes():
    return sorted(
        f"{method} {rule.rule}"
        for rule in tictactable.create_app().url_map.iter_rules()
        for method in rule.methods
    )


def digest(question):
    """Of the answer or error code for every 3x3 board. A level gets a new seed for each board."""
    hashed = hashlib.sha256()
    for nth, board in enumerate(EVERY_BOARD):
        seed = pow(nth, 5, 2**53) if "level" in question else None
        try:
            found = tictactable.analyze(board, seed=seed, **question).to_dict()
        except tictactable.Error as error:
            found = error.code
        hashed.update(json.dumps(found).encode())
    return hashed.hexdigest()


if __name__ == "__main__":
    surface = {
        "names": tictactable.__all__,
        "signatures": signatures(),
        "errors": errors(),
        "options": options(),
        "routes": routes(),
        "digests": {name: digest(question) for name, question in QUESTIONS.items()},
    }
    parts = []
    for name, part in surface.items():
        if isinstance(part, dict):
            lines = [f"    {json.dumps(key)}: {json.dumps(part[key])}" for key in part]
            parts.append(f'  "{name}": {{\n' + ",\n".join(lines) + "\n  }")
        else:
            parts.append(f'  "{name}": {json.dumps(part)}')
    print("{\n" + ",\n".join(parts) + "\n}")
