"""Servers on loopback, and wrk against them."""

import re
import shutil
import statistics
import subprocess
import sys
import threading
import urllib.request
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from .harness import ROUNDS, Line, check, scratch

SECONDS = 2  # of each run


def program(name: str) -> str:
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return path or sys.exit(f"{name} is needed. On Debian: apt-get install {name}")


def fetch(url: str, body: bytes | None = None) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, body) as response:
        return bytes(response.read())


@contextmanager
def running(*arguments: object) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(list(map(str, arguments)), stderr=subprocess.PIPE, text=True) as child:
        try:
            yield child
        finally:
            child.terminate()


class Server(NamedTuple):
    url: str
    child: "subprocess.Popen[str]"

    def worker_memory(self) -> dict[str, float]:
        """The megabytes of its one worker, by the names in /proc."""
        pid = self.child.pid
        worker = int(Path(f"/proc/{pid}/task/{pid}/children").read_text())
        sizes = re.findall(r"(\w+):\s+(\d+) kB", Path(f"/proc/{worker}/status").read_text())
        return {name: int(size) * 1024 / 1e6 for name, size in sizes}


@contextmanager
def serving(*arguments: object) -> Iterator[Server]:
    """A server that first prints its address. It answers by the time the block starts."""
    with running(*arguments) as child:
        assert child.stderr
        url = re.findall(r"http://\S+", child.stderr.readline())[0]
        with suppress(OSError):  # any reply will do
            fetch(url + "/move")
        yield Server(url, child)


class Run(NamedTuple):
    rate: float
    p99: float  # milliseconds


class Walk:
    """Asks one server for the paths in turn. Each run goes on where the last one stopped."""

    def __init__(self, url: str, paths: Iterable[str], bodies: Iterable[str]) -> None:
        self.url, self.sent = url, 0
        self._files = [scratch() / f"{id(self)}.{kind}" for kind in ("paths", "bodies")]
        self._files[0].write_text("\n".join(paths))
        self._files[1].write_text("".join(bodies))

    def run(self, connections: int = 16) -> Run:
        script = Path(__file__).with_name("walk.lua")
        options = ["-t1", f"-c{connections}", f"-d{SECONDS}", "-s", script]
        command = [program("wrk"), *options, self.url, "--", *self._files, self.sent]
        output = subprocess.check_output(list(map(str, command)), text=True)
        rate, p99, sent, wrong = map(float, output.splitlines()[-1].split())
        check(rate > 0 and not wrong, f"{wrong:.0f} requests to {self.url} failed\n{output}")
        self.sent += int(sent)
        return Run(rate, p99)


def latency_while(work: str, walk: Walk, slow_request: Callable[[], object]) -> Line:
    """The walk's p99 latency while another client repeats a slow request, and while none does."""
    is_over = threading.Event()

    def repeat() -> None:
        while not is_over.is_set():
            slow_request()

    quiet = [walk.run() for _ in range(ROUNDS)]
    with ThreadPoolExecutor(1) as thread:
        repeating = thread.submit(repeat)
        try:
            busy = [walk.run() for _ in range(ROUNDS)]
        finally:
            is_over.set()
        repeating.result()
    before, during = (statistics.median(run.p99 for run in runs) for runs in (quiet, busy))
    detail = (
        f"{during:.1f} ms against {before:.1f}, {statistics.median(r.rate for r in busy):,.0f}/s"
    )
    return Line(f"p99 of a cached /move: {work}", f"{during / before:.1f}x", detail)
