"""What the service is measured against: `python -m benchmarks.baselines bare|flask|fastapi FILE`.

FILE has the service's own responses, as JSON: {path: [headers, body]}.
"""

import json
import socket
import sys
from pathlib import Path
from wsgiref.types import WSGIApplication

from tictactable._web import gunicorn_server, server
from tictactable._web.asgi import ASGIApplication, Receive, Scope, Send
from tictactable._web.front import Front

Responses = dict[str, tuple[list[tuple[str, str]], str]]


def bare(responses: Responses) -> ASGIApplication:
    ready = {
        path.partition("?")[2].encode(): (
            [(name.encode(), value.encode()) for name, value in headers],
            body.encode(),
        )
        for path, (headers, body) in responses.items()
    }

    async def app(scope: Scope, _: Receive, send: Send) -> None:
        headers, body = ready.get(scope["query_string"], ([], b""))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    return app


def flask(responses: Responses) -> WSGIApplication:
    from flask import Flask, request

    answers = [json.loads(body) for _, body in responses.values()]
    moves = {each["board"]: each["move"] and each["move"]["index"] for each in answers}
    app = Flask(__name__)
    app.add_url_rule("/move", "move", lambda: {"move": moves[request.args["board"]]})
    return app


def fastapi(responses: Responses, listener: socket.socket) -> None:
    import uvicorn
    from fastapi import FastAPI, Response

    ready = {
        path.partition("=")[2]: (dict(headers), body.encode())
        for path, (headers, body) in responses.items()
    }

    async def move(board: str) -> Response:
        headers, body = ready[board]
        return Response(body, headers=headers)

    app = FastAPI()
    app.add_api_route("/move", move)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    kind, given = sys.argv[1], json.loads(Path(sys.argv[2]).read_text())
    listener = server.listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", file=sys.stderr)
    if kind == "fastapi":
        fastapi(given, listener)
    elif kind == "bare":
        gunicorn_server.run(listener, workers=1, load=lambda: bare(given))
    else:  # the view's responses are not public, so the front does not keep them
        gunicorn_server.run(listener, workers=1, load=lambda: Front(flask(given), threads=4))
