"""Helpers for tests that run the product as a process, or compare it with `naive`."""

import csv
import io
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tictactable._cli import main

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "tictactable"]
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # which uses no proxy
BUILD = [sys.executable, str(ROOT / "build_table.py")]

STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGKILL")]

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and rlimits")


def lacking(what, remedy):
    """Skips a test that needs something optional. In CI nothing is optional."""
    message = f"{what} is not installed. To run this test too: {remedy}"
    pytest.fail(message) if os.environ.get("CI") else pytest.skip(message)


def open_terminal():
    """Both ends of a pseudo-terminal. Windows has none, so the test is skipped there."""
    return pytest.importorskip("pty").openpty()


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text("utf-8"))


def doc_files(page):
    """The text of each file that a page of the docs shows, by its name."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    return dict(re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)^```$", text, re.M | re.S))


def built_js(name):
    """The text of a file in the committed JavaScript build."""
    return (ROOT / "data" / "js" / name).read_text("utf-8")


def engine_js(game="3x3"):
    return built_js("engine.js" if game == "3x3" else f"engine-{game}.js")


def copy_js_sources(folder):
    """Gives a copy of service/js in this folder, with its data written as `make js` does."""
    copy = folder / "service/js"
    left_out = shutil.ignore_patterns("node_modules", "games", "generated")
    shutil.copytree(ROOT / "service/js", copy, ignore=left_out)
    shutil.copy(ROOT / "package.json", folder)
    assert run(copy / "write_data.py", command=[sys.executable]).stderr == ""
    return copy


def bare(answer):
    """An answer, less the keys that `naive` does not work out."""
    found = answer.to_dict()
    del found["game"]
    for key in ["reason", "explanation"]:
        (found["move"] or {}).pop(key, None)
    return found


def flipped(contents, offset):
    return contents[:offset] + bytes([contents[offset] ^ 1]) + contents[offset + 1 :]


def until(condition):
    """Waits for another process to make something true."""
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def is_writing(process, folder):
    """Whether the process has begun to fill a file in the folder, be it named or not."""
    for descriptor in Path(f"/proc/{process.pid}/fd").iterdir():
        with suppress(OSError):
            if descriptor.readlink().parent == folder and descriptor.stat().st_size:
                return True
    return False


def environment(data=None, **more):
    return {**os.environ, **({"TICTACTABLE_DATA": str(data)} if data else {}), **more}


def run(*arguments, command=COMMAND, data=None, **options):
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=environment(data),
        timeout=120,
        **options,
    )


def invoke(*arguments, typed=None):
    """A command in this process, which is quicker than `run`."""
    return CliRunner().invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)


def analyse(contents, *options):
    """`tictactable analyze` on standard input."""
    result = invoke("analyze", "-", *options, typed=contents)
    out = result.stdout_bytes.decode()
    rows = list(csv.DictReader(io.StringIO(out, newline="")))
    return SimpleNamespace(status=result.exit_code, out=out, rows=rows, said=result.stderr)


def advice_in(said):
    """Each line of options in a message, split as a shell would, with the sentence below it."""
    lines = said.splitlines()
    return [
        (shlex.split(line), lines[nth + 1].strip())
        for nth, line in enumerate(lines)
        if line.startswith("  --")
    ]


def endings(command, *options):
    """Yields the options and the result at the end of each way to answer a command's stops.

    Each line of options, pasted back, must give what was shown below it.
    """
    result = command(*options)
    advice = advice_in(result.said) if result.status == 2 else []
    assert not (result.status == 2 and result.out), result.said
    if not advice:
        yield list(options), result
    for answer, shown in advice:
        pasted = command(*answer)
        question = shown.partition("Another question follows: ")[2]
        assert (pasted.status == 2) == bool(question), (answer, pasted.said)
        assert (question or shown) in pasted.said, (answer, shown, pasted.said)
        yield from endings(command, *answer) if question else [(answer, pasted)]


def grade(contents, *options):
    """`tictactable grade` on standard input, or on the files among the options."""
    files = [] if contents is None else ["-"]
    result = invoke("grade", *files, *options, typed=contents)
    rows = list(csv.DictReader(io.StringIO(result.stdout, newline="")))
    return SimpleNamespace(
        status=result.exit_code, out=result.stdout, rows=rows, said=result.stderr
    )


def columns(result, *names):
    """Some cells of each row of a result, as one text with a dash for each blank."""
    return [" ".join(row[name] or "-" for name in names) for row in result.rows]


def refusal(result):
    """The message of a command that could not do its work: one line, and status 2."""
    assert result.returncode == 2, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


@contextmanager
def started(*arguments, command=COMMAND, data=None, **options):
    """A process in the background, which does not outlive the block."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    arguments = [*command, *map(str, arguments)]
    # A shell's background job ignores SIGINT, and its children inherit that. A handler is not
    # inherited, so with one in place the child starts as it would from a terminal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(arguments, env=environment(data), **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


@contextmanager
def serving(*arguments, workers=1, health=(200,), **options):
    """A real server on a free port. Its `url` answers by the time the block starts."""
    with started("serve", "--port", 0, "--workers", workers, *arguments, **options) as process:
        process.url = re.search(r"http://\S+", process.stderr.readline())[0]
        assert fetch(process.url + "/health")[0] in health
        yield process


def fetch(url, body=None):
    """The status and the JSON of a request."""
    try:
        response = OPENER.open(url, body, timeout=60)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, json.load(response)
