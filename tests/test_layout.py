"""The packages are floors, and imports point downward."""

import ast
import sys
from importlib.util import resolve_name

from support import ROOT

SOURCE = ROOT / "service"
FLOORS = [  # from the ground up
    {"_errors", "_memo", "_atomic", "_version"},
    {"_games"},
    {"_reading"},
    {"_table"},
    {"_answers"},
    {"_files"},
    {"_js"},
    {"_web"},
    {"__init__"},
    {"_cli"},
    {"__main__"},
]
HEIGHT = {name: height for height, floor in enumerate(FLOORS) for name in floor}


def imports_of(path):
    """The full name of all that a file imports, inside functions too."""
    package = ".".join(path.parent.relative_to(SOURCE).parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def floor_of(name):
    """`_table` for `tictactable._table.lookup`, and None for what is not ours."""
    top, _, rest = name.partition(".")
    if top != "tictactable":
        return None
    floor = rest.partition(".")[0]
    return floor if floor in HEIGHT else "__init__"


def module_of(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts)


FILES = sorted((SOURCE / "tictactable").rglob("*.py"))
IMPORTS = [(module_of(path), name) for path in FILES for name in imports_of(path)]


def test_every_module_has_a_floor():
    assert {module_of(path).split(".")[1] for path in FILES} == set(HEIGHT)


def test_imports_point_downward():
    ours = [(module, name) for module, name in IMPORTS if floor_of(name)]
    assert ours
    for module, name in ours:
        assert HEIGHT[floor_of(name)] <= HEIGHT[floor_of(module)], f"{module} imports {name}"


def test_the_rules_and_reading_use_only_the_standard_library():
    allowed = {"tictactable", *sys.stdlib_module_names}
    for module, name in IMPORTS:
        if HEIGHT[floor_of(module)] <= HEIGHT["_reading"]:
            assert name.partition(".")[0] in allowed, f"{module} imports {name}"


def test_nothing_above_the_rules_imports_a_kind_of_game():
    inner_modules = {path.stem for path in FILES if path.parent.name == "_games"}
    for module, name in IMPORTS:
        if name.startswith("tictactable._games.") and floor_of(module) != "_games":
            assert name.split(".")[2] not in inner_modules, f"{module} imports {name}"
