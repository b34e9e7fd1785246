"""Runs another program and exchanges lines with it, within limits on time and memory."""

import io
import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from tictactable._errors import BadMove, BadParameter, Parameter, printable, quote

MAX_LINE = 4_096  # bytes of one reply
_LAST_BYTES, _LAST_LINES = 2_000, 20  # what is kept of standard error
_EXIT_SECONDS = 1.0  # seconds for a program to end by itself, and for its errors to arrive
_KILL_SECONDS = 5.0  # seconds for each step of killing it
_POLL_SECONDS = 0.1  # seconds between looks at whether it is still running


class NoReply(BadMove):
    """The bot has hung or ended, so it can be asked no more.

    From a `Program`, the message's first part says what it did, and the rest is advice.
    """


class LateReply(NoReply):
    """The program is still running, but its time for a reply is up."""


class Program:
    """A running program. Threads do all the blocking work, since Windows cannot poll a pipe."""

    def __init__(self, process: "subprocess.Popen[bytes]", timeout: float, echoes: bool) -> None:
        self._process, self.timeout, self._echoes = process, timeout, echoes
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._errors = b""
        self._listener = Thread(target=self._collect_errors, args=[process.stderr], daemon=True)
        self._listener.start()
        pipes = [process.stdin, process.stdout]
        Thread(target=self._exchange_lines, args=pipes, daemon=True).start()

    def ask(self, line: str) -> str:
        """Send one line and return the line that the program replies with, or raise `NoReply`."""
        self._questions.put(line.encode() + b"\n")
        reply = self._wait_for_reply()
        if len(reply) > MAX_LINE:
            raise NoReply(f"wrote over {MAX_LINE:,} bytes on one line.", " Reply with moves alone.")
        if not reply:
            try:
                status = self._process.wait(_EXIT_SECONDS)
            except subprocess.TimeoutExpired:
                raise NoReply("closed its input or output.", " Keep both open.") from None
            how = f"with status {status}" if status >= 0 else f"on signal {-status}"
            raise NoReply(f"ended {how}.", " It must reply to every line until its input ends.")
        return reply.decode("utf-8-sig", "replace").strip()

    def _wait_for_reply(self) -> bytes:
        """Return the next line, or no bytes if the program has ended, even if a child lives on."""
        deadline = time.monotonic() + self.timeout
        has_ended = False
        while True:
            with suppress(Empty):
                return self._replies.get(timeout=min(_POLL_SECONDS, self.timeout))
            if has_ended:
                return b""
            has_ended = self._process.poll() is not None
            if not has_ended and time.monotonic() >= deadline:
                raise LateReply(
                    f"gave no reply in {self.timeout:g} s.",
                    " End each reply with a newline and flush it, or raise ",
                    Parameter("timeout"),
                    ".",
                )

    def stop_and_read_errors(self) -> str:
        """End the program and return the last lines of its standard error, safe for a terminal."""
        _kill(self._process)
        self._listener.join(_EXIT_SECONDS)
        lines = self._errors.decode(errors="replace").splitlines()
        shown = [printable(line).rstrip() for line in lines]
        return "\n".join([line for line in shown if line][-_LAST_LINES:])

    def end_input(self) -> None:
        """Close the program's standard input."""
        self._questions.put(b"")

    def wait_for_exit(self) -> None:
        """Give the program a moment to end by itself."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)

    def _exchange_lines(self, stdin: io.FileIO, stdout: io.FileIO) -> None:
        """Write each queued question and queue its reply, until either pipe closes."""
        with io.BufferedReader(stdout) as lines:
            with suppress(OSError), stdin:
                while question := self._questions.get():
                    stdin.write(question)
                    self._replies.put(lines.readline(MAX_LINE + 1))
            self._replies.put(b"")

    def _collect_errors(self, stderr: io.FileIO) -> None:
        """Keep the last bytes that the program writes to standard error, or else pass all on."""
        with stderr:
            while chunk := stderr.read(io.DEFAULT_BUFFER_SIZE):
                if self._echoes:
                    sys.stderr.buffer.write(chunk)
                    sys.stderr.buffer.flush()
                else:
                    self._errors = (self._errors + chunk)[-_LAST_BYTES:]


@contextmanager
def run_program(
    command: str | list[str],
    timeout: float,
    echoes: bool,
    environment: Mapping[str, str] | None = None,
) -> Iterator[Program]:
    """Start a command with no shell, and yield it. It and its children end with the block.

    A `BadMove` from the block gains the end of what the program wrote to standard error, unless
    `echoes` has sent that to our own.
    """
    with _exit_on_hangup():
        process = _start(command, environment)
        try:
            program = Program(process, timeout, echoes)
            try:
                yield program
            except BadMove as error:
                if errors := program.stop_and_read_errors():
                    error.append(f"\nIts last words on standard error:\n{errors}")
                raise
            finally:
                program.end_input()
            program.wait_for_exit()
            program.stop_and_read_errors()  # so that all is echoed
        finally:
            _kill(process)


def _start(
    command: str | list[str], environment: Mapping[str, str] | None
) -> "subprocess.Popen[bytes]":
    """Start the command with pipes for its three streams, or raise an error that says why not."""
    example = Parameter("command", "'node bot.js'")
    try:
        words = (
            shlex.split(command, posix=sys.platform != "win32")
            if isinstance(command, str)
            else command
        )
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
            env=environment,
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
    """End the program and its children, or else at least the program. No step waits for long."""
    with suppress(OSError, subprocess.TimeoutExpired):  # they may be gone, or out of our reach
        _kill_with_children(process)
    with suppress(OSError, subprocess.TimeoutExpired):
        process.kill()
        process.wait(_KILL_SECONDS)


def _kill_with_children(process: "subprocess.Popen[bytes]") -> None:
    """Ask the system to end the program and every process that it has started."""
    if sys.platform != "win32":
        os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        subprocess.run(
            ["taskkill", "/F", "/T", "/PID", str(process.pid)],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_KILL_SECONDS,
        )


@contextmanager
def _exit_on_hangup() -> Iterator[None]:
    """Turn SIGHUP into a clean exit, which stops the program.

    The program has its own session, so the terminal's SIGHUP does not reach it.
    """
    hangup: Any = getattr(signal, "SIGHUP", None)
    if hangup is None or signal.getsignal(hangup) != signal.SIG_DFL:  # Windows, or nohup
        yield
        return
    signal.signal(hangup, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(hangup, signal.SIG_DFL)
