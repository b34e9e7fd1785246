"""The limits on connections and on slow clients, which all of our servers share."""

import sys

GRACE_SECONDS = 10  # how long requests in flight may take after SIGTERM
HEAD_SECONDS = 2  # the wait for a request's headers
STALL_SECONDS = 10  # the wait for more of a body, or for a client to read more of its reply
BACKLOG = 2_048  # connections that wait their turn

_CONNECTIONS = 1_000  # open ones, for each worker
_CONNECTIONS_ON_WINDOWS = 500  # where select() fails past 512 sockets
_OTHER_FILES = 128  # that a worker may hold open besides its connections: tables, logs and pipes


def fitting_connections() -> int:
    """Raise the limit on open files as far as needed and allowed, and return what then fits."""
    if sys.platform == "win32":
        return _CONNECTIONS_ON_WINDOWS
    import resource

    limit = _CONNECTIONS + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < limit:
        limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return max(limit - _OTHER_FILES, limit // 4)
