"""The packages import in one direction, and the core stands without the tools."""

import ast
import sys
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from support import ROOT, run

SOURCE = ROOT / "service"
HELPERS = ["_version", "_errors", "_memo", "_atomic"]
CORE = [*HELPERS, "_games", "_notation", "_table", "_answers", "_js", "_web"]
FILE_TOOLS = ["_files", "_files.rows", "_files.batch", "_files.layout"]
TOOLS = ["_arrays", *FILE_TOOLS, "_audit", "_cli"]
ORDER = [*CORE, *TOOLS, "__init__", "__main__"]  # each may import only from those before it


def module_of(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


FILES = {module_of(path): path for path in sorted((SOURCE / "tictactable").rglob("*.py"))}
TREES = {module: ast.parse(path.read_text("utf-8")) for module, path in FILES.items()}


def imports_of(module):
    """Yield each module that a module imports, inside functions too."""
    package = ".".join(FILES[module].parent.relative_to(SOURCE).parts)
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{base}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else base for name in names)


IMPORTS = [(module, name) for module in FILES for name in imports_of(module)]
OUR_IMPORTS = [(module, name) for module, name in IMPORTS if name in FILES]


def package_of(module):
    """Return `_table` for `tictactable._table.lookup`, and `_files.rows` for a module in that."""
    parts = module.split(".")[1:] or ["__init__"]
    return ".".join(parts[:2]) if parts[0] == "_files" else parts[0]


def find_circle(edges):
    sorter = TopologicalSorter()
    for importer, imported in edges:
        if importer != imported:
            sorter.add(importer, imported)
    try:
        sorter.prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_each_package_imports_only_from_those_before_it():
    assert set(map(package_of, FILES)) == set(ORDER)
    assert OUR_IMPORTS
    for module, name in OUR_IMPORTS:
        assert ORDER.index(package_of(name)) <= ORDER.index(package_of(module)), (module, name)


def test_rows_know_nothing_of_the_game():
    pairs = [tuple(map(package_of, pair)) for pair in OUR_IMPORTS]
    imported = {imported for importer, imported in pairs if importer == "_files.rows"}
    assert imported <= {"_files.rows", *HELPERS}


@pytest.mark.parametrize("depth", [3, 4, 5], ids=["packages", "folders", "modules"])
def test_there_is_no_circle_of_imports(depth):
    """Below depth 5, a folder within a package counts as one module."""
    assert find_circle([("a", "b"), ("b", "c"), ("c", "a")])
    edges = [[".".join(name.split(".")[:depth]) for name in pair] for pair in OUR_IMPORTS]
    assert find_circle(edges) is None


def test_the_service_loads_none_of_the_tools():
    program = (
        "import sys, tictactable; client = tictactable.create_app().test_client();"
        "print(client.get('/move?moves=4,0').status_code, *sys.modules)"
    )
    status, *modules = run("-c", program, command=[sys.executable]).stdout.split()
    loaded = {package_of(name) for name in modules if name in FILES}
    assert (status, "_web" in loaded, "numpy" in modules) == ("200", True, False)
    assert loaded.isdisjoint(TOOLS)


def test_the_rules_and_the_notation_use_only_the_standard_library():
    allowed = {"tictactable", *sys.stdlib_module_names}
    for module, name in IMPORTS:
        converts_arrays = (module, name) == ("tictactable._notation.containers", "numpy")
        if package_of(module) in [*HELPERS, "_games", "_notation"] and not converts_arrays:
            assert name.partition(".")[0] in allowed, f"{module} imports {name}"


def test_nothing_outside_the_rules_imports_a_kind_of_game():
    for module, name in OUR_IMPORTS:
        assert package_of(module) == "_games" or not name.startswith("tictactable._games.")


def test_no_two_classes_share_a_name():
    nodes = (node for tree in TREES.values() for node in ast.walk(tree))
    names = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_two_modules_share_a_name():
    names = Counter(path.stem for path in FILES.values() if path.stem != "__init__")
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.slow
def test_the_tests_of_the_core_need_no_playwright():
    program = "import sys, pytest; sys.modules['playwright'] = None; sys.exit(pytest.main())"
    folders = [f"tests/{name}" for name in ("games", "notation", "table", "answers", "web")]
    options = "--collect-only", "--quiet", "-p", "no:cacheprovider"
    result = run("-c", program, *options, *folders, command=[sys.executable], cwd=ROOT)
    assert result.returncode == 0, result.stdout
