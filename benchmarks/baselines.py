"""What the service is measured against: `python -m benchmarks.baselines bare|flask FILE`.

FILE has the service's own responses, as JSON: {path: [headers, body]}.
"""

import json
import sys
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tictactable._web import server

Responses = dict[str, tuple[list[tuple[str, str]], str]]


def bare(responses: Responses) -> WSGIApplication:
    ready = {
        path.partition("?")[2]: ([(name, value) for name, value in headers], [body.encode()])
        for path, (headers, body) in responses.items()
    }

    def app(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        headers, body = ready[environ["QUERY_STRING"]]
        start_response("200 OK", headers)
        return body

    return app


def flask(responses: Responses) -> WSGIApplication:
    from flask import Flask, request

    answers = [json.loads(body) for _, body in responses.values()]
    moves = {each["board"]: each["move"] and each["move"]["index"] for each in answers}
    app = Flask(__name__)
    app.add_url_rule("/move", "move", lambda: {"move": moves[request.args["board"]]})
    return app


if __name__ == "__main__":
    make, file = {"bare": bare, "flask": flask}[sys.argv[1]], Path(sys.argv[2])
    listener = server.listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", file=sys.stderr)
    server.run(listener, workers=1, load=lambda: make(json.loads(file.read_text())))
