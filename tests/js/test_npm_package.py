"""The npm package, installed outside the checkout and used as its users would."""

import gzip
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import tictactable
from browsing import css_examples, says, square
from browsing import run as in_element
from naive import CLASSIC
from ready_games import build_ready_games
from support import ROOT, doc_files, run
from tictactable._games import WITH_ENGINE

pytestmark = pytest.mark.slow

MANIFEST = json.loads((ROOT / "package.json").read_text("utf-8"))
CONSUMER = ROOT / "tests/js/consumer"
EXPORTS = ["TictactableError", "analyze", "bestMove", "readMoves", "review", "rule"]
GAMES = [game.name for game in WITH_ENGINE]
PAGE = '<!doctype html><link rel="icon" href="data:,">'  # it declares no charset

only_the_tarball = pytest.mark.parametrize("source", ["tarball"], indirect=True)


def succeed(*command, cwd):
    result = run(command=list(map(str, command)), cwd=cwd)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(source, folder):
    """Makes a project with the package in it. No registry is asked."""
    shutil.copytree(CONSUMER, folder)
    (folder / "package.json").write_text('{"type": "module"}')
    succeed("npm", "install", "--offline", "--cache", folder.parent / "cache", source, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def sources(node, tmp_path_factory):
    """What to give `npm install`. The repository is the working tree, less what git ignores."""
    folder = tmp_path_factory.mktemp("sources")
    clone = folder / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "node_modules", "*.table"))
    shutil.copy(ROOT / ".gitignore", clone)
    author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        succeed("git", *arguments, cwd=clone)
    tarball = succeed("npm", "pack", "--cache", folder / "cache", clone, cwd=folder).strip()
    return {"tarball": folder / tarball, "git": f"git+{clone.as_uri()}", "folder": clone}


@pytest.fixture(scope="module", params=["tarball", "git", "folder"])
def source(request, sources):
    return sources[request.param]


@pytest.fixture(scope="module")
def project(source, tmp_path_factory):
    return install(source, tmp_path_factory.mktemp("plain") / "project")


@pytest.fixture
def react_app(source, js_tools, tmp_path):
    """A project with the guide's components. React is in the folder above it."""
    app = install(source, tmp_path / "app")
    (tmp_path / "node_modules").symlink_to(js_tools)
    for name, page in {
        "App.tsx": "guides/frontend.md",
        "Scored.tsx": "reference/javascript.md",
    }.items():
        (app / name).write_text(doc_files(page)[name], "utf-8")
    return app


@pytest.fixture
def check_types(js_tools):
    def check(folder, resolution, *arguments):
        module = {"nodenext": "nodenext", "bundler": "esnext"}[resolution]
        options = ["--strict", "--noEmit", "--module", module, "--moduleResolution", resolution]
        assert succeed(js_tools / ".bin/tsc", *options, *arguments, cwd=folder) == ""

    return check


def vite_build(app, script):
    """Builds a page for production, and returns the text of each script in it."""
    body = f'<div id="root"></div><script type="module" src="/{script}"></script>'
    (app / "index.html").write_text(PAGE + body)
    succeed(app.parent / "node_modules/.bin/vite", "build", "--base", "./", cwd=app)
    return [path.read_text("utf-8") for path in (app / "dist/assets").glob("*.js")]


def test_it_has_pythons_version_and_nothing_to_install_or_run():
    assert MANIFEST["version"] == tictactable.__version__
    assert [key for key in MANIFEST if re.search("dependencies|scripts|licen", key, re.I)] == []


@pytest.mark.parametrize("loader", ["import", "require"])
def test_node_loads_every_entry(project, loader, built):
    build_ready_games(built)
    # Without this flag, newer versions of Node would let `require` load an ES module.
    flag = "--no-experimental-require-module"
    found = json.loads(succeed("node", flag, "report.cjs", loader, *GAMES, cwd=project))
    assert list(found["engines"]) == GAMES
    for game, engine in found["engines"].items():
        assert sorted(engine["exports"]) == EXPORTS
        assert engine["answer"] == tictactable.analyze(moves=[0, 4], game=game).to_dict()
    assert (found["element"], found["entry"]["move"]) == ("function", 2)


@only_the_tarball
def test_the_readmes_example_prints_what_its_comment_says(project):
    example = doc_files("../README.md")["move.mjs"]
    (project / "move.mjs").write_text(example, "utf-8")
    assert succeed("node", "move.mjs", cwd=project).strip() == re.search(r"// (\d+)", example)[1]


@pytest.mark.parametrize("resolution", ["nodenext", "bundler"])
def test_every_entry_has_strict_types_in_a_project_without_react(project, check_types, resolution):
    uses = (CONSUMER / "uses.ts").read_text("utf-8")
    for nth, game in enumerate(GAMES[1:]):
        uses += f'import * as engine{nth} from "tictactable/{game}";\n'
        uses += f"// @ts-expect-error\nengine{nth}.bestMove(null, {{ moves: [4] }}).toFixed();\n"
    for name in ("uses.ts", "required.cts"):
        (project / name).write_text(uses, "utf-8")
    required = ["required.cts"] if resolution == "nodenext" else []
    check_types(project, resolution, "uses.ts", "table.mts", *required)


