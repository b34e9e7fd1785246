"""The response cache saves work, and never gets round the host's code."""

import functools

import flask
import pytest
from flask import abort, request
from flask.sessions import SecureCookieSessionInterface

import tictactable
from tictactable._web import cache, routes

MOVE = "/move?board=XX..O...."
KEY = {"Authorization": "key"}


@pytest.fixture
def app():
    return tictactable.create_app()


@pytest.fixture
def worked(monkeypatch):
    """Grows by one for each answer that is worked out."""
    calls, answer = [], routes.build_answer
    monkeypatch.setattr(routes, "build_answer", lambda *given: calls.append(1) or answer(*given))
    return calls


def test_a_remembered_response_equals_a_fresh_one_and_the_memory_is_bounded(
    client, worked, monkeypatch
):
    monkeypatch.setattr(cache, "MAX_ENTRIES", 2)
    fresh, remembered = client.get(MOVE), client.get(MOVE)
    assert len(worked) == 1
    assert (fresh.data, fresh.headers) == (remembered.data, remembered.headers)
    for url in [MOVE + "&_=1", MOVE + "&_=2", MOVE]:
        client.get(url)
    assert len(worked) == 4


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


@pytest.mark.parametrize(
    "name",
    [
        "request_started",
        "request_finished",
        "request_tearing_down",
        "appcontext_pushed",
        "appcontext_tearing_down",
        "appcontext_popped",
    ],
)
def test_a_receiver_that_comes_late_is_heard_and_another_apps_costs_nothing(app, worked, name):
    client, seen, signal = app.test_client(), [], getattr(flask, name)
    with signal.connected_to(lambda *_, **__: None, flask.Flask("other")):
        client.get(MOVE), client.get(MOVE)
    assert len(worked) == 1
    with signal.connected_to(lambda *_, **__: seen.append(1), app):
        client.get(MOVE), client.get(MOVE)
    assert len(seen) == 2


def traced(method, seen):
    @functools.wraps(method)
    def wrapper(*arguments):
        seen.append(1)
        return method(*arguments)

    return wrapper


METHODS = [
    *("wsgi_app", "full_dispatch_request", "preprocess_request", "dispatch_request"),
    *("finalize_request", "process_response", "do_teardown_request"),
]


@pytest.mark.parametrize("name", METHODS)
def test_a_method_that_is_wrapped_on_the_app_runs_each_time(app, name):
    client, seen = app.test_client(), []
    client.get(MOVE)
    setattr(app, name, traced(getattr(app, name), seen))
    client.get(MOVE), client.get(MOVE)
    assert len(seen) == 2


@pytest.mark.parametrize("name", METHODS)
def test_a_method_that_was_wrapped_on_flasks_class_runs_each_time(monkeypatch, name):
    seen = []
    monkeypatch.setattr(flask.Flask, name, traced(getattr(flask.Flask, name), seen))
    client = tictactable.create_app().test_client()
    client.get(MOVE), client.get(MOVE)
    assert len(seen) == 2


def test_trusted_hosts_are_checked_each_time(app):
    app.config["TRUSTED_HOSTS"] = ["localhost"]
    assert app.test_client().get(MOVE).status_code == 200
    assert app.test_client().get(MOVE, headers={"Host": "other.test"}).status_code == 400


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("set-cookie", "visit=1"),
        ("Vary", "Cookie"),
        *(("Cache-Control", word) for word in ["Private", "no-cache", "max-age=5, no-store"]),
    ],
)
def test_a_response_for_one_client_is_not_kept(app, worked, name, value):
    class Sessions(SecureCookieSessionInterface):
        def save_session(self, app, session, response):
            response.headers.add(name, value)

    app.secret_key, app.session_interface = "secret", Sessions()
    app.test_client().get(MOVE), app.test_client().get(MOVE)
    assert len(worked) == 2


def test_the_hosts_own_routes_are_neither_kept_nor_held_back(app):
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
    app.test_client().get(MOVE)
    assert closed == [1]


def test_head_has_no_body_on_any_path(client):
    assert [client.head(url).data for url in ["/nowhere", "/move", MOVE]] == [b""] * 3
    assert client.get(MOVE).json["board"] == "XX..O...."


def test_the_hosts_refusal_keeps_its_status_and_headers(app):
    app.before_request(lambda: abort(429, retry_after=5))
    response = app.test_client().get(MOVE)
    assert (response.status_code, response.headers["Retry-After"]) == (429, "5")
    assert response.json["error"]["code"] == "too_many_requests"
