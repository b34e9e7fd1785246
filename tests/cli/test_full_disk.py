"""A command that cannot write ends with status 2, and names the file and the cause."""

import subprocess
from functools import partial

import pytest

from support import invoke, linux_only, started

pytestmark = linux_only


def failure(*arguments, **options):
    """The last message of a command that must end with status 2."""
    with started(*arguments, stdin=subprocess.DEVNULL, **options) as process:
        said = process.communicate(timeout=60)[1]
    assert (process.returncode, "Traceback" in said) == (2, False), said
    return said.splitlines()[-1]


def room_for(size):
    """A function that limits the size of each file that a new process writes."""
    import resource  # which Windows lacks

    return partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))


@pytest.mark.parametrize(
    ("command", "unbuffered"),
    [
        ("move X........", "1"),
        ("review 4 0", "1"),
        ("audit perfect --json", "1"),
        ("play", "1"),
        ("--version", "1"),
        ("move --help", ""),
    ],
)
def test_standard_output_is_full(monkeypatch, command, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with open("/dev/full", "w") as full:
        said = failure(*command.split(), stdout=full)
    assert said == "Error: Standard output: No space left on device."


def test_standard_output_fills_during_the_last_write(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    with open(tmp_path / "out", "w") as out:
        said = failure("move", "X........", "--json", stdout=out, preexec_fn=room_for(100))
    assert said == "Error: Standard output: File too large."


@pytest.mark.parametrize("suffix", ["csv", "csv.gz", "jsonl", "parquet", "npz", "json", "js"])
def test_an_export_to_a_full_disk(tmp_path, suffix):
    (output := tmp_path / f"o.{suffix}").symlink_to("/dev/full")
    result = invoke("export", "--output", output)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"Error: {output}: No space left on device, so this file")


@pytest.mark.parametrize(
    ("command", "output"),
    [("export", "o.npz"), ("grade games.txt --report r.html", "o.parquet")],
    ids=["npz", "parquet"],
)
def test_the_temporary_folder_is_full(tmp_path, command, output):
    (tmp_path / "games.txt").write_text("4 0 8 2\n" * 500)
    said = failure(*command.split(), "--output", output, cwd=tmp_path, preexec_fn=room_for(5_000))
    assert said.startswith(f"Error: {output}: File too large, so a temporary file")
    assert "TMPDIR" in said
    assert [path.name for path in tmp_path.iterdir()] == ["games.txt"]


def test_pyarrow_adds_no_message_of_its_own(tmp_path):
    said = failure("export", "--output", tmp_path / "o.parquet", preexec_fn=room_for(5_000))
    assert said.startswith(f"Error: {tmp_path / 'o.parquet'}: File too large, so this file")
