"""The HTTP service, and the limits and the loader that its servers share."""

from wsgiref.types import WSGIApplication

GRACE_SECONDS = 10  # how long requests in flight may take after SIGTERM
HEAD_SECONDS = 2  # the wait for a request's headers
CONNECTIONS = 1_000  # open ones, for each worker
BACKLOG = 2_048  # connections that wait their turn


def load_app() -> WSGIApplication:
    """Return the application. Its import waits until now, so that gevent can patch first."""
    from tictactable._web.app import make_app

    return make_app()
