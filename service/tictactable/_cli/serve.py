"""`tictactable serve`."""

import sys

import click

from tictactable._cli.common import Command, note
from tictactable._table.lookup import check_tables


@click.command(cls=Command)
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1), help="By default one for each core, up to 4.")
@click.option("--access-log", metavar="FILE", help="Log each request here; - is standard output.")
@click.option(
    "--server",
    "server_name",
    type=click.Choice(["gunicorn", "granian"], case_sensitive=False),
    default="gunicorn",
    show_default=True,
    help="granian is a little faster, and needs the extra tictactable[fast].",
)
@click.option(
    "--threads",
    type=click.IntRange(1, 256),
    default=4,
    show_default=True,
    help="How many small requests a worker works on at once, and how many large ones.",
)
def serve(
    host: str,
    port: int,
    workers: int | None,
    access_log: str | None,
    server_name: str,
    threads: int,
) -> None:
    """Run the service until Ctrl-C or SIGTERM."""
    from tictactable._web import server

    server.check_server(server_name)
    # A bad table stops the start, instead of causing 503s later. The blocks of large ones can wait.
    check_tables(seconds=0)
    if access_log is not None:
        with click.open_file(access_log, "a"):  # fail now, in one line, if it cannot be opened
            pass
    listener = server.listen(host, port)
    name = f"[{host}]" if ":" in host else host
    lines = [f"Listening on http://{name}:{listener.getsockname()[1]} (Ctrl-C stops it)"]
    if sys.platform == "win32" and workers not in (None, 1):
        lines.append(
            "On Windows there is one worker, whatever --workers says. For more, use more ports."
        )
    server.run(listener, server_name, workers, threads, access_log, lambda: note("\n".join(lines)))
