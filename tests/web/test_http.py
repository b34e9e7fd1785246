"""The routes, their errors and their headers."""

import pytest

import tictactable

MOVE = "/move?board=XX..O...."


def test_get_and_post_give_the_python_answer(client):
    expected = tictactable.analyze("XX.OO....", turn="O").to_dict()
    assert expected["move"]["index"] == 5
    assert client.get("/move?board=XX.OO....&turn=o&_=1&_=2").json == expected
    assert client.post("/move", json={"board": "XX.OO....", "turn": "O"}).json == expected
    assert (
        client.post("/move?turn=O", data='{"board": "XX.OO....", "first": null}').json == expected
    )


@pytest.mark.parametrize(
    ("method", "url", "body", "status", "code", "tells"),
    [
        ("GET", "/move", None, 400, "bad_parameter", "board=XX..O...."),
        ("GET", MOVE + "&player=O", None, 400, "bad_parameter", "first, turn"),
        ("GET", MOVE + "&turn=X&turn=O", None, 400, "bad_parameter", "twice"),
        ("GET", MOVE + "&turn=%ff", None, 400, "bad_parameter", "X or O"),
        ("GET", MOVE + "&game=9x9", None, 400, "bad_parameter", "25 cells"),
        ("GET", "/move?board=XOX", None, 400, "bad_board", "9"),
        (
            "GET",
            "/move?board=XXX......",
            None,
            400,
            "impossible_board",
            "X has 3 marks and O has 0",
        ),
        ("GET", MOVE + "&first=O", None, 400, "impossible_board", "X started"),
        ("GET", "/move?game=6x3-k5&board=" + "." * 18, None, 404, "no_table", "build 6x3-k5"),
        ("GET", "/nowhere", None, 404, "not_found", "/move"),
        ("PUT", "/move", None, 405, "method_not_allowed", "POST"),
        ("POST", "/move", "", 400, "bad_parameter", "not JSON"),
        ("POST", "/move", "[]", 400, "bad_parameter", "object"),
        ("POST", "/move", b"\xff{", 400, "bad_parameter", "UTF-8"),
        ("POST", "/move", "9" * 5000, 400, "bad_parameter", "digits"),
        ("POST", "/move", "[" * 100_000, 400, "bad_parameter", "nested"),
        ("POST", "/move", '{"turn": "X", "turn": "O"}', 400, "bad_parameter", "twice"),
        ("POST", "/move", " " * 2_000_001, 413, "too_large", "2,000,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors(client, method, url, body, status, code, tells):
    response = client.open(url, method=method, data=body)
    assert (response.status_code, response.json["error"]["code"]) == (status, code)
    assert tells in response.json["error"]["message"]
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.headers["Cache-Control"] == "no-store"
    assert "ETag" not in response.headers


@pytest.mark.parametrize(
    "shared",
    [
        {},
        {"turn": "O", "marks": "1,2,0"},
        {"level": "danbot", "seed": 1},
        {"game": "3x3-vanishing", "order": [0, 3, 1, 4], "level": "ruthless"},
    ],
    ids=str,
)
def test_an_item_of_a_batch_is_answered_as_if_it_had_the_shared_parameters_too(client, shared):
    boards = [{"board": "XX.OO...."}, {"board": "110220000"}, {"moves": [4, 0]}]
    own = [
        {},
        *({"turn": turn} for turn in ("X", "O", "Z")),
        *({"game": game} for game in ("3x3", "3x3-misere", "3x3-vanishing")),
        {"level": "medium", "seed": 2},
        {"level": "danbot", "seed": 3},
        {"marks": "2,1,0"},
        {"order": [1, 4, 0, 3]},
    ]
    items = [board | each for board in boards for each in own]
    results = client.post("/analyze", json=shared | {"boards": items}).json["results"]
    assert results == [client.post("/move", json=shared | item).json for item in items]
    assert {"error" in each for each in results} == {True, False}


@pytest.mark.parametrize("empty", [None, ""])
@pytest.mark.parametrize(
    "shared",
    [{"game": "3x3-misere"}, {"turn": "O"}, {"first": "O"}, {"level": "random", "seed": 5}],
    ids=str,
)
def test_an_empty_parameter_of_an_item_leaves_the_shared_one(client, shared, empty):
    board = {"board": "XX.OO...."}
    items = [board | {name: empty} for name in shared]
    results = client.post("/analyze", json=shared | {"boards": items}).json["results"]
    assert results == [client.post("/move", json=shared | board).json] * len(items)
    assert results[0] != client.post("/move", json=board).json


def test_a_body_at_the_limit_is_read(client):
    assert client.post("/move", data='{"board": "XX..O...."}'.ljust(2_000_000)).status_code == 200


def test_405_names_the_allowed_methods(client):
    assert set(client.delete("/move").allow) == {"GET", "HEAD", "OPTIONS", "POST"}


@pytest.mark.parametrize("url", ["/move", "/nowhere"])
def test_preflight(client, url):
    response = client.options(url, headers={"Access-Control-Request-Method": "POST"})
    assert response.status_code == 204
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert "Content-Type" in response.headers["Access-Control-Allow-Headers"]


@pytest.mark.parametrize("url", [MOVE, "/openapi.json", "/", "/engine.js", "/review?moves=4"])
def test_head_etag_and_304(client, url):
    head, fresh, again = client.head(url), client.get(url), client.get(url)
    assert (head.data, head.headers) == (b"", fresh.headers)
    assert (again.data, again.headers) == (fresh.data, fresh.headers)
    is_file = url in ("/", "/engine.js")  # which changes with an upgrade, and must match the others
    assert fresh.headers["Cache-Control"] == ("no-cache" if is_file else "public, max-age=3600")
    etag = fresh.headers["ETag"]
    for held in [etag, f"W/{etag}", f'"other", {etag}', "*"]:
        response = client.get(url, headers={"If-None-Match": held})
        assert (response.status_code, response.data) == (304, b"")
        assert response.headers["ETag"] == etag
        assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert client.get(url, headers={"If-None-Match": '"other"'}).status_code == 200


def test_games_and_health(client):
    games, health = client.get("/games"), client.get("/health")
    classic = {"game": "3x3", "outcome": "draw", "plies": 9, "rule": "3 in a row wins."}
    assert games.json["games"][0] == classic
    assert health.json == {"status": "ok", "version": tictactable.__version__}
    assert games.headers["Cache-Control"] == health.headers["Cache-Control"] == "no-store"


def test_openapi_lists_every_json_route(client):
    paths = client.get("/openapi.json").json["paths"]
    assert {(path, method.upper()) for path in paths for method in paths[path]} == {
        (rule.rule, method)
        for rule in client.application.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if not rule.endpoint.startswith("pages.")
    }
