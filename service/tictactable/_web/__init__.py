"""The HTTP service, and the limits that gunicorn and Granian share."""

GRACE_SECONDS = 10  # how long requests in flight may take after SIGTERM
HEAD_SECONDS = 2  # the wait for a request's headers
CONNECTIONS = 1_000  # open ones, for each worker
BACKLOG = 2_048  # connections that wait their turn
