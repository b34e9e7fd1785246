"""`tictactable audit --command`, on real programs that behave and that do not."""

import json
import shlex
import signal
import sys

import pytest

from naive import CLASSIC, free
from support import invoke, is_gone, linux_only, started, until
from tictactable import audit

FIRST_FREE = "for line in sys.stdin: print(line.index('.'), flush=True)"
WITH_CHILD = """
child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(100)'])
open(sys.argv[0] + '.pids', 'w').write(f'{os.getpid()} {child.pid}')
"""


@pytest.fixture
def program(tmp_path):
    """Gives the command that runs some Python."""

    def write(code):
        path = tmp_path / "my bot.py"
        path.write_text(f"import os, random, subprocess, sys, time\n{code}\n")
        return shlex.join([sys.executable, "-S", str(path)])

    return write


def audited(command, *options):
    return invoke("audit", "--command", command, *options)


def first_free(**options):
    return audit(lambda board, turn: board.index("."), **options).to_dict()


def pids(folder):
    file = folder / "my bot.py.pids"
    return file.read_text().split() if file.exists() else []


@pytest.mark.parametrize(
    ("reply", "options"),
    [
        ("i", []),
        ("i + 1", ["--squares"]),
        ("f'{i // 3}-{i % 3}'", []),
        ("f'{\"abc\"[i % 3]}{i // 3 + 1}\\r'", []),
        ("[i]", []),
    ],
)
def test_a_reply_in_any_spelling(program, reply, options):
    code = f"for line in sys.stdin: i = line.index('.'); print({reply}, flush=True)"
    result = audited(program(code), "--json", "--tries", 1, *options)
    assert (result.exit_code, json.loads(result.stdout)) == (1, first_free())


def test_a_node_program(node, tmp_path):
    (tmp_path / "bot.cjs").write_text(
        "require('readline').createInterface({input: process.stdin})"
        ".on('line', line => console.log(line.indexOf('.')))"
    )
    command = shlex.join([node, str(tmp_path / "bot.cjs")])
    result = audited(command, "--json", "--as", "o", "--first", "both", "--tries", 2)
    assert json.loads(result.stdout) == first_free(side="O", first="both")


def test_every_position_is_one_line_and_a_reply_may_name_many_moves(program, tmp_path):
    code = """
log = open(sys.argv[0] + '.log', 'w')
for line in sys.stdin:
    log.write(line)
    print(*[i for i, cell in enumerate(line) if cell == '.'], flush=True)
log.close()
"""
    report = json.loads(audited(program(code), "--json", "--tries", 1, "--as", "O").stdout)
    assert report == audit(lambda board, turn: free(board), side="O", tries=1).to_dict()
    asked = (tmp_path / "my bot.py.log").read_text().splitlines()
    assert sorted(asked) == sorted(f"{b} O" for b, turn in CLASSIC.in_play() if turn == "O")


def test_a_program_that_chooses_at_random(program):
    code = """
for line in sys.stdin:
    print(random.choice([0, 4]) if line.count('.') == 9 else line.index('.'), flush=True)
"""
    assert json.loads(audited(program(code), "--json", "--as", "X").stdout)["sampled"]


def test_a_flood_on_standard_error_does_no_harm(program):
    result = audited(program(f"sys.stderr.write('e' * 20_000_000)\n{FIRST_FREE}"), "--tries", 1)
    assert (result.exit_code, result.stderr) == (1, "")


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("input(); time.sleep(100)", "no reply in 1 s"),
        ("input(); print(4, end='', flush=True); time.sleep(100)", "--timeout"),
        ("while True: sys.stderr.write('e' * 999)", "eeee"),
        ("input(); 1 / 0", "ZeroDivisionError"),
        ("sys.exit(3)", "status 3"),
        ("os.kill(os.getpid(), 9)", "signal 9"),
        ("os.close(1); time.sleep(100)", "closed its"),
        ("sys.exit('\\x1b[2Jbye')", "\n [2Jbye"),
        (f"print('Welcome!')\n{FIRST_FREE}", "replied 'Welcome!'"),
        (f"print()\n{FIRST_FREE}", "names no move"),
        ("for line in sys.stdin: print(*[line.index('.')] * 2, sep='\\n', flush=True)", "one line"),
        ("input(); os.write(1, b'\\xff\\x00\\n'); input()", "is not a move"),
        ("input(); print(1, 1, flush=True); input()", "repeated"),
        ("input(); print(9, flush=True); input()", "add --squares"),
        ("while True: os.write(1, b'4' * 999)", "over 4,096 bytes"),
        ("while True: print(4)", "Index 4 is taken"),
    ],
)
def test_a_program_that_fails(program, code, said):
    patience = 1 if said in ("no reply in 1 s", "--timeout", "eeee") else 60
    result = audited(program(code), "--timeout", patience)
    assert (result.exit_code, result.stdout) == (2, "")
    assert " to move, the program " in result.stderr
    assert said in result.stderr
    assert len(result.stderr) < 3_000


def test_a_program_that_never_reads_fills_its_pipe(program):
    result = audited(program("while True: print(4)"), "--tries", 10_000, "--timeout", 1)
    assert "On ......... with X to move, the program gave no reply" in result.stderr


@linux_only
@pytest.mark.parametrize(
    ("code", "status"),
    [(FIRST_FREE, 1), (f"{FIRST_FREE}\ntime.sleep(100)", 1), ("sys.exit()", 2), ("print('?')", 2)],
)
def test_no_process_is_left(program, tmp_path, code, status):
    assert audited(program(WITH_CHILD + code), "--tries", 1).exit_code == status
    assert len(pids(tmp_path)) == 2
    until(lambda: all(map(is_gone, pids(tmp_path))))


@linux_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_no_process_is_left_after_a_signal(program, tmp_path, name):
    number = signal.Signals[name]
    if name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip("under nohup, the command rightly ignores a hang-up")
    stubborn = f"import signal; signal.signal({number}, signal.SIG_IGN)\ninput()"
    with started("audit", "--command", program(f"{stubborn}{WITH_CHILD}time.sleep(100)")) as ours:
        theirs = until(lambda: pids(tmp_path))
        ours.send_signal(number)
        assert (ours.wait(30), ours.stderr.read()) == (128 + number, "")
    until(lambda: all(map(is_gone, theirs)))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "Name one bot"),
        (["easy", "--score", "--game", "4x4"], "12 cells. Leave out --score"),
        (["--command", " "], "empty"),
        (["--command", "node 'bot.js"], "open quote"),
        (["--command", "./no-such-bot | cat"], "No shell"),
        (["--command", "x", "--timeout", "nan"], "--timeout must"),
        (["--command", "x", "--timeout", "0"], "--timeout must"),
        (["--command", "x", "--tries", "0"], "--tries must"),
        (["easy", "--squares"], "with --command"),
        (["easy", "--as", "both"], "--as must be X or O"),
        (["easy", "--first", "Z"], "--first must be X, O or both"),
    ],
)
def test_bad_options(arguments, said):
    result = invoke("audit", *arguments)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert said in result.stderr
