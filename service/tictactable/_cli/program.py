"""Another program, spoken to a line at a time. Whatever it does, we neither hang nor swell."""

import io
import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from tictactable._errors import BadParameter, Setting, quote

MAX_LINE = 4_096  # bytes of one reply
_LAST_BYTES, _LAST_LINES = 2_000, 20  # what is kept of standard error
_GRACE = 1.0  # seconds for a program to end by itself, and for its last words to arrive
_GLANCE = 0.1  # seconds between looks at whether it is still running


class NoReply(Exception):
    """Its parts say what the program did instead, such as `ended with status 1.`"""


class Program:
    """A running program. Threads do all that can block, since Windows cannot poll a pipe."""

    def __init__(self, process: "subprocess.Popen[bytes]", timeout: float) -> None:
        self._process, self._timeout = process, timeout
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._said = b""
        self._listener = Thread(target=self._listen, args=[process.stderr], daemon=True)
        self._listener.start()
        Thread(target=self._converse, args=[process.stdin, process.stdout], daemon=True).start()

    def ask(self, line: str) -> str:
        self._questions.put(line.encode() + b"\n")
        reply = self._reply()
        if len(reply) > MAX_LINE:
            raise NoReply(f"wrote over {MAX_LINE:,} bytes on one line. Reply with moves alone.")
        if not reply:
            try:
                status = self._process.wait(_GRACE)
            except subprocess.TimeoutExpired:
                raise NoReply("closed its input or output. Keep both open.") from None
            how = f"with status {status}" if status >= 0 else f"on signal {-status}"
            raise NoReply(f"ended {how}. It must reply to every line until its input ends.")
        return reply.decode("utf-8-sig", "replace").strip()

    def _reply(self) -> bytes:
        """The next line, or nothing if the program has ended, though a child may hold its pipes."""
        deadline = time.monotonic() + self._timeout
        has_ended = False
        while True:
            with suppress(Empty):
                return self._replies.get(timeout=min(_GLANCE, self._timeout))
            if has_ended:
                return b""
            has_ended = self._process.poll() is not None
            if not has_ended and time.monotonic() >= deadline:
                raise NoReply(
                    f"gave no reply in {self._timeout:g} s. "
                    "End each reply with a newline and flush it, or raise ",
                    Setting("timeout"),
                    ".",
                )

    def last_words(self) -> str:
        """Ends the program, and gives the end of its standard error, safe for a terminal."""
        _kill(self._process)
        self._listener.join(_GRACE)
        lines = self._said.decode(errors="replace").splitlines()
        shown = ["".join(c if c.isprintable() else " " for c in line).rstrip() for line in lines]
        return "\n".join([line for line in shown if line][-_LAST_LINES:])

    def end_input(self) -> None:
        self._questions.put(b"")

    def _converse(self, stdin: io.FileIO, stdout: io.FileIO) -> None:
        with io.BufferedReader(stdout) as lines:
            with suppress(OSError), stdin:
                while question := self._questions.get():
                    stdin.write(question)
                    self._replies.put(lines.readline(MAX_LINE + 1))
            self._replies.put(b"")

    def _listen(self, stderr: io.FileIO) -> None:
        with stderr:
            while chunk := stderr.read(io.DEFAULT_BUFFER_SIZE):
                self._said = (self._said + chunk)[-_LAST_BYTES:]


@contextmanager
def running(command: str, timeout: float) -> Iterator[Program]:
    """Starts a command with no shell. Neither it nor its children outlive the block."""
    with _unwinding_on_hangup():
        process = _start(command)
        try:
            program = Program(process, timeout)
            try:
                yield program
            finally:
                program.end_input()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE)
        finally:
            _kill(process)


def _start(command: str) -> "subprocess.Popen[bytes]":
    example = Setting("command", "'node bot.js'")
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError:
        raise BadParameter(f"{quote(command)} has an open quote or escape. Close it.") from None
    if not words:
        raise BadParameter("The command is empty. Name a program, as in ", example, ".")
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            command if sys.platform == "win32" else words,
            bufsize=0,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,  # a process group of its own, which its children share
        )
    except OSError as error:
        raise BadParameter(
            f"{quote(words[0])} could not be started: {error.strerror}. "
            "No shell is used, so name a program and its arguments, as in ",
            example,
            ".",
        ) from None


def _kill(process: "subprocess.Popen[bytes]") -> None:
    """Ends the program and its children."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # how Linux and macOS say it is gone
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def _unwinding_on_hangup() -> Iterator[None]:
    """In a session of its own, the program would not hear that the terminal has closed."""
    hangup: Any = getattr(signal, "SIGHUP", None)
    if hangup is None or signal.getsignal(hangup) != signal.SIG_DFL:  # Windows, or nohup
        yield
        return
    signal.signal(hangup, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(hangup, signal.SIG_DFL)
