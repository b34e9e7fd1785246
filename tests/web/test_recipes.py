"""The Dockerfile, the host applications and the tool for a model, from the docs' own text."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import venv
from contextlib import suppress
from pathlib import Path

import pytest

import tictactable
from support import ROOT, built_js, doc_files, fetch, linux_only, run, started, until

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs" / "reference" / "hosting.md").read_text("utf-8")
FILES = (
    doc_files("guides/deploy.md")
    | doc_files("reference/hosting.md")
    | doc_files("reference/api.md")
)
BOARD = "XX..O...."


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return str(spare.getsockname()[1])


def wait_for(url, process):
    def is_up():
        assert process.poll() is None
        with suppress(OSError):
            return fetch(url + "/health")[0] == 200

    until(is_up)


def stand_in_for_the_image(folder):
    """The environment of a new Python. It borrows our libraries, so pip needs no network."""
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (pip := folder / "bin" / "pip").write_text('#!/bin/sh\nexec python -m pip "$@"\n')
    pip.chmod(0o755)
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}  # to pip, 0 is no isolation
    return {"PATH": f"{folder / 'bin'}:{os.defpath}", **offline}


def copy(patterns, target):
    target.mkdir(parents=True, exist_ok=True)
    for pattern in patterns:
        sources = list(ROOT.glob(pattern))
        assert sources, pattern
        for source in sources:
            if source.is_dir():
                shutil.copytree(source, target, dirs_exist_ok=True)
            else:
                shutil.copy(source, target)


@linux_only
def test_the_steps_of_the_container_file_give_a_server():
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        text = FILES["Dockerfile"].replace("/app", f"{scratch}/app").replace("0.0.0.0", "127.0.0.1")
        options = {}
        for step, rest in re.findall(r"^([^#]\S*) (.*)", text, re.M):
            match step:
                case "FROM":
                    options["env"] = stand_in_for_the_image(Path(scratch, "python"))
                case "WORKDIR":
                    Path(rest).mkdir()
                    options["cwd"] = rest
                case "COPY":
                    *patterns, target = rest.split()
                    copy(patterns, Path(options["cwd"], target))
                case "ENV":
                    options["env"].update([rest.split("=")])
                case "RUN":
                    subprocess.run(rest, shell=True, check=True, timeout=120, **options)
                case "USER":
                    # Only root can change user, and only to one that may run this Python.
                    with suppress(OSError, subprocess.CalledProcessError):
                        subprocess.run(
                            ["python", "-cimport flask"], check=True, user=rest, **options
                        )
                        options["user"] = rest
                case "CMD":
                    command = json.loads(rest)
                case _:
                    assert step == "EXPOSE"

        port = options["env"]["PORT"] = free_port()
        url = f"http://127.0.0.1:{port}"
        with subprocess.Popen(command, **options) as server:
            try:
                wait_for(url, server)
                assert fetch(f"{url}/move?board={BOARD}")[1]["move"]["index"] == 2
                assert fetch(f"{url}/move?game=4x4&moves=0")[1]["outcome"] == "draw"
                assert fetch(f"{url}/move?game=3x3-vanishing&moves=0")[0] == 200
                element = run("-sf", "--noproxy", "*", f"{url}/embed.js", command=["curl"])
                assert element.stdout == built_js("embed.js")
            finally:
                server.terminate()
        assert server.returncode == 0


@pytest.fixture(scope="module", params=["flask_site", "fastapi_site"])
def site(request, tmp_path_factory, built):
    """The address of a recipe's app, started by the recipe's command."""
    built("3x4")
    name, folder, port = request.param, tmp_path_factory.mktemp("site"), free_port()
    (folder / f"{name}.py").write_text(FILES[f"{name}.py"])
    command = shlex.split(re.search(rf"```sh\n(.*{name}.*)", PAGE)[1].replace("8000", port))
    with started(
        *command, command=[sys.executable, "-m"], cwd=folder, stdout=None, stderr=None
    ) as process:
        wait_for(f"http://127.0.0.1:{port}/ttt", process)
        yield f"http://127.0.0.1:{port}"


def test_the_api_answers_under_a_prefix(site):
    answer = tictactable.analyze(BOARD).to_dict()
    body = json.dumps({"board": BOARD}).encode()
    assert fetch(f"{site}/ttt/move?board={BOARD}") == (200, answer)
    assert fetch(f"{site}/ttt/move", body) == (200, answer)
    assert fetch(f"{site}/ttt/move", iter([body[:5], body[5:]])) == (200, answer)  # in chunks
    assert fetch(f"{site}/ttt/analyze", b"[]".ljust(2_000_000)) == (200, {"results": []})
    assert fetch(f"{site}/ttt/nowhere")[1]["error"]["code"] == "not_found"
    assert fetch(f"{site}/ttt/openapi.json")[1]["servers"] == [{"url": "/ttt"}]


@pytest.mark.parametrize("prefix", ["/ttt/", "/ttt"])
def test_the_page_works_under_a_prefix(site, open_page, prefix):
    from page_support import button, expect, play, shows  # which needs Playwright

    page = open_page(f"{site}{prefix}?game=3x4&human=both&moves=5")  # this game needs the service
    shows(page, ".....X......")
    play(page, 1)
    shows(page, "O....X......")
    assert page.url.startswith(f"{site}/ttt/?")
    expect(page.locator("#curl")).to_contain_text(f"{site}/ttt/move?")
    expect(page.locator("#embed")).to_contain_text(f"{site}/ttt/embed.js")
    button(page, "New game").click()
    shows(page, "." * 12)


def test_the_element_works_under_a_prefix(site, open_page):
    from page_support import expect, forget_failed_requests  # which needs Playwright

    page = open_page(site)
    element = page.locator("tic-tac-toe")
    for game, cells in [("3x3", 9), ("3x4", 12)]:  # in the browser, and then by the service
        element.evaluate("(element, game) => { element.game = game; }", game)
        expect(element.locator("[part~=empty]")).to_have_count(cells)
        page.wait_for_function("document.querySelector('tic-tac-toe').answer")
        element.get_by_role("button", name="Square 1,").click()
        expect(element.locator("[part~=empty]")).to_have_count(cells - 2)
        reply = tictactable.analyze(game=game, moves=[0]).move.index
        assert element.evaluate("element => element.moves") == [0, reply]
    forget_failed_requests(page)  # the site has no icon
