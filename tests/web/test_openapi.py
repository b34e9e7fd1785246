"""What others build on: the OpenAPI document, a client made from it, and the ETag."""

import json
import sys
from importlib import import_module

import pytest

import tictactable
from support import fetch, run

BOARD = "XX..O...."


def test_servers_follows_the_prefix(client):
    for prefix, url in [("", "/"), ("/ttt", "/ttt"), ("/a b/{c}", "/a%20b/%7Bc%7D"), ("", "/")]:
        response = client.get("/openapi.json", environ_overrides={"SCRIPT_NAME": prefix})
        assert response.json["servers"] == [{"url": url}]


def test_304_is_described_exactly_where_it_is_sent(client):
    queries = {"/move": {"board": BOARD}, "/review": {"moves": "4"}}
    paths = client.get("/openapi.json").json["paths"]
    for path in ["/move", "/review", "/games", "/health", "/openapi.json"]:
        response = client.get(path, query_string=queries.get(path), headers={"If-None-Match": "*"})
        assert (response.status_code == 304) == ("304" in paths[path]["get"]["responses"]), path


def test_a_script_on_another_origin_reads_the_etag_and_sends_it_back(server, browser):
    page = browser.new_page()
    page.goto(server.replace("127.0.0.1", "localhost") + "/health")
    etag, status = page.evaluate(
        """async url => {
          const etag = (await fetch(url)).headers.get("ETag");
          return [etag, (await fetch(url, { headers: { "If-None-Match": etag } })).status];
        }""",
        f"{server}/move?board={BOARD}",
    )
    assert (etag[0], status) == ('"', 304)


@pytest.fixture
def generated(server, tmp_path, monkeypatch):
    """A client from openapi-python-client, as the package `generated`. Gives the document."""
    document = fetch(server + "/openapi.json")[1]
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    (tmp_path / "config.json").write_text('{"post_hooks": []}')  # they only format the code
    result = run(
        *["generate", "--path", "openapi.json", "--config", "config.json", "--fail-on-warning"],
        *["--meta", "none", "--output-path", "generated"],
        command=[sys.executable, "-m", "openapi_python_client"],
        cwd=tmp_path,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    monkeypatch.syspath_prepend(tmp_path)
    return document


def test_a_generated_client_calls_every_operation(server, generated):
    models, called = import_module("generated.models"), set()
    client = import_module("generated").Client(server, httpx_args={"trust_env": False})

    def call(name, **arguments):
        called.add(name.replace("_", ""))
        operation = import_module(f"generated.api.default.{name}")
        return operation.sync_detailed(client=client, **arguments)

    def gives(name, **arguments):
        response = call(name, **arguments)
        assert response.status_code == 200
        return response.parsed.to_dict()

    answer = tictactable.analyze(BOARD).to_dict()
    review = tictactable.review([4, 1, 0]).to_dict()
    endless = {"game": "3x3-vanishing", "moves": "4,0", "seed": 2**53 - 1}
    with client:
        assert gives("get_move", board=BOARD) == answer
        assert gives("get_move", **endless) == tictactable.analyze(**endless).to_dict()
        assert gives("post_move", body=models.Question(board=BOARD)) == answer
        assert gives("post_analyze", body=[BOARD]) == {"results": [answer]}
        good, bad = call("post_analyze", body=models.Batch(boards=[BOARD, "?"])).parsed.results
        assert (good.move.index, bad.error.code) == (2, "bad_board")
        assert gives("get_review", moves="4,1,0") == review
        assert gives("post_review", body=models.ReviewQuestion(moves=[4, 1, 0])) == review
        assert gives("get_games") == fetch(server + "/games")[1]
        assert gives("get_health") == {"status": "ok", "version": tictactable.__version__}
        assert gives("get_openapi") == generated

        assert call("get_move", board="XXX......").parsed.error.code == "impossible_board"
        client.raise_on_unexpected_status = True
        etag = call("get_move", board=BOARD).headers["ETag"]
        assert call("get_move", board=BOARD, if_none_match=etag).status_code == 304

    operations = [each for path in generated["paths"].values() for each in path.values()]
    assert called == {operation["operationId"].lower() for operation in operations}
