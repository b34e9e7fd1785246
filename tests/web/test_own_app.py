"""`create_app()` is a plain Flask application, so a host's code sees every request."""

import flask
import pytest
from flask import abort, request

import tictactable

MOVE = "/move?board=XX..O...."
KEY = {"Authorization": "key"}


@pytest.fixture
def app():
    return tictactable.create_app()


def check(*_):
    if request.headers.get("Authorization") != "key":
        abort(401)


def guard_a_blueprint(app):
    guard = flask.Blueprint("guard", __name__)
    guard.before_app_request(check)
    app.register_blueprint(guard)


def wrap_the_view(app):
    view = app.view_functions["api.get_move"]
    app.view_functions["api.get_move"] = lambda: check() or view()


@pytest.mark.parametrize(
    "guard",
    [
        lambda app: app.before_request(check),
        lambda app: app.url_value_preprocessor(check),
        lambda app: flask.request_started.connect(check, app),
        guard_a_blueprint,
        wrap_the_view,
    ],
)
def test_a_check_on_who_asks_sees_every_request(app, guard):
    guard(app)
    client = app.test_client()
    refused, allowed = client.get(MOVE), client.get(MOVE, headers=KEY)
    held = {"If-None-Match": allowed.headers["ETag"]}
    assert (refused.status_code, allowed.status_code) == (401, 200)
    assert client.get(MOVE).status_code == client.head(MOVE).status_code == 401
    assert client.get(MOVE, headers=held).status_code == 401
    assert client.get(MOVE, headers=held | KEY).status_code == 304


@pytest.mark.parametrize("hook", ["after_request", "teardown_request", "teardown_appcontext"])
def test_every_hook_runs_each_time(app, hook):
    seen = []
    getattr(app, hook)(lambda given: seen.append(1) or given)
    for _ in range(3):
        app.test_client().get(MOVE)
    assert len(seen) == 3


def test_trusted_hosts_are_checked_each_time(app):
    app.config["TRUSTED_HOSTS"] = ["localhost"]
    assert app.test_client().get(MOVE).status_code == 200
    assert app.test_client().get(MOVE, headers={"Host": "other.test"}).status_code == 400


def test_the_hosts_own_routes_work_as_in_any_app(app):
    app.get("/own", endpoint="own")(lambda: check() or ("secret", {"ETag": '"1"'}))
    app.get("/stream", endpoint="stream")(lambda: iter(lambda: "more", None))
    client = app.test_client()
    assert client.get("/own", headers=KEY).text == "secret"
    assert client.get("/own").status_code == 401
    with client.get("/stream") as endless:
        assert next(endless.response) == b"more"


def test_the_host_hears_when_a_response_is_closed(app):
    closed = []
    app.after_request(lambda reply: reply.call_on_close(lambda: closed.append(1)) and reply)
    app.test_client().get(MOVE).close()
    assert closed == [1]


def test_head_has_no_body_on_any_path(client):
    assert [client.head(url).data for url in ["/nowhere", "/move", MOVE]] == [b""] * 3
    assert client.get(MOVE).json["board"] == "XX..O...."


def test_the_hosts_refusal_keeps_its_status_and_headers(app):
    app.before_request(lambda: abort(429, retry_after=5))
    response = app.test_client().get(MOVE)
    assert (response.status_code, response.headers["Retry-After"]) == (429, "5")
    assert response.json["error"]["code"] == "too_many_requests"
