"""The committed JavaScript build, and the ways to get its files from Python."""

import gzip

import pytest

from support import ROOT, built_js, copy_js_sources, invoke, run
from tictactable import _js


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def sources(js_tools, tmp_path):
    """A copy of service/js, with its data written. It builds into data/js beside it."""
    copy = copy_js_sources(tmp_path)
    (copy / "node_modules").symlink_to(js_tools)
    return copy


@pytest.mark.slow
def test_the_committed_build_is_fresh_and_a_bad_source_leaves_it_alone(node, sources, tmp_path):
    assert run(sources / "build.js", command=[node]).stderr == ""
    fresh, committed = contents(tmp_path / "data/js"), contents(ROOT / "data/js")
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert stale == [], "data/js is stale. Run: make js"
    manifests = [(folder / "package.json").read_text("utf-8") for folder in (tmp_path, ROOT)]
    assert manifests[0] == manifests[1], "package.json is stale. Run: make js"

    with (sources / "engine/errors.js").open("a", encoding="utf-8") as file:
        file.write("globalThis.pattern = /è/;")
    assert ".js holds è" in run(sources / "build.js", command=[node]).stderr
    assert contents(tmp_path / "data/js") == fresh


def test_every_script_is_ascii():
    scripts = [path for path in (ROOT / "data/js").iterdir() if path.suffix in (".js", ".cjs")]
    assert scripts
    assert [path.name for path in scripts if not path.read_bytes().isascii()] == []


@pytest.mark.parametrize(
    ("name", "options", "built"),
    [
        ("ai.js", [], "engine.js"),
        ("engine.mjs", [], "engine.js"),
        ("engine.cjs", [], "engine.cjs"),
        ("engine.js", ["--game", "3x3-flying"], "engine-3x3-flying.js"),
        ("engine-old.js", ["--game", "3x3-flying"], "engine-3x3-flying.js"),
        ("engine-3x3.js", [], "engine.js"),
        ("engine-3x3-misere.js", [], "engine-3x3-misere.js"),
        ("engine-3x3-misere.cjs", ["--game", "3X3_Misère"], "engine-3x3-misere.cjs"),
        ("engine-4x4.js", [], "engine-4x4.js"),
        ("ai.cjs", ["--game", "4x4-k3"], "engine-4x4-k3.cjs"),
        ("engine.d.mts", [], "engine.d.ts"),
        ("engine-3x3-misere.d.cts", [], "engine.d.ts"),
        ("embed.js", [], "embed.js"),
        ("Embed.min.mjs", ["--format", "js"], "embed.js"),
        ("embed.d.ts", [], "embed.d.ts"),
        ("standalone.js", [], "standalone.js"),
        ("standalone.js.gz", [], "standalone.js"),
    ],
)
def test_export_writes_the_file_that_the_name_stands_for(tmp_path, name, options, built):
    result = invoke("export", "--output", tmp_path / name, *options)
    assert result.exit_code == 0
    with (gzip.open if name.endswith(".gz") else open)(tmp_path / name, "rb") as file:
        assert file.read().decode() == built_js(built)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("engine-3x3-vanishng.js", "Wrote the engine of 3x3."),
        ("element.js", "Wrote the engine of 3x3."),
        ("standalone.js", "Wrote the element, with the engine of 3x3."),
        ("embed.js", "Wrote the element. Export engine.js too, which it imports."),
        ("embed.d.ts", "Wrote the types of the element. Export engine.d.ts too, which it imports."),
    ],
)
def test_export_says_what_it_wrote(monkeypatch, tmp_path, name, said):
    monkeypatch.chdir(tmp_path)
    assert invoke("export", "--output", name).stderr == f"{said}\n"


@pytest.mark.parametrize(
    ("name", "options", "advice"),
    [
        ("engine-3x3-misere.js", ["--game", "3x3-flying"], "name the file engine-3x3-flying.js"),
        ("standalone.js", ["--game", "3x3-flying"], "Leave out --game"),
        ("embed.js", ["--game", "3x3-flying"], "name the file engine-3x3-flying.js"),
        ("engine-3x4.js", [], "3x4 has no offline engine"),
        ("embed.cjs", [], "embed.cjs cannot be exported. Install the npm package"),
        ("standalone.d.ts", [], "Install the npm package, or export standalone.js"),
        ("3x3.json", ["--game", "3x3-misere"], "name the file 3x3-misere.json"),
    ],
)
def test_export_never_writes_one_file_under_the_name_of_another(tmp_path, name, options, advice):
    result = invoke("export", "--output", tmp_path / name, *options)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert advice in result.stderr


@pytest.mark.slow
def test_an_exported_mjs_file_has_types(js_tools, tmp_path):
    for name in ("engine.mjs", "engine.d.mts"):
        invoke("export", "--output", tmp_path / name)
    (tmp_path / "main.mts").write_text('import { rule } from "./engine.mjs"; rule.toFixed();')
    options = ["--strict", "--noEmit", "--module", "nodenext", "main.mts"]
    errors = run(*options, command=[js_tools / ".bin/tsc"], cwd=tmp_path).stdout.splitlines()
    assert len(errors) == 1
    assert "'toFixed' does not exist on type 'string'" in errors[0]


def test_an_install_without_the_build_says_so_and_still_answers(client, monkeypatch, tmp_path):
    monkeypatch.setattr(_js, "COMMITTED_DATA", tmp_path)
    page = client.get("/")
    assert page.status_code == 503
    assert "data/js/index.html is missing" in page.json["error"]["message"]
    assert client.get("/move?moves=4").status_code == 200
