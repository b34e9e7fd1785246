"""What this machine has to spare for a build."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil

# A container's limit, under the two versions of Linux's control groups. psutil reports the host's.
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def available_memory() -> int:
    """Return how many bytes of memory this process can get without swapping."""
    limits = [psutil.virtual_memory().available]
    for name in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # it is missing, or it says "max"
            limits.append(int(Path(name).read_text()))
    if sys.platform == "linux":
        limit, _ = psutil.Process().rlimit(psutil.RLIMIT_AS)
        if limit != psutil.RLIM_INFINITY:
            limits.append(limit)
    return min(limits)


def cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