def test_the_guides_react_app_passes_tsc_and_plays_with_no_service(
    react_app, check_types, host, open_page
):
    check_types(react_app, "bundler", "--jsx", "react-jsx", "main.tsx")
    vite_build(react_app, "main.tsx")
    page = open_page(f"{host}/app/dist/")

    game = page.locator("#game")
    cells = game.get_by_role("button", name="Square")
    expect(game.get_by_role("status")).to_have_text("Your turn, as X.")
    while (free := cells.and_(page.locator(":enabled"))).count():
        free.first.click()
    winner = CLASSIC.winner("".join(mark or "." for mark in cells.all_inner_texts()))
    expect(game.get_by_role("status")).to_have_text(f"{winner} won." if winner else "It is a draw.")
    game.get_by_role("button", name="New game").click()
    expect(cells).to_have_text([""] * 9)

    classic = page.locator("#classic")
    in_element(classic, "{ element.moves = [0, 3, 1, 4] }")
    square(classic, 3).click()
    expect(classic).to_contain_text("Won 1, drawn 0, lost 0")
    classic.get_by_role("button", name="Undo").click()
    expect(classic).to_contain_text("Won 0, drawn 0, lost 0")
    square(classic, 3).click()
    expect(classic).to_contain_text("Won 1, drawn 0, lost 0")
    in_element(classic, "{ element.moves = [4, 0] }")  # an undo in another game keeps the point
    classic.get_by_role("button", name="Undo").click()
    expect(square(classic, 5)).to_be_enabled()
    expect(classic).to_contain_text("Won 1, drawn 0, lost 0")

    vanishing = page.locator("#vanishing")
    square(vanishing, 8).click()
    expect(page).to_have_title("O won")
    assert vanishing.evaluate("element => element.answer.board") == ".XO.O.OXX"
    square(page.locator("#sixteen"), 16).click()
    says(page.locator("#sixteen"), "O played square")
    says(page.locator("#large"), "3x4 needs the service. Set the server attribute")


@only_the_tarball
def test_the_guides_react_app_plays_4x4_after_the_changes_that_it_names(
    react_app, check_types, host, open_page
):
    guide = (ROOT / "docs/guides/frontend.md").read_text("utf-8")
    app = (react_app / "App.tsx").read_text("utf-8")
    for before, after in re.findall(r"^\| `(.+)` \| `(.+)` \|", guide, re.M):
        app = app.replace(before, after)
    (react_app / "App.tsx").write_text(app, "utf-8")
    check_types(react_app, "bundler", "--jsx", "react-jsx", "main.tsx")
    vite_build(react_app, "main.tsx")
    game = open_page(f"{host}/app/dist/").locator("#game")
    cells = game.get_by_role("button", name="Square")
    expect(cells).to_have_count(16)
    assert len({cell.bounding_box()["x"] for cell in cells.all()}) == 4
    while (free := game.locator("[aria-label]:enabled")).count():
        free.first.click()
    expect(game.get_by_role("status")).to_have_text(re.compile("O won|draw"))


@only_the_tarball
def test_an_app_that_imports_one_engine_bundles_no_other(react_app):
    (react_app / "one.js").write_text('import { bestMove } from "tictactable"; self.ai = bestMove;')
    [script] = vite_build(react_app, "one.js")
    assert script.count("gapsByScore:") == 1  # the key of a table
    assert len(gzip.compress(script.encode())) < 16_000


@only_the_tarball
def test_the_colours_in_the_docs_outlast_a_production_build(react_app, host, open_page):
    (react_app / "look.css").write_text(css_examples()[0])
    (react_app / "look.js").write_text(
        'import "tictactable/element"; import "./look.css";'
        "document.body.innerHTML = '<tic-tac-toe moves=\"4,0\"></tic-tac-toe>';"
    )
    vite_build(react_app, "look.js")
    page = open_page(f"{host}/app/dist/")
    for scheme, green in [("light", "rgb(0, 100, 0)"), ("dark", "rgb(144, 238, 144)")]:
        page.emulate_media(color_scheme=scheme)
        expect(square(page, 5)).to_have_css("color", green)


@only_the_tarball
def test_standalone_plays_in_a_page_opened_from_disk(project, open_page):
    script = '<script src="node_modules/tictactable/data/js/standalone.js"></script>'
    (project / "game.html").write_text(PAGE + script + "<tic-tac-toe></tic-tac-toe>")
    page = open_page((project / "game.html").as_uri())
    assert page.evaluate("document.characterSet") != "UTF-8"
    square(page, 1).click()
    says(page, "O played square 5.")
    assert page.evaluate("Object.keys(window.tictactable).sort()") == ["TicTacToe", *EXPORTS]
    assert page.evaluate("(board) => tictactable.bestMove(board)", "X│X│ \n │O│ \n │ │ ") == 2


def test_standalone_from_the_service_finds_the_other_games_there(server, open_page, tmp_path):
    script = f'<script src="{server}/standalone.js"></script>'
    (tmp_path / "game.html").write_text(
        PAGE + script + '<tic-tac-toe game="3×3-sliding">', "utf-8-sig"
    )
    page = open_page((tmp_path / "game.html").as_uri())
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    square(page, 1).click()
    says(page, "O played square")
    assert [url for url in asked if "/move" in url] == []


@only_the_tarball
def test_the_element_loads_another_engine_when_it_is_required(
    project, js_tools, host, open_page, tmp_path
):
    (project / "old.cjs").write_text('require("tictactable/element");')
    bundle = succeed(js_tools / ".bin/esbuild", "--bundle", "old.cjs", cwd=project)
    (tmp_path / "old.js").write_text(bundle, "utf-8")
    tag = '<tic-tac-toe game="3x3-flying" moves="4,0"></tic-tac-toe>'
    (tmp_path / "index.html").write_text(f'{PAGE}<script src="old.js"></script>{tag}')
    says(open_page(host), "O played square 1. Your turn")
