"""The examples in the README and the docs, run page by page in a scratch folder.

`console` blocks are commands with their output, `pycon` blocks are doctests, and `python` blocks
must run. In expected output `…` stands for any text. A block that follows `<!-- file: NAME -->`
is saved under that name instead. `sh` blocks install or start things, and are not run here.
"""

import doctest
import inspect
import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import tictactable
from support import ROOT, environment, lacking
from tictactable._files.layout.roles import ROLES, WHOLE_GAME

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n+)?^```(\w+)\n(.*?)^```$", re.M | re.S)
EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
# Each library of the extra `recipes`, and whether that installs it on this Python.
RECIPES = dict.fromkeys(["dask", "duckdb", "mcp", "textarena"], True)
RECIPES |= dict.fromkeys(["pyspiel", "pettingzoo"], sys.version_info < (3, 15))
RUNNABLE = re.compile(r"^```(console|pycon|python)$", re.M)


def squeezed(text):
    return re.sub(r"\s", "", text)


def run_console(block, server):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for command, expected in EXAMPLE.findall(block):
        result = subprocess.run(
            ["bash", "-c", command.replace("http://127.0.0.1:8000", server)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment(PATH=path, no_proxy="127.0.0.1", CURL_HOME="."),
            encoding="utf-8",
            timeout=120,
        )
        pattern = ".*".join(map(re.escape, squeezed(expected).split("…")))
        assert re.fullmatch(pattern, squeezed(result.stdout)), f"$ {command}\n{result.stdout}"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if RUNNABLE.search(page.read_text("utf-8"))],
    ids=lambda p: p.name,
)
def test_examples(page, server, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").symlink_to(ROOT / "data")
    Path("node_modules").mkdir()
    Path("node_modules/tictactable").symlink_to(ROOT)  # as `npm install` of a clone does
    Path(".curlrc").write_text("silent\nshow-error\n")  # as on a terminal
    names = {}
    for file, language, block in BLOCK.findall(page.read_text("utf-8")):
        if missing := [name for name in RECIPES if name in block and not find_spec(name)]:
            if not RECIPES[missing[0]]:
                pytest.skip(f"{missing[0]} has no release for this Python.")
            lacking(missing[0], "pip install -e '.[recipes]'")
        elif file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(block.replace("http://127.0.0.1:8000", server), "utf-8")
        elif language == "console":
            if "$ node" in block:
                request.getfixturevalue("node")
            run_console(block, server)
        elif language == "python":
            exec(block, names)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs


@pytest.mark.parametrize(
    "name", [name for name in tictactable.__all__ if inspect.isfunction(getattr(tictactable, name))]
)
def test_a_public_function_has_an_example_that_works(name):
    function = getattr(tictactable, name)
    test = doctest.DocTestParser().get_doctest(function.__doc__, {name: function}, name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_docs_list_exactly_the_headings_of_each_role():
    text = (ROOT / "docs" / "reference" / "layouts.md").read_text("utf-8")
    rows = re.findall(r"^\| `--(\w+)-column` \| (.*?) \|", text, re.M)
    listed = {(f"{name}_column", " ".join(re.findall("`(.*?)`", cell))) for name, cell in rows}
    roles = [*ROLES.items(), ("moves_column", WHOLE_GAME)]
    assert listed == {(option, role.headings) for option, role in roles if role.headings}
